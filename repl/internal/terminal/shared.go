package terminal

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"houserules/core/snapshot"
	"houserules/repl/internal/console"
	"houserules/repl/internal/wire"
)

// shared is a terminal that everyone at the table takes turns at.
type shared struct {
	*Terminal
	keyboard wire.Keyboard

	seated string         // who has the keyboard, where it is passed round
	marks  map[string]int // by person: how much of their feed they have been shown
	// toldInPrivate says that this game has told someone what the others may not know.
	toldInPrivate bool
	typingSecret  bool // the start of a secret rule is on the public screen
	done          bool
	invitation    wire.Outcome // of the line that opened the table to guests, if any did
}

// Share runs the prompt for everyone at a table, until the input ends. first is
// what to say before the first prompt. If someone invites guests, the prompt goes
// on as that one person's.
func (t *Terminal) Share(keyboard wire.Keyboard, first wire.Outcome) error {
	s := &shared{Terminal: t, keyboard: keyboard, marks: map[string]int{}}
	t.complete = keyboard.Complete
	first.Changed = true
	s.present(first)
	var err error
	for err == nil && !s.done {
		err = s.exchange()
		if err == nil && !s.done && keyboard.Prompt().Private && t.Interactive() {
			err = s.inPrivate()
		}
	}
	if err == nil && s.invitation.Room != nil {
		err = t.host(s.invitation)
	}
	if keyboard.Close(); t.Interactive() && keyboard.Parting() != "" {
		t.Print(keyboard.Parting())
	}
	return err
}

// exchange reads one line and answers it.
func (s *shared) exchange() error {
	if err := s.OutputError(); err != nil {
		return err
	}
	before := s.keyboard.Prompt()
	prompt, offer := s.promptText(before)
	line, err := s.askWithWarnings(prompt, aloneAt(before))
	switch {
	case errors.Is(err, console.ErrInterrupted):
		s.interrupted(before)
		return nil
	case errors.Is(err, console.ErrTooLong):
		s.present(wire.Outcome{Reply: wire.Reply{Error: usageError(err.Error())}})
		return nil
	case errors.Is(err, io.EOF):
		s.endOfInput(before)
		return nil
	case err != nil:
		return err
	}
	if offer != "" && strings.TrimSpace(line) == "" {
		line = offer
	}
	ctx, done := s.Work()
	outcome := s.keyboard.Do(ctx, s.request(line))
	done()
	if outcome.Room != nil {
		s.invitation, s.done = outcome, true
		return nil
	}
	outcome.Lines = append(outcome.Lines, s.lateWarning(before, outcome)...)
	// A refused move names a card that is still in someone's hand.
	mayNameCard := s.passesKeyboard() && (outcome.Error != nil || !outcome.Changed)
	if !outcome.Secret && !mayNameCard && !before.More && !outcome.More {
		s.console.Remember(line)
	}
	s.done, s.typingSecret = outcome.Quit, outcome.More && outcome.Secret && !before.Private
	s.answer(before, outcome)
	wasRefused := outcome.Error != nil && outcome.Error.Kind == wire.Refused
	if wasRefused && s.Interactive() && !s.options.JSON && !outcome.Changed && !s.done {
		s.Print(s.Screen().AfterRefusal(s.keyboard.Snapshot(before.Name), line)...)
	}
	return s.OutputError()
}

// answer shows what came of a line, to its speaker alone where that matters.
func (s *shared) answer(before wire.Prompt, outcome wire.Outcome) {
	after := s.keyboard.Prompt()
	if outcome.NewGame {
		s.marks, s.toldInPrivate = map[string]int{}, false
	}
	s.toldInPrivate = s.toldInPrivate || outcome.OwnNews
	switch {
	case !s.Interactive():
	case before.Private != after.Private:
		return // inPrivate draws both screens
	case outcome.Hush && !after.Private:
		s.hush(before.Name, outcome)
		return
	case before.Name != after.Name && (outcome.OwnNews || outcome.Error != nil) && s.passesKeyboard():
		s.Print(outcome.Lines...)
		s.Complain(outcome.Error)
		outcome.Error = nil // a refusal may name a card, so it is not for the next person
		s.markHeard(before.Name)
		s.pause("That was for you, " + before.Name + ". Press Enter to clear it. ")
	}
	if before.Name == after.Name {
		s.markHeard(before.Name)
	}
	if s.Interactive() && outcome.Changed && !outcome.Page {
		outcome.Lines = withoutFlood(outcome.Lines)
	}
	s.present(outcome)
}

// withoutFlood keeps the start and the end of a very long reply. Bots make one when they
// play on after the last person is out, and it would sweep away how that came about.
func withoutFlood(lines []string) []string {
	const longest, first, last = 200, 16, 2
	if len(lines) <= longest {
		return lines
	}
	gap := fmt.Sprintf(`… %d more lines, which "log" tells …`, len(lines)-first-last)
	return slices.Concat(lines[:first], []string{gap}, lines[len(lines)-last:])
}

func (s *shared) markHeard(name string) { _, s.marks[name] = s.keyboard.Feed(name, s.marks[name]) }

// pause waits for Enter. Any answer will do, and the end of the input is met
// again at the next prompt.
func (s *shared) pause(prompt string) { _, _ = s.Ask(prompt) }

func (s *shared) interrupted(prompt wire.Prompt) {
	s.keyboard.Abandon()
	s.clearUnfinishedSecret()
	if prompt.More {
		s.Print(ruleAbandoned)
	} else if !prompt.Private {
		s.Print(howToLeave)
	}
}

func (s *shared) endOfInput(prompt wire.Prompt) {
	if prompt.More {
		s.clearUnfinishedSecret()
		s.Complain(usageError(ruleCutShort))
		s.keyboard.Abandon()
	}
	if prompt.Private {
		s.keyboard.Abandon()
	}
	if s.Interactive() {
		s.Print("")
	}
	s.done = !s.Interactive() || !prompt.More && !prompt.Private
}

// promptText gives the prompt, and the move that Enter alone makes, if any.
func (s *shared) promptText(p wire.Prompt) (prompt, offer string) {
	switch {
	case !s.Interactive():
		return "", ""
	case p.More:
		return "... ", ""
	case p.Private:
		return p.Name + " (private)> ", ""
	}
	table := s.keyboard.Snapshot(p.Name)
	isSure := !table.Rules.MayHoldSecrets || table.Question != nil
	if len(table.Moves) == 1 && isSure {
		offer = table.Moves[0].Line
		return p.Name + " [Enter: " + offer + "]> ", offer
	}
	return p.Name + "> ", ""
}

func (s *shared) present(outcome wire.Outcome) {
	if s.options.JSON {
		state := s.keyboard.Report()
		r := newReport(state.Table, outcome.Lines, outcome.Error)
		r.Seat, r.Legal, r.More = &state.Seat, list(state.Legal), s.keyboard.Prompt().More
		s.printJSON(r)
		return
	}
	prompt := s.keyboard.Prompt()
	showsTable := !prompt.Private && !outcome.Quit
	if showsTable && s.seated != prompt.Name && s.passesKeyboard() {
		s.handOver(prompt.Name, outcome)
		return
	}
	s.seated = prompt.Name
	if outcome.Page && !prompt.Private { // a pager would end the private screen
		s.page(outcome.Lines)
	} else {
		s.Print(outcome.Lines...)
	}
	s.Complain(outcome.Error)
	if showsTable && outcome.Changed && !outcome.Shown {
		s.showTable(prompt.Name)
	}
}

func (s *shared) showTable(name string) {
	s.Print(append([]string{""}, s.Screen().Table(s.keyboard.Snapshot(name))...)...)
}

// passesKeyboard reports whether several people use this terminal, and each has
// something that the others may not see.
func (s *shared) passesKeyboard() bool {
	if !s.Interactive() || s.options.Open {
		return false
	}
	table := s.keyboard.Snapshot("")
	people := slices.DeleteFunc(slices.Clone(table.Seats), func(seat snapshot.Seat) bool { return seat.Bot })
	return len(people) > 1 && table.Result == nil && (table.Rules.OwnerOnly || s.toldInPrivate)
}

// handOver clears one person's cards away, and waits before it shows the next's.
func (s *shared) handOver(name string, outcome wire.Outcome) {
	if s.seated != "" {
		s.console.Clear()
	}
	if s.seated == "" || outcome.NewGame {
		s.Print(s.Screen().Opening(s.keyboard.Snapshot("").Rules, true)...)
		s.Print(`To give each person their own screen, type "invite".`)
	} else {
		s.Print(s.heard("", s.marks[s.seated])...)
	}
	if !s.waitForNext(name) {
		return
	}
	s.console.Clear()
	s.Print(s.heard(name, s.marks[name])...)
	s.Complain(outcome.Error)
	s.seated = name
	s.markHeard(name)
	s.showTable(name)
}

// waitForNext waits until the next person has the keyboard. It reports false if
// the people chose to stop sharing it, which they can without seeing a hand.
func (s *shared) waitForNext(name string) bool {
	for {
		line, err := s.Ask("Pass the keyboard to " + name + ", and press Enter. ")
		if errors.Is(err, console.ErrInterrupted) || errors.Is(err, console.ErrTooLong) {
			s.Print(howToLeave)
			continue
		}
		if err != nil {
			s.Print("")
			s.done = true
			return false
		}
		word, _, _ := strings.Cut(strings.ToLower(strings.TrimSpace(line)), " ")
		if word != "invite" && word != "quit" {
			return true
		}
		outcome := s.keyboard.Do(context.Background(), s.request(":"+strings.TrimSpace(line)))
		if outcome.Room != nil || outcome.Quit {
			s.invitation, s.done = outcome, true
			return false
		}
		s.Complain(outcome.Error)
		if strings.Contains(line, " -h") || strings.Contains(line, " --help") {
			s.Print(outcome.Lines...)
		}
	}
}

func (s *shared) heard(name string, mark int) []string {
	events, _ := s.keyboard.Feed(name, mark)
	return snapshot.Lines(events)
}
