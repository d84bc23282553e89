package table

import (
	"slices"

	"houserules/core"
	"houserules/core/bot"
	"houserules/core/journal"
)

// Why gives each rule's verdict on the move that a line spells.
func (s Sight) Why(typed string) ([]core.Verdict, error) {
	if err := s.unveiled("why"); err != nil {
		return nil, err
	}
	rules, view := s.t.Rules(), s.View()
	if s.Seat() == core.NoSeat {
		view = rules.View(s.t.Position(), s.t.Position().Turn())
	}
	move, err := (&reader{words: newWords(typed), view: view, rules: rules, book: rules}).move()
	if err != nil {
		return nil, err
	}
	return view.Why(move)
}

// Trace is what the rules did in one move.
type Trace struct {
	Told  string // the move, as it was told
	Notes []core.Note
}

// maxTraced bounds the moves of a trace, for a table of bots.
const maxTraced = 12

// Trace tells which rules did what in a person's last move, and in the bots'
// replies to it.
func (s Sight) Trace() (traces []Trace, err error) {
	if err := s.unveiled("trace"); err != nil {
		return nil, err
	}
	for _, m := range slices.Backward(s.t.history) {
		unfinished := m.position.Question() != nil && traces != nil && m.traced != nil && m.traced.Position.Question() != nil
		if m.traced != nil && m.kind != journal.Start && (!m.talk || !m.automatic) && !unfinished {
			told := m.by + "'s move"
			if heard := s.hear(m.lines, false); m.kind == journal.Move && heard != nil {
				told = heard[0]
			}
			traces = append(traces, Trace{told, s.t.rebuild(m.tracedPlan, m.tracedPlan).Trace(*m.traced)})
		}
		if !m.automatic && m.traced != nil || len(traces) == maxTraced {
			break
		}
	}
	if traces == nil {
		return nil, core.Mistake("Nobody has moved yet.")
	}
	slices.Reverse(traces)
	return traces, nil
}

// Eval runs script that reads what they see, and gives what it prints.
func (s Sight) Eval(chunk string) (printed []string, err error) {
	if err := s.unveiled("lua"); err != nil {
		return nil, err
	}
	err = s.View().Inspect(func(c *core.Call) (err error) {
		printed, err = s.t.Rules().Spec.Interpreter.Eval(c, chunk)
		return err
	})
	return printed, err
}

// Suggest gives the move that the strongest bot would make in their place.
func (s Sight) Suggest() (string, error) {
	if err := s.unveiled("suggest"); err != nil {
		return "", err
	}
	rules, choices := s.t.Rules(), s.t.Choices()
	if len(choices.Legal) == 0 || choices.Seat != s.Seat() && !s.IsHost() {
		return "", core.Mistake("You have no move to make now.")
	}
	adviser, err := bot.Find(rules, bot.Expert)
	if err != nil {
		return "", err
	}
	i, err := adviser.Choose(rules.View(s.t.Position(), choices.Seat).WithContext(s.ctx), choices.Legal)
	if err != nil {
		return "", err
	}
	return rules.Format(choices.Legal[i]), nil
}
