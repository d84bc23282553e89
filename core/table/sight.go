package table

import (
	"cmp"
	"slices"

	"houserules/core"
	"houserules/core/bot"
	"houserules/core/journal"
	"houserules/core/text"
)

// Sight is a table as one person may know it, and their way to act on it.
// Everything that is shown to anyone comes through here, so that a new command
// cannot give a card or a secret away by forgetting to ask.
type Sight struct {
	t    *Table
	name string
	open bool
}

// As gives a person's Sight. An unknown name gives an onlooker's. open turns
// every card face up, and no secret rule.
func (t *Table) As(name string, open bool) Sight { return Sight{t, name, open} }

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

// safe gives an error without the secrets that they may not know.
func (s Sight) safe(err error) error {
	if err == nil || !s.Veiled() {
		return err
	}
	return mask(err)
}

// Explain gives an error of the table's own, such as a bot's, as they may hear it.
func (s Sight) Explain(err error) error { return s.safe(err) }

func (s Sight) plan() *plan {
	if s.Veiled() {
		return s.t.now().public
	}
	return s.t.now().plan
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
	view := s.t.Rules().View(s.t.Position(), s.Seat())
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

// IsMove reports whether a line is meant as a move or an answer, rather than a
// command or a change of rules.
func (s Sight) IsMove(typed string) bool {
	rules, in := s.t.Rules(), newWords(typed)
	first := in.peek()
	if actionsCalled(rules, first) != nil || sameWord(first, "answer") || sameWord(first, "wait") {
		return true
	}
	q := s.t.Position().Question()
	if q == nil || q.Seat != s.Seat() {
		return impliedActions(rules, typed) != nil
	}
	if q.Param.Kind == core.RuleChange {
		isRule, _ := s.t.language.Recognize(typed)
		return isRule || usages[text.Fold(first)] != "" || slices.Contains(q.Param.Words, text.Fold(typed))
	}
	if q.Param.Kind == core.FreeText || slices.Contains(smallWords, text.Fold(first)) && !slices.Contains(q.Param.Words, text.Fold(first)) {
		return false
	}
	_, err := (&reader{words: in, view: s.View(), rules: rules, book: rules}).answer(q)
	return err == nil
}

// Play makes the move, or gives the answer, that a line spells.
func (s Sight) Play(typed string) error { return s.safe(s.t.play(s.Seat(), typed, s.book())) }

// Amend changes the rules by a line such as "set trick 5", or a typed rule. For
// a typed rule it also gives what that became.
func (s Sight) Amend(typed string) (core.Composed, error) {
	a := &amendment{typed: typed, author: s.name}
	err := s.t.amend(a, false)
	return a.composed, s.safe(err)
}

// MayAmend gives the refusal that any reload of theirs would meet.
func (s Sight) MayAmend() error {
	a := &amendment{Change: journal.Change{Kind: kindReload}, author: s.name, seat: s.Seat()}
	_, err := s.t.Rules().Screen(s.t.Position(), a.proposal())
	return s.safe(err)
}

// Reload rereads the files that have changed, and reports whether any had.
func (s Sight) Reload() (bool, error) {
	if err := s.MayAmend(); err != nil {
		return false, err
	}
	names, err := s.t.Stale(true)
	if len(names) == 0 {
		return false, err
	}
	return true, s.safe(s.t.amend(reloading(s.name, names), false))
}

// Retype replaces all typed rules with a script.
func (s Sight) Retype(script string) error {
	change := journal.Change{Kind: kindReload, Target: core.TypedFile, Text: script}
	return s.safe(s.t.amend(&amendment{Change: change, typed: "edit " + core.TypedFile, author: s.name}, false))
}

// Watch reloads the files that were saved since it last looked. The reload is
// the host's, or else theirs. A failure becomes a notice.
func (s Sight) Watch() {
	names, _ := s.t.Stale(false)
	if len(names) == 0 {
		return
	}
	if err := s.t.amend(reloading(cmp.Or(s.t.Host(), s.name), names), true); err != nil {
		s.t.notices = append(s.t.notices, failedReload(err, s.t.veiled(s.t.now())))
	}
}

// Undo takes back the last move or change of rules, and says what that was.
func (s Sight) Undo() (string, error) { return s.travel("undo", s.t.undo) }

// Redo brings back what Undo took, and says what that was.
func (s Sight) Redo() (string, error) { return s.travel("redo", s.t.redo) }

func (s Sight) travel(name string, travel func(by string) (*moment, error)) (string, error) {
	if host := s.t.Host(); host != "" && !s.IsHost() {
		return "", &core.Refusal{Reason: "Only " + host + " may " + name + "."}
	}
	m, err := travel(s.name)
	if err != nil {
		return "", err
	}
	if m.by == s.name && m.kind != journal.Answer {
		return text.Line(m.line), nil
	}
	// Another's line may name hidden cards, or a secret rule.
	return cmp.Or(m.by, "the table") + "'s last step", nil
}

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
	return rules.Why(s.t.Position(), move)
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
	i, err := adviser.Choose(rules.View(s.t.Position(), choices.Seat), choices.Legal)
	if err != nil {
		return "", err
	}
	return rules.Format(choices.Legal[i]), nil
}
