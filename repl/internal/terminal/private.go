package terminal

import (
	"cmp"
	"strings"

	"houserules/repl/internal/wire"
)

// inPrivate runs a private prompt, which leaves nothing on the screen.
func (s *shared) inPrivate() (err error) {
	_, mark := s.keyboard.Feed("", s.marks[s.seated])
	seated, owner := s.seated, s.keyboard.Prompt().Name
	s.console.Private(func() {
		s.Print("This is " + owner + "'s private prompt. An empty line closes it.")
		for s.keyboard.Prompt().Private && !s.done && err == nil {
			err = s.exchange()
		}
	})
	if s.seated = seated; !s.done && err == nil {
		s.backInPublic(owner, mark)
	}
	return err
}

// hush takes a line with secrets in it off the screen, and shows its reply as a
// private prompt would have.
func (s *shared) hush(name string, outcome wire.Outcome) {
	s.console.Clear()
	s.console.Private(func() {
		s.Print(outcome.Lines...)
		s.Complain(outcome.Error)
		// The end of the input is met again at the next prompt.
		for {
			line, _ := s.askWithWarnings("Press Enter to clear this away. ", cmp.Or(outcome.SpokenFor, name))
			if strings.TrimSpace(line) == "" || !s.Interactive() || len(strings.Fields(line)) == 1 {
				break
			}
			s.Print("That line was not carried out. Press Enter first, and then type it.")
		}
	})
	if !s.done {
		s.backInPublic(cmp.Or(outcome.SpokenFor, s.keyboard.Snapshot("").Rules.Creator, name), s.marks[name])
	}
}

// clearUnfinishedSecret takes a secret rule off the screen, when it is given up halfway.
func (s *shared) clearUnfinishedSecret() {
	if s.typingSecret {
		s.console.Clear()
	}
	s.typingSecret = false
}

// backInPublic draws the table whether or not anything has changed, so that
// drawing it tells nothing. reader is who has just had the screen to themselves.
func (s *shared) backInPublic(reader string, mark int) {
	name := s.keyboard.Prompt().Name
	if reader != name && s.passesKeyboard() {
		s.handOver(name, wire.Outcome{})
		return
	}
	lines := s.heard(name, mark)
	if name == s.keyboard.Snapshot("").Rules.Creator {
		lines = s.heard("", mark)
	}
	if name == s.seated {
		s.markHeard(name)
	}
	s.present(wire.Outcome{Reply: wire.Reply{Lines: lines}, Changed: true})
}
