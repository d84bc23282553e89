package release

import (
	"bytes"
	"encoding/json"
	"fmt"
	"reflect"
	"strings"
	"testing"
)

// notePrefix starts the lines that the recorder's own scripts tell. They are a
// user's text, so unlike our messages they may not be reworded.
const notePrefix = "NOTE "

// answer is what is promised of a --json object. It leaves out wording, places
// in files, and any field that a later release adds.
type answer struct {
	OK       bool
	Error    *struct{ Kind, Rule string }
	Events   []string
	Game     string
	Round    int
	Seat     string
	Question string
	Legal    []string
	Piles    map[string]struct {
		Count int
		Cards []string
		Top   string
	}
	Scores map[string]int
	Result *struct {
		Winners []string
		Score   *int
	}
	More bool
}

func decode(t *testing.T, object []byte) (a answer) {
	noError(t, json.Unmarshal(object, &a))
	return a
}

// compare describes each way in which an answer breaks the promise of a recorded one.
func compare(t *testing.T, recorded, current []byte) []string {
	if bytes.Equal(recorded, bytes.TrimSpace(current)) {
		return nil
	}
	was, now := decode(t, recorded), decode(t, current)

	var differences []string
	same := func(what string, was, now any) {
		if !reflect.DeepEqual(was, now) {
			differences = append(differences, fmt.Sprintf("%s was %s\n%*s now %s", what, asJSON(was), len(what), "", asJSON(now)))
		}
	}
	same("ok", was.OK, now.OK)
	same("error", was.Error, now.Error)
	same("game", was.Game, now.Game)
	same("round", was.Round, now.Round)
	same("seat", was.Seat, now.Seat)
	same("has a question", was.Question != "", now.Question != "")
	same("legal", was.Legal, now.Legal)
	same("number of piles", len(was.Piles), len(now.Piles))
	for name, pile := range was.Piles {
		same("pile "+name, pile, now.Piles[name])
	}
	same("scores", was.Scores, now.Scores)
	same("result", was.Result, now.Result)
	same("more", was.More, now.More)
	same("notes", notes(was.Events), notes(now.Events))
	same("order of events", shared(was.Events, now.Events), shared(now.Events, was.Events))
	return differences
}

func notes(events []string) (found []string) {
	for _, event := range events {
		if strings.HasPrefix(event, notePrefix) {
			found = append(found, event)
		}
	}
	return found
}

// shared returns the events that the other list has just as often. A line may
// be reworded, added or dropped, but those that stay must keep their order.
func shared(events, other []string) (found []string) {
	surplus := map[string]int{}
	for _, event := range events {
		surplus[event]++
	}
	for _, event := range other {
		surplus[event]--
	}
	for _, event := range events {
		if surplus[event] == 0 {
			found = append(found, event)
		}
	}
	return found
}

func asJSON(value any) []byte {
	encoded, _ := json.Marshal(value) // it was decoded from JSON
	return encoded
}

func TestWhatCountsAsADifference(t *testing.T) {
	const recorded = `{"ok":true,"events":["Ann plays.","Bob draws.","NOTE 1"],"legal":["a","b"],"piles":{"draw":{"count":3}}}`
	for _, test := range []struct{ from, to, want string }{
		{`"ok":true`, `"ok":true,"added":1`, ""},
		{`"count":3`, `"count":3,"added":1`, ""},
		{`"Bob draws."`, `"Bob takes a card.","It is his last."`, ""},
		{`"Ann plays.","Bob draws."`, `"Bob draws.","Ann plays."`, "order of events"},
		{`NOTE 1`, `NOTE 2`, "notes"},
		{`"a","b"`, `"b","a"`, "legal"},
		{`"count":3`, `"count":2`, "pile draw"},
		{`"ok":true`, `"ok":false`, "ok"},
	} {
		differences := compare(t, []byte(recorded), []byte(strings.Replace(recorded, test.from, test.to, 1)))
		var got []string
		for _, difference := range differences {
			what, _, _ := strings.Cut(difference, " was ")
			got = append(got, what)
		}
		if strings.Join(got, ", ") != test.want {
			t.Errorf("with %s for %s, the differences are %q, want %q", test.to, test.from, got, test.want)
		}
	}
}
