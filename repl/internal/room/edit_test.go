package room_test

import (
	"errors"
	"os"
	"strings"
	"testing"

	"houserules/repl/internal/wire"
)

// editing is a prompt whose typed rules have been opened in an editor.
type editing struct {
	*party
	say  func(line string) string // gives the reply, with any error
	path string
}

// atEitherPrompt types a rule, and then "edit table", at a shared keyboard and at
// a room's terminal.
func atEitherPrompt(t *testing.T, editor func(e *editing) error, test func(e *editing, reply string)) {
	for _, place := range []string{"keyboard", "room"} {
		t.Run(place, func(t *testing.T) {
			withParty(t, func(p *party) {
				e, keyboard := &editing{party: p}, p.play("tiny --seats Ann,bot")
				p.sitting.Disk.Editor = func(path string, _ int) error {
					e.path = path
					return editor(e)
				}
				e.say = func(line string) string { return asJSON(keyboard.Do(p.Context(), wire.Request{Line: line}).Reply) }
				if place == "room" {
					terminal := p.inviteAt(keyboard)
					e.say = func(line string) string { return asJSON(terminal.try(line)) }
				}
				e.say(`rule "first" { on = "play", check = function() end }`)
				test(e, e.say("edit table"))
			})
		})
	}
}

func (e *editing) text() string {
	content, err := os.ReadFile(e.path)
	if err != nil {
		e.Error(err)
	}
	return string(content)
}

func (e *editing) save(old, replacement string) error {
	return os.WriteFile(e.path, []byte(strings.Replace(e.text(), old, replacement, 1)), 0o600)
}

func TestAnEditorThatReturnsAtOnceCanSaveAgainAndAgain(t *testing.T) {
	atEitherPrompt(t, func(*editing) error { return nil }, func(e *editing, reply string) {
		e.holds(reply, "Nothing has changed yet", e.path)
		e.must(e.save("first", "second"))
		e.holds(e.say("rules table"), "second")
		e.must(e.save("check =", "check = ="))
		e.holds(e.say("rules table"), "Your text is kept", "second")
		e.must(e.save("check = =", "check ="))
		e.must(e.save("second", "third"))
		e.holds(e.say("rules table"), "third")
		e.lacks(e.say("reload"), "error")
	})
}

func TestWhatAnEditorSavesBeforeItFailsCounts(t *testing.T) {
	editor := func(e *editing) error { return errors.Join(e.save("first", "second"), errors.New("exit status 1")) }
	atEitherPrompt(t, editor, func(e *editing, reply string) {
		e.holds(reply, "exit status 1")
		e.holds(e.say("rules table"), "second")
	})
}

func TestTextThatDoesNotLoadIsThereAtTheNextEdit(t *testing.T) {
	var opened []string
	editor := func(e *editing) error {
		opened = append(opened, e.text())
		return errors.Join(e.save(`"first"`, "my long work"), errors.New("exit status 1"))
	}
	atEitherPrompt(t, editor, func(e *editing, reply string) {
		e.holds(reply, "Your text is kept")
		e.say("edit table")
		e.holds(opened[len(opened)-1], "my long work")
	})
}

func TestADraftNeverReplacesRulesThatWereTypedSince(t *testing.T) {
	atEitherPrompt(t, func(*editing) error { return nil }, func(e *editing, _ string) {
		e.say("forbid draw if true")
		e.must(e.save("first", "second"))
		e.holds(e.say("rules table"), "have changed since", e.path, "forbid-1")
		e.holds(e.text(), "second")
	})
}

func TestADraftIsDeletedOnceAnEditorThatWaitsHasPutItInForce(t *testing.T) {
	atEitherPrompt(t, func(e *editing) error { return e.save("first", "second") }, func(e *editing, _ string) {
		e.holds(e.say("rules table"), "second")
		_, err := os.Stat(e.path)
		e.equal(errors.Is(err, os.ErrNotExist), true)
	})
}
