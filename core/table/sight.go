package table

import (
	"context"
	"slices"

	"houserules/core"
)

// Sight is a table as one person may know it, and their way to act on it.
// Everything that is shown to anyone comes through here, so that a new command
// cannot give a card or a secret away by forgetting to ask.
type Sight struct {
	t    *Table
	name string
	open bool
	ctx  context.Context
}

// As gives a person's Sight. An unknown name gives an onlooker's. open turns
// every card face up, and no secret rule.
func (t *Table) As(name string, open bool) Sight { return Sight{t: t, name: name, open: open} }

// WithContext gives the Sight for work that may be interrupted, such as a bot's
// advice. Once ctx is done, that work stops soon with its error.
func (s Sight) WithContext(ctx context.Context) Sight {
	s.ctx = ctx
	return s
}

// Name gives whose Sight it is.
func (s Sight) Name() string { return s.name }

// Seat gives their seat, or [core.NoSeat].
func (s Sight) Seat() int { return s.t.seatOf(s.name) }

// IsHost reports whether they host the table.
func (s Sight) IsHost() bool { return s.name != "" && s.name == s.t.Host() }

// Veiled reports whether there may be rules that they do not know.
func (s Sight) Veiled() bool {
	return !s.IsHost() && s.t.Position().Result() == nil && s.t.veiled(s.t.now())
}

// HasSecrets reports whether what they type may be a secret from the others.
func (s Sight) HasSecrets() bool {
	q := s.t.Position().Question()
	return s.IsHost() && s.t.veiled(s.t.now()) || q != nil && (q.Private || q.Param.Kind == core.RuleChange)
}

// unveiled refuses what would show the true rules to someone who may not know them.
func (s Sight) unveiled(what string) error {
	if !s.Veiled() {
		return nil
	}
	whose := "must wait until the game is over"
	if host := s.t.Host(); host != "" {
		whose = "is only for " + host
	}
	return &core.Refusal{Reason: "The rules here may hold secrets, so " + what + " " + whose + "."}
}

// Censor gives an error without the secrets that they may not know.
func (s Sight) Censor(err error) error {
	if err == nil || !s.Veiled() {
		return err
	}
	return mask(err)
}

func (s Sight) plan() *plan { return s.knownPlan(s.t.now()) }

// knownPlan gives a moment's plan as they know it.
func (s Sight) knownPlan(m *moment) *plan {
	if s.Veiled() {
		return m.public
	}
	return m.plan
}

// book gives the rules as they know them. Rules marked Secret are in it, and
// are not to be shown while the table is veiled.
func (s Sight) book() *core.Rules {
	if s.Veiled() {
		return s.t.book(s.t.now())
	}
	return s.t.Rules()
}

// View gives the cards as they see them.
func (s Sight) View() core.View {
	view := s.t.Rules().View(s.t.Position(), s.Seat()).WithContext(s.ctx)
	if s.open {
		return view.Opened()
	}
	return view
}

// Status gives the game's own lines for the table display.
func (s Sight) Status() []string {
	lines, faults := s.View().Status()
	for _, fault := range faults {
		s.t.tellError(fault)
	}
	return lines
}

// Question gives the pending question as they may hear it, or nil.
func (s Sight) Question() *core.Question {
	q := s.t.Position().Question()
	if q == nil || !q.Secret || !s.Veiled() {
		return q
	}
	masked := *q
	masked.Prompt, masked.Param.Name = "Choose.", "answer"
	return &masked
}

func (s Sight) hear(lines []line, veiled bool) (heard []string) {
	seat := s.Seat()
	for _, l := range lines {
		said := l.To(seat)
		if s.open {
			said = l.Text
		}
		if said != "" && (!l.Secret || !veiled || l.author == s.name && s.name != "") {
			heard = append(heard, said)
		}
	}
	return heard
}

// Log gives what they have heard since the table had taken some [Table.Steps].
func (s Sight) Log(from int) (heard []string) {
	veiled := s.Veiled()
	for _, m := range s.t.history[min(from, len(s.t.history)):] {
		heard = append(heard, s.hear(m.lines, veiled)...)
	}
	return heard
}

// Notices takes the notices that they may hear. Secret ones wait for the host.
func (s Sight) Notices() []string {
	veiled := s.Veiled()
	heard := s.hear(s.t.notices, veiled)
	s.t.notices = slices.DeleteFunc(s.t.notices, func(l line) bool { return !l.Secret || !veiled })
	return heard
}

// Moves gives their moves, if it is for them to act. Where judged is false the
// rules may hold secrets, and the moves are candidates that may yet be refused.
func (s Sight) Moves() (moves []core.Move, judged bool) {
	choices := s.t.Choices()
	if choices.Seat != s.Seat() {
		return nil, !s.Veiled()
	}
	if !s.Veiled() || s.t.Position().Question() != nil {
		return choices.Legal, true
	}
	moves = s.Candidates(false)
	if choices.Seat != s.t.Position().Turn() {
		moves = append(moves, core.Move{Action: core.Wait, Seat: choices.Seat})
	}
	return moves, false
}

// Candidates lists their moves, or their table talk, without judging any.
func (s Sight) Candidates(talk bool) (moves []core.Move) {
	rules, book := s.t.Rules(), s.book()
	for i, action := range rules.Spec.Actions {
		known := slices.IndexFunc(book.Spec.Actions, func(a core.Action) bool { return a.ID() == action.ID() && a.Verb == action.Verb })
		if action.Event || action.Talk != talk || known < 0 || s.Seat() == core.NoSeat {
			continue
		}
		for _, move := range rules.Candidates(s.t.Position(), core.ActionID(i), s.Seat()) {
			if book == rules || knowsArguments(book, &book.Spec.Actions[known], rules, move) {
				moves = append(moves, move)
			}
		}
	}
	return moves
}

func knowsArguments(book *core.Rules, action *core.Action, rules *core.Rules, move core.Move) bool {
	for i, arg := range move.Args {
		name := rules.Show(arg)
		switch {
		case arg.IsNil():
		case i >= len(action.Params):
			return false
		case arg.Kind() == core.KindPile && !slices.ContainsFunc(book.Piles, func(p core.Pile) bool { return p.Name == name }):
			return false
		case action.Params[i].Kind == core.OneWord && !slices.Contains(action.Params[i].Words, name):
			return false
		}
	}
	return true
}
