package table_test

import (
	"errors"
	"regexp"
	"slices"
	"strings"

	"houserules/core"
	"houserules/core/journal"
)

// checkTable checks what must always be true of a table.
func (w *walk) checkTable() {
	w.checkCards()
	for _, seat := range w.Seats() {
		w.checkView(seat.Name)
	}
	w.checkView("")
	if w.mayBeBroken {
		return
	}
	_, faults := w.actor().View().Status()
	choices := w.Choices()
	for _, fault := range slices.Concat(faults, w.Faults(), w.Rules().Spec.Doubts) {
		w.fail("a shipped script faults: %v", fault)
	}
	if len(choices.Legal) == 0 && w.Position().Result() == nil {
		w.fail("the table is stuck")
	}
}

// checkCards finds each card of the deck once: in a pile, or set aside.
func (w *walk) checkCards() {
	rules, view := w.Rules(), w.As("", true).View()
	var inPlay core.CardSet
	for _, pile := range view.Piles() {
		for _, card := range pile.Cards {
			if inPlay.Has(card) {
				w.fail("%s is on the table twice", rules.Cards[card].Face)
			}
			inPlay = inPlay.With(card)
		}
	}
	aside := map[string]int{}
	for _, pile := range view.Aside() {
		if pile.Name != core.SurplusPile { // those are no cards of this deck
			for _, face := range pile.Faces {
				aside[face]++
			}
		}
	}
	for i, card := range rules.Cards {
		if inPlay.Has(core.Card(i)) {
			continue
		}
		if aside[card.Face]--; aside[card.Face] < 0 {
			w.fail("%s is lost", card.Face)
		}
	}
	// A pile that was set aside may hold cards of a larger deck, but none that is in play.
	for i, card := range rules.Cards {
		if len(rules.Cards) >= w.largestDeck && aside[card.Face] > 0 && inPlay.Has(core.Card(i)) {
			w.fail("%s is both in play and set aside", card.Face)
		}
	}
	w.largestDeck = max(w.largestDeck, len(rules.Cards))
}

func (w *walk) hands() (faces [][]string) {
	for seat := range w.Seats() {
		faces = append(faces, w.Rules().Faces(w.Cards(w.Rules().Hand(seat))))
	}
	return faces
}

// checkSwapBack swaps to each of some games that will take the cards over, and
// then back. Every seat must hold the hand that it had.
func (w *walk) checkSwapBack(games ...string) {
	w.finishQuestions()
	if w.Position().Result() != nil {
		return
	}
	home, before := w.Rules().Spec.Game, w.hands()
	for _, game := range games {
		_ = w.amend("swap " + game) // step has checked a refusal
		w.finishQuestions()
	}
	if len(w.Seats()) > home.MaxSeats {
		return // too many bots have joined
	}
	if w.Rules().Spec.Game.Name != home.Name {
		w.enact("swap " + home.Name)
	}
	if after := w.hands()[:len(before)]; !slices.EqualFunc(after, before, slices.Equal) {
		w.fail("after a swap there and back the hands are %v, want %v", after, before)
	}
}

// checkView checks a view against who may see each pile, and notes the faces that it shows.
func (w *walk) checkView(name string) {
	rules, sight := w.Rules(), w.As(name, false)
	if w.seen[name] == nil {
		w.seen[name] = map[string]bool{}
	}
	for _, pile := range sight.View().Piles() {
		i := slices.IndexFunc(rules.Piles, func(p core.Pile) bool { return p.Name == pile.Name })
		most := 0
		switch {
		case i < 0: // a secret pile, under another name
			most = pile.Count
		case rules.Piles[i].Seen == core.SeenTop:
			most = min(1, pile.Count)
		case rules.Piles[i].Seen == core.SeenByAll, rules.Piles[i].Seen == core.SeenByOwner && name != "" && rules.Piles[i].Owner == sight.Seat():
			most = pile.Count
		}
		if len(pile.Cards) > most || i >= 0 && len(pile.Cards) < most {
			w.fail("%q sees %d cards of %s, want %d", name, len(pile.Cards), pile.Name, most)
		}
		for _, card := range pile.Cards {
			w.seen[name][rules.Cards[card].Face] = true
		}
	}
	for _, pile := range sight.View().Aside() {
		if pile.Faces != nil {
			w.fail("%q sees the cards of %s, which is set aside", name, pile.Name)
		}
	}
}

// laidOpenly lists the cards that a move names and that have left the hands:
// the last card of a trick is seen, though no view ever holds it.
func (w *walk) laidOpenly(move core.Move) (faces []string) {
	rules := w.Rules()
	for _, arg := range move.Args {
		for _, card := range arg.Cards() {
			held := false
			for seat := range w.Seats() {
				held = held || slices.Contains(w.Cards(rules.Hand(seat)), card)
			}
			if !held {
				faces = append(faces, rules.Cards[card].Face)
			}
		}
	}
	return faces
}

// checkLog reads each person's log from a step on. It may name only the cards
// that they have seen, and an onlooker's is read too.
func (w *walk) checkLog(from int, open []string) {
	isFace := map[string]bool{}
	for _, card := range w.Rules().Cards {
		isFace[card.Face] = true
	}
	for _, action := range w.Rules().Spec.Actions {
		delete(isFace, action.Verb) // a rule card may be named after the move that it brings
	}
	for name, seen := range w.seen {
		for _, face := range open {
			seen[face] = true
		}
		for _, line := range w.As(name, false).Log(from) {
			// A seat hears what it draws, even if the same move takes the card away again.
			if name != "" && strings.HasPrefix(line, name+" draws ") || shownPattern.MatchString(line) {
				continue
			}
			for _, word := range wordPattern.FindAllString(countPattern.ReplaceAllString(line, ""), -1) {
				if isFace[word] && !seen[word] {
					w.fail("%q hears of %s, and has never seen it: %s", name, word, line)
				}
			}
		}
	}
}

var (
	wordPattern = regexp.MustCompile(`[\pL\d-]+`)
	// shownPattern matches the words in which a shipped rule shows everyone a card.
	shownPattern = regexp.MustCompile(` shows | can hold the rule card `)
	// countPattern matches numbers that are not cards, in games whose faces are numbers.
	countPattern = regexp.MustCompile(`\b\d+ (more|cards|votes|(to|against) \d+)\b`)
)

var errDryRun = errors.New("only a dry run")

// dryRun types a move at a table that cannot record it, and so must not
// keepPortrait it. It gives the entry that the move would have made, if any.
func (w *walk) dryRun(seat int, line string) (made journal.Entry, err error) {
	w.Record = func(entry journal.Entry) error {
		made = entry
		return errDryRun
	}
	defer func() { w.Record = nil }()
	steps, hash := w.Steps(), w.Hash()
	err = w.As(w.Seats()[seat].Name, false).Play(line)
	if w.Steps() != steps || w.Hash() != hash {
		w.fail("%q changed the table, though it failed with: %v", line, err)
	}
	return made, err
}

// maxTried bounds the lines tried for one seat: a pass in Hearts has 286.
const maxTried = 40

func (w *walk) sampleOf(moves []core.Move) []core.Move {
	moves = slices.Clone(moves)
	w.dice.Shuffle(len(moves), func(i, j int) { moves[i], moves[j] = moves[j], moves[i] })
	return moves[:min(len(moves), maxTried)]
}

// checkMoves types the listed moves, which must be accepted, and the other
// candidates of the seat that must act and of one more, which must not.
func (w *walk) checkMoves() {
	rules, choices := w.Rules(), w.Choices()
	listed := map[string]bool{}
	for _, move := range choices.Legal {
		if line := rules.Format(move); listed[line] {
			w.fail("%q is listed twice", line)
		}
		listed[rules.Format(move)] = true
	}
	for _, move := range w.sampleOf(choices.Legal) {
		line := rules.Format(move)
		made, err := w.dryRun(choices.Seat, line)
		if _, faulted := errors.AsType[*core.Fault](err); faulted && w.mayBeBroken || isProposal(w.Position()) {
			continue
		}
		if made.Line != line || made.Kind == journal.Refused {
			w.fail("%q is listed, but makes %q %q: %v", line, made.Kind, made.Line, err)
		}
	}
	for _, seat := range []int{choices.Seat, w.dice.IntN(len(w.Seats()))} {
		// Seats that may move out of turn are asked one by one, but any of them may be quicker.
		if seat != choices.Seat && seat != w.Position().Turn() && (choices.Seat != w.Position().Turn() || w.mayBeBroken) {
			continue
		}
		for _, move := range w.sampleOf(w.As(w.Seats()[seat].Name, false).Candidates(false)) {
			line := rules.Format(move)
			if seat == choices.Seat && listed[line] || w.Position().Question() != nil && seat == choices.Seat {
				continue
			}
			if made, _ := w.dryRun(seat, line); made.Kind != "" && made.Kind != journal.Refused && !w.waited(seat) {
				w.fail("%q is not listed for %s, but is accepted", line, w.Seats()[seat].Name)
			}
		}
	}
	w.checkWhy(listed)
	w.expectPortrait("after moves that were not made")
}

// checkWhy checks the verdicts on a few candidates against the list of moves.
func (w *walk) checkWhy(listed map[string]bool) {
	who := w.actor()
	if who.Veiled() || w.Position().Question() != nil || w.Position().Result() != nil || w.mayBeBroken {
		return
	}
	candidates := w.sampleOf(who.Candidates(false))
	for _, move := range candidates[:min(len(candidates), 5)] {
		line := w.Rules().Format(move)
		verdicts, err := who.Why(line)
		refused := slices.ContainsFunc(verdicts, func(v core.Verdict) bool { return v.Ruling == core.Refused })
		if err != nil || refused == listed[line] {
			w.fail("why %s gives %v and %v, and the moves are %v", line, verdicts, err, listed)
		}
	}
}

// waited reports whether a seat has passed up its move out of turn since the last move. It may still make it.
func (w *walk) waited(seat int) bool {
	for _, entry := range slices.Backward(w.Journal().Entries) {
		if entry.Line == "wait" && entry.By == w.Seats()[seat].Name {
			return true
		} else if entry.Kind == journal.Move && entry.Line != "wait" {
			break
		}
	}
	return false
}
