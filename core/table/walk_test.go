package table_test

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"houserules/core"
	"houserules/core/journal"
	"houserules/core/table"
)

// walk is a table at which people do things at random. The invariants are checked
// after every step, and a failure prints the lines that led to it.
type walk struct {
	*table.Table
	t      *testing.T
	recipe table.Recipe
	dice   *rand.Rand
	typed  []string

	// mayBeBroken says that rules were typed or switched, so that the shipped
	// scripts cannot be blamed for a fault or a stuck table.
	mayBeBroken bool
	// thorough makes every step be undone and redone, and kept for a replay.
	thorough bool
	amending bool // a change of rules may be waiting on the present question

	byStep  map[int][]string // portraits, by the length of the history
	byEntry map[int][]string // and by the length of the journal

	seen        map[string]map[string]bool // by person: the faces that their views have held
	followed    map[string]core.CardSet    // and the cards themselves, whose faces a swap may change
	largestDeck int
	scanned     *core.Rules // the last whose scripts were searched for exceptions
	exceptions  bool
}

func startWalk(t *testing.T, r table.Recipe, thorough bool) *walk {
	t.Helper()
	w := &walk{
		t: t, recipe: r, dice: rand.New(rand.NewPCG(r.Seed, uint64(len(r.Seats)))), thorough: thorough,
		byStep: map[int][]string{}, byEntry: map[int][]string{}, seen: map[string]map[string]bool{}, followed: map[string]core.CardSet{},
	}
	var err error
	if w.Table, err = table.New(r); err != nil {
		t.Fatalf("%s with %q, seed %d: %v", r.Game, r.With, r.Seed, err)
	}
	w.checkTable()
	w.checkLog(0, nil)
	w.keepPortrait()
	return w
}

func (w *walk) fail(format string, args ...any) {
	w.t.Helper()
	h := w.Journal().Header
	command := fmt.Sprintf("houserules play %s --seed %d --seats ", h.Game, h.Seed)
	for _, seat := range h.Seats {
		command += seat.Name + ","
	}
	command = strings.Join(append([]string{strings.TrimSuffix(command, ",")}, h.With...), " --with ")
	w.t.Fatalf("%s\n%s\n%s", fmt.Sprintf(format, args...), command, strings.Join(w.typed, "; "))
}

func pick[T any](w *walk, items []T) T { return items[w.dice.IntN(len(items))] }

func (w *walk) keepPortrait() {
	if w.thorough {
		now := portrait(w.Table)
		w.byStep[w.Steps()], w.byEntry[len(w.Journal().Entries)] = now, now
	}
}

func (w *walk) actor() table.Sight {
	return w.As(w.Seats()[w.Choices().Seat].Name, false)
}

// ruleMaker is whoever may undo and amend: the creator, or else the seat on turn.
func (w *walk) ruleMaker() table.Sight {
	if w.Host() != "" {
		return w.As(w.Host(), false)
	}
	return w.As(w.Seats()[w.Position().Turn()].Name, false)
}

// step types one line. If that fails, the table must be as it was.
func (w *walk) step(line string, do func() error) error {
	w.t.Helper()
	steps, hash, asking := w.Steps(), w.Hash(), w.Position().Question() != nil
	w.typed = append(w.typed, line)
	if err := do(); err != nil {
		if w.Steps() != steps || w.Hash() != hash || strings.TrimSpace(err.Error()) == "" {
			w.fail("the last line failed with %q, and the table has %d steps where it had %d", err, w.Steps(), steps)
		}
		w.expectPortrait("after a line that failed")
		if _, faulted := errors.AsType[*core.Fault](err); faulted && !w.mayBeBroken && !strings.HasPrefix(line, "add ") {
			w.fail("a shipped script faults: %v", err)
		}
		w.typed = w.typed[:len(w.typed)-1]
		return err
	}
	w.checkTable()
	w.keepPortrait()
	if w.thorough {
		w.checkUndo(steps, asking)
	}
	return nil
}

func (w *walk) expectPortrait(when string) {
	w.t.Helper()
	if !w.thorough {
		return
	}
	if d := difference(portrait(w.Table), w.byStep[w.Steps()]); d != "" {
		w.fail("the table differs %s:%s", when, d)
	}
}

// checkUndo takes the last step back and brings it again. An answer goes back with its move.
func (w *walk) checkUndo(before int, wasAnswer bool) {
	after := w.Steps()
	if _, err := w.ruleMaker().Undo(); err != nil {
		w.fail("undo: %v", err)
	}
	if w.Steps() > before || w.Steps() < before && !wasAnswer {
		w.fail("undo leads to step %d, want %d", w.Steps(), before)
	}
	w.expectPortrait("after undo")
	if _, err := w.ruleMaker().Redo(); err != nil || w.Steps() != after {
		w.fail("redo leads to step %d, want %d: %v", w.Steps(), after, err)
	}
	w.expectPortrait("after undo and redo")
}

// undoOrRedo undoes or redoes a step, if there is one, and leaves it so.
func (w *walk) undoOrRedo(word string, do func() (string, error)) {
	if _, err := do(); err == nil {
		w.typed = append(w.typed, word)
		w.expectPortrait("after " + word)
		w.checkTable()
	}
}

// move makes one of the listed moves, and reports whether there was any.
func (w *walk) move() bool {
	seat, legal := w.Choices().Seat, w.Choices().Legal
	// Where several seats may act, they do so in any order.
	if awaited := w.Rules().Awaited(w.Position()); awaited != nil && w.dice.IntN(2) == 0 {
		seat = pick(w, awaited)
		legal = w.Rules().MovesOf(w.Position(), seat)
	}
	if len(legal) == 0 {
		return false
	}
	move, rules, steps := pick(w, legal), w.Rules(), w.Steps()
	line, before, hands, who := rules.Format(move), w.Position(), w.handCards(), w.As(w.Seats()[seat].Name, false)
	w.amending = w.amending && before.Question() != nil || isProposal(before)
	typed := line
	if seat != w.Choices().Seat {
		typed = "as " + who.Name() + " " + line
	}
	err := w.step(typed, func() error { return who.Play(line) })
	if _, faulted := errors.AsType[*core.Fault](err); err != nil && !faulted && !isProposal(before) {
		w.fail("%q is listed, but: %v", line, err)
	}
	// The end of a round may show every hand, and a change of rules may name any card.
	sameRound := w.Position().Round() == before.Round() && w.Position().Result() == nil
	sameRules := w.Rules() == rules && !w.amending
	if err == nil && sameRules {
		w.checkGains(before)
	}
	if err == nil && sameRound && sameRules {
		w.checkLog(steps, w.saidOpenly(before, hands, move))
	}
	return true
}

// tryAnyMove has anyone try any move or table talk, legal or not. A refusal that
// costs a penalty is a step like any other.
func (w *walk) tryAnyMove() {
	who := w.As(pick(w, w.Seats()).Name, false)
	candidates := slices.Concat(who.Candidates(false), who.Candidates(true))
	if len(candidates) == 0 || w.Position().Question() != nil {
		return
	}
	line, steps := w.Rules().Format(pick(w, candidates)), w.Steps()
	_ = w.step("as "+who.Name()+" "+line, func() error { // step has checked a refusal
		err := who.Play(line)
		if _, refused := errors.AsType[*core.Refusal](err); refused && w.Steps() > steps {
			return nil
		}
		return err
	})
}

// isProposal reports whether the answers are changes of rules, which are judged as they are made.
func isProposal(p core.Position) bool {
	return p.Question() != nil && p.Question().Param.Kind == core.RuleChange
}

func (w *walk) moves(n int) {
	for range n {
		if !w.move() {
			return
		}
	}
}

// finishQuestions answers until a move is whole, so that the next change is made at once.
func (w *walk) finishQuestions() {
	for n := 0; w.Position().Question() != nil; n++ {
		w.move()
		if n == 100 {
			w.fail("the questions never end")
		}
	}
}

func (w *walk) amend(line string) error {
	w.amending = true
	return w.step(line, func() error {
		_, err := w.ruleMaker().Amend(line)
		return err
	})
}

// change picks a change of rules that the shipped scripts should cope with.
func (w *walk) change() string {
	book := w.ruleMaker().Rulebook()
	lines := []string{"swap " + pick(w, shippedGames()), "swap " + pick(w, shippedGames()) + " --fresh"}
	if rules := fitting(w.Rules().Spec); rules != nil {
		lines = append(lines, "add "+pick(w, rules), "add "+pick(w, rules), "add "+pick(w, rules))
	}
	if len(book.Droppable) > 0 {
		lines = append(lines, "drop "+pick(w, book.Droppable))
	}
	if book.Settings != nil {
		s := pick(w, book.Settings)
		values := slices.Concat(s.Choices, []string{"1", "2", "3", "5", "12", "40"})
		if s.Value == "true" || s.Value == "false" {
			values = []string{"true", "false"}
		}
		lines = append(lines, "set "+s.Name+" "+pick(w, values), "set "+s.Name+" "+pick(w, values), "unset "+s.Name)
	}
	return pick(w, lines)
}

// sentences become several declarations, a library, a one-off, a timed rule and a setting. Not every game takes each.
var sentences = []string{
	"you may play at most 2 times a turn", "once a game, when you play a card, you go again", "no talking",
	"everyone draws 1 now", "for the next 2 turns, when you play a card, play reverses", "start with 6 cards", "zebras skip",
}

// riskyChange picks a change that may leave a game that cannot be played.
func (w *walk) riskyChange() string {
	w.mayBeBroken = true
	rule := pick(w, w.ruleMaker().Rulebook().Rules)
	lines := w.ruleMaker().Guide().Examples
	lines = append(lines,
		"off "+rule.ID(), "off "+rule.ID(), "after turn_end do g:reverse() end", "after turn_start if g.turns % 3 == 0 do g:shuffle(g.draw) end",
		`var "tally" { default = 0, per = "seat", seen = "all" }`, "after turn_end do g.turn.tally = g.turn.tally + 1 end",
		`pile "pot" { seen = "top" }`, "after turn_end if not g.draw.empty do g:move(g.draw.top, g.pot) end")
	if w.dice.IntN(3) == 0 {
		return table.SentencePrefix + pick(w, append(w.Person(w.ruleMaker().Name(), table.Access{}).ExampleSentences(), sentences...))
	}
	for _, rule := range w.ruleMaker().Rulebook().Rules {
		if !rule.On {
			lines = append(lines, "on "+rule.ID())
		}
	}
	return pick(w, lines)
}

// mixMovesAndChanges mixes moves with changes of rules, undo and redo.
func (w *walk) mixMovesAndChanges(steps int, changes ...func() string) {
	for range steps {
		switch n := w.dice.IntN(20); {
		case n == 0:
			w.undoOrRedo("undo", w.ruleMaker().Undo)
			if w.dice.IntN(2) == 0 {
				w.undoOrRedo("redo", w.ruleMaker().Redo)
			}
		case n == 1:
			w.checkMoves()
		case n == 2:
			w.tryAnyMove()
		case n < 10 && isProposal(w.Position()):
			line := pick(w, changes)()
			_ = w.step(line, func() error { return w.actor().Play(line) }) // step has checked a refusal
		case n < 7 || !w.move():
			_ = w.amend(pick(w, changes)()) // step has checked a refusal
		}
	}
}

// withoutGrammar is a language that reads no sentences.
type withoutGrammar struct{ core.Language }

// checkReplay rebuilds the table from its journal with the cache off, no
// files and no grammar, and compares it step by step.
func (w *walk) checkReplay() {
	r := table.Recipe{Language: withoutGrammar{&language}, Uncached: true, Library: func(ref string, _ core.Source) (core.Source, error) {
		return core.Source{}, fmt.Errorf("a replay asks for the file %s", ref)
	}}
	again, err := table.Replay(w.Journal(), "the journal", r, func(t *table.Table, _ journal.Entry) bool {
		entries := len(t.Journal().Entries)
		if want, ok := w.byEntry[entries]; ok {
			if d := difference(portrait(t), want); d != "" {
				w.fail("the replay differs at entry %d:%s", entries, d)
			}
		}
		return true
	})
	if err != nil {
		w.fail("%v", err)
	}
	for _, name := range append(w.People(), "") {
		if d := difference(again.As(name, false).Log(0), w.As(name, false).Log(0)); d != "" {
			w.fail("the log of %q differs in the replay:%s", name, d)
		}
	}
}
