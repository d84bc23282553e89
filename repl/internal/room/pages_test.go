package room

import (
	"encoding/json"
	"fmt"
	"os"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"houserules/repl/internal/setup"
	"houserules/repl/internal/wire"
)

const (
	promptPage   = "../../README.md"
	togetherPage = "../../together.md"
	protocolPage = "../wire/README.md"
	savesPage    = "../../../core/journal/README.md"
)

func readPage(t *testing.T, path string) string {
	t.Helper()
	page, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(page)
}

func TestThePromptsPageNamesEveryCommandOfAKeyboardAndARoom(t *testing.T) {
	keyboard, host := &Keyboard{Sitting: &Sitting{}, MayInvite: true}, &screen{person: &person{}}
	playing, gathered := &Room{sitting: &Sitting{}}, &Room{gathering: &gathering{}}
	groups := slices.Concat(keyboard.commands(&wire.Outcome{}), playing.commands(host), gathered.commands(host))
	page := readPage(t, promptPage)
	for _, group := range groups {
		for _, command := range group.Commands {
			if !regexp.MustCompile("(?m)^\\| [^|]*`" + command.Name + "[ `]").MatchString(page) {
				t.Errorf("%s has no row for %s", promptPage, command.Name)
			}
		}
	}
}

func TestThePagesGiveTheRoomsLimits(t *testing.T) {
	for path, facts := range map[string][]string{
		togetherPage: {
			fmt.Sprintf("| People in a room, with watchers | %d |", maxPeople),
			fmt.Sprintf("| Screens for one person | %d |", maxScreens),
			fmt.Sprintf("| A name | %d words, %d letters |", maxNameWords, setup.MaxName),
			fmt.Sprintf("| A line of chat | %d bytes |", maxChat),
			fmt.Sprintf("| Lines from one person | %d a second |", linesPerSecond),
			fmt.Sprintf("Bots hold back for %v seconds", timeToAgree.Seconds()),
		},
		protocolPage: {
			fmt.Sprintf("in %d to %d columns, by default %d", minWidth, maxWidth, usualWidth),
			fmt.Sprintf("before it is dropped | %d |", maxBacklog),
			fmt.Sprintf("to catch up on | %d |", keptEvents),
			fmt.Sprintf("is remembered | %d |", keptReplies),
		},
	} {
		page := readPage(t, path)
		for _, fact := range facts {
			if !strings.Contains(page, fact) {
				t.Errorf("%s does not say: %s", path, fact)
			}
		}
	}
}

func TestTheSavesPageShowsEveryFieldOfTheRoomsFile(t *testing.T) {
	_, section, _ := strings.Cut(readPage(t, savesPage), "## A game in a room")
	_, example, _ := strings.Cut(section, "```json")
	decoder := json.NewDecoder(strings.NewReader(example))
	decoder.DisallowUnknownFields()
	var k keys
	if err := decoder.Decode(&k); err != nil {
		t.Fatal(err)
	}
	for _, shown := range []any{k, k.Links[0], k.People[0]} {
		for field, value := range reflect.ValueOf(shown).Fields() {
			isInTable := strings.Contains(section, "| `"+strings.ToLower(field.Name)+"` | Only ")
			if field.IsExported() && value.IsZero() && !isInTable {
				t.Errorf("the example in %s lacks %s", savesPage, field.Tag)
			}
		}
	}
}
