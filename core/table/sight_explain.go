package table

import (
	"errors"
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
	view, move, err := s.supposedMove(typed)
	if err != nil {
		return nil, err
	}
	_, move, _ = playFace(s.t.Rules(), s.t.Position(), move) // the verdicts tell why it fails
	return view.Why(move)
}

// Obstacle tells why the move that a line spells cannot be made now, whatever
// the rules' verdicts: a question is open, say. It gives "" if nothing is in the way.
func (s Sight) Obstacle(typed string) string {
	_, move, err := s.supposedMove(typed)
	if err != nil || s.Veiled() {
		return ""
	}
	_, _, err = playFace(s.t.Rules(), s.t.Position(), move)
	mistake, _ := errors.AsType[core.Mistake](err)
	return string(mistake)
}

// supposedMove reads the move that a line starts with, as making it would.
// Someone with no seat speaks of the seat on turn.
func (s Sight) supposedMove(typed string) (core.View, core.Move, error) {
	rules, view := s.t.Rules(), s.View()
	if s.Seat() == core.NoSeat {
		view = rules.View(s.t.Position(), s.t.Position().Turn())
	}
	strict := &reader{words: newWords(typed), view: view, rules: rules, book: rules}
	move, err := strict.move()
	if err == nil && strict.done() {
		return view, move, nil
	}
	if moves, _, err := s.t.readLine(view.Seat(), typed, rules); err == nil && moves[0].Action != core.Answer {
		return view, moves[0], nil
	}
	move, err = (&reader{words: looseWords(typed), view: view, rules: rules, book: rules}).move()
	return view, move, err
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
	choices.Legal = choices.ForBots()
	i, err := adviser.Choose(rules.View(s.t.Position(), choices.Seat).WithContext(s.ctx), choices.Legal)
	if err != nil {
		return "", err
	}
	return rules.Format(choices.Legal[i]), nil
}
