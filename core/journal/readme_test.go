package journal

import (
	"os"
	"strings"
	"testing"
)

func readText(t *testing.T, path string) string {
	t.Helper()
	content, err := os.ReadFile(path)
	must(t, err)
	return strings.ReplaceAll(string(content), "\r\n", "\n")
}

func TestThePageShowsTheFixtures(t *testing.T) {
	for _, fixture := range []string{"testdata/version2.jsonl", "testdata/seats.jsonl"} {
		if !strings.Contains(readText(t, "README.md"), readText(t, fixture)) {
			t.Errorf("README.md does not show %s", fixture)
		}
	}
}

func TestChangesOfSeatStayAsTheyAre(t *testing.T) {
	const fixture = "testdata/seats.jsonl"
	want := Journal{
		Header: Header{Seed: 1, SeedChosen: true, Seats: []Seat{{Name: "Ann"}, {Name: "Bot1", Bot: "any"}}, Game: "demo"},
		Entries: []Entry{
			{Number: 2, Kind: Start, Game: "demo", Hash: "a0"},
			{Number: 3, Kind: Reseat, By: "Bot1", Seat: &Seat{Name: "Bob"}, Hash: "a0"},
			{Number: 4, Kind: Reseat, By: "Ann", Seat: &Seat{Name: "Ann", Bot: "any"}, Hash: "a0"},
		},
	}
	wantSave(t, fixture, want)
	if got := encoded(t, want); got != readText(t, fixture) {
		t.Errorf("the format changed without a new version:\n%s", got)
	}
}
