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
	w.checkSeats()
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

// checkSeats checks that a seat that is out does not move, and that partners win together.
func (w *walk) checkSeats() {
	rules, p := w.Rules(), w.Position()
	var in []int
	for seat := range w.Seats() {
		if rules.Out(p, seat) == "" {
			in = append(in, seat)
		} else if p.Question() == nil && rules.MovesOf(p, seat) != nil {
			w.fail("seat %d is out, and has moves", seat)
		}
	}
	if in != nil && !slices.Contains(in, p.Turn()) && p.Question() == nil && p.Result() == nil {
		w.fail("seat %d is out, and on turn", p.Turn())
	}
	for seat, partner := range w.partners {
		if result := p.Result(); result != nil && slices.Contains(result.Winners, seat) != slices.Contains(result.Winners, partner) {
			w.fail("of the partners %d and %d, the winners are %v", seat, partner, result.Winners)
		}
	}
}

// partners yields every two seats of one team.
func (w *walk) partners(yield func(seat, partner int) bool) {
	team := func(seat int) int { return w.Rules().Team(w.Position(), seat) }
	for seat := range w.Seats() {
		for partner := range seat {
			if team(seat) != 0 && team(seat) == team(partner) && !yield(seat, partner) {
				return
			}
		}
	}
}

// checkGains checks that a move has brought the same points to seats that were partners all through it.
func (w *walk) checkGains(before core.Position) {
	gain := func(seat int) int { return w.Position().Score(seat) - before.Score(seat) }
	for seat, partner := range w.partners {
		if w.Rules().Team(before, seat) == w.Rules().Team(before, partner) && gain(seat) != gain(partner) {
			w.fail("the partners %d and %d gain %d and %d", seat, partner, gain(seat), gain(partner))
		}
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

func (w *walk) handCards() (hands [][]core.Card) {
	for seat := range w.Seats() {
		hands = append(hands, w.Cards(w.Rules().Hand(seat)))
	}
	return hands
}

func (w *walk) hands() (faces [][]string) {
	for _, hand := range w.handCards() {
		faces = append(faces, w.Rules().Faces(hand))
	}
	return faces
}

// checkSwapBack swaps to each of some games that will take the cards over, and
// then back. Every seat must hold the hand that it had, unless the game needs a deal of its own.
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
		err := w.amend("swap " + home.Name)
		if home.OwnDeal && err != nil && strings.Contains(err.Error(), "--fresh") {
			w.enact("swap " + home.Name + " --fresh")
			return
		} else if err != nil {
			w.fail("swap %s: %v", home.Name, err)
		}
		w.finishQuestions()
	}
	if after := w.hands()[:len(before)]; !slices.EqualFunc(after, before, slices.Equal) {
		w.fail("after a swap there and back the hands are %v, want %v", after, before)
	}
}

// turnsOrShows matches the calls by which a script makes exceptions to who sees a pile.
var turnsOrShows = regexp.MustCompile(`:(turn_up|turn_down|show|show_hand)\b|"face (up|down)"`)

// hasExceptions reports whether any script of the walk so far may have made one.
func (w *walk) hasExceptions() bool {
	if rules := w.Rules(); rules != w.scanned && !w.exceptions {
		w.scanned = rules
		w.exceptions = slices.ContainsFunc(rules.Spec.Files, func(f core.File) bool { return turnsOrShows.MatchString(f.Text) })
	}
	return w.exceptions
}

// checkView checks a view against who may see each pile, and notes the faces that it shows.
func (w *walk) checkView(name string) {
	rules, sight := w.Rules(), w.As(name, false)
	if w.seen[name] == nil {
		w.seen[name] = map[string]bool{}
	}
	known, public := sight.View().Cards(), w.As("", false).View().Cards()
	for _, card := range public {
		if !slices.Contains(known, card) {
			w.fail("an onlooker sees %s, and %q does not", rules.Cards[card].Face, name)
		}
	}
	for _, pile := range sight.View().Piles() {
		i := slices.IndexFunc(rules.Piles, func(p core.Pile) bool { return p.Name == pile.Name })
		if i < 0 {
			continue // a secret pile, under another name
		}
		shown, due := w.shownOf(pile, w.Cards(i)), dueTo(rules.Piles[i], w.Cards(i), sight.Seat())
		if !w.hasExceptions() && !slices.Equal(shown, due) {
			w.fail("%q sees %v of %s, want %v", name, rules.Faces(shown), pile.Name, rules.Faces(due))
		}
		// A card that is neither due nor face up must have been followed from where it was seen, or shown in words.
		for _, card := range shown {
			face := rules.Cards[card].Face
			isExplained := slices.Contains(due, card) || slices.Contains(public, card) || w.seen[name][face] || w.followed[name].Has(card)
			if !isExplained && !strings.Contains(strings.Join(sight.Log(0), "\n"), face) {
				w.fail("%q knows %s in %s, and was never shown it", name, face, pile.Name)
			}
		}
	}
	for _, card := range known {
		w.seen[name][rules.Cards[card].Face] = true
		w.followed[name] = w.followed[name].With(card)
	}
	for _, pile := range sight.View().Aside() {
		if pile.Faces != nil {
			w.fail("%q sees the cards of %s, which is set aside", name, pile.Name)
		}
	}
}

// dueTo gives those of a pile's cards that its declaration lets a seat see.
func dueTo(pile core.Pile, cards []core.Card, seat int) []core.Card {
	switch {
	case pile.Seen == core.SeenTop:
		return cards[max(0, len(cards)-1):]
	case pile.Seen == core.SeenByAll,
		pile.Seen == core.SeenByOwner && seat != core.NoSeat && seat == pile.Owner,
		pile.Seen == core.SeenByOthers && seat != core.NoSeat && seat != pile.Owner:
		return cards
	}
	return nil
}

// shownOf gives the cards that the view of a pile shows. They must be there, and its hints must be true.
func (w *walk) shownOf(pile core.PileView, held []core.Card) []core.Card {
	shown := pile.Cards
	if pile.Places != nil {
		shown = nil
	}
	for i, place := range pile.Places {
		if place.Seen {
			shown = append(shown, place.Card)
		}
		for _, hint := range place.Hints {
			isInOrder := pile.Seen != core.SeenByOwner // the order of another's hand is hidden
			if value := w.Rules().Show(w.Rules().Cards[held[i]].Fields[hint.Field]); hint.Sure && isInOrder && hint.Text != value && !w.mayBeBroken {
				w.fail("the %s of card %d of %s is hinted as %s, and is %s", hint.Field, i+1, pile.Name, hint.Text, value)
			}
		}
	}
	isElsewhere := func(card core.Card) bool { return !slices.Contains(held, card) }
	if pile.Count != len(held) || pile.Places != nil && len(pile.Places) != len(held) || slices.ContainsFunc(shown, isElsewhere) {
		w.fail("%s is shown as %+v, and holds %v", pile.Name, pile, held)
	}
	return shown
}

// saidOpenly lists the faces that a move has made public, though no view may hold
// them: the last card of a trick, say, or a word that is also a face. A card that has
// stayed in its hand is not among them, whatever the engine says.
func (w *walk) saidOpenly(before core.Position, hands [][]core.Card, move core.Move) (faces []string) {
	rules := w.Rules()
	for _, arg := range move.Args {
		if arg.Kind() == core.KindWord || arg.Kind() == core.KindNumber {
			faces = append(faces, rules.Show(arg))
		}
	}
	outcome, _ := rules.Play(before, move) // if it needs others to wait first, it has exposed nothing here
	for _, card := range outcome.Exposed() {
		stayed := false
		for seat, hand := range hands {
			stayed = stayed || slices.Contains(hand, card) && slices.Contains(w.Cards(rules.Hand(seat)), card)
		}
		if !stayed {
			faces = append(faces, rules.Cards[card].Face)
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
			// A seat hears what it draws or is shown, even if the same move takes the card away again.
			isOwn := name != "" && (strings.HasPrefix(line, name+" draws ") || strings.HasPrefix(line, name+" sees "))
			if isOwn || shownPattern.MatchString(line) {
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
	countPattern = regexp.MustCompile(`\b\d+ (more|cards|votes|heads?|points?|(to|against) \d+)\b|\bscores? -?\d+ and ha\w+ -?\d+`)
)

var errDryRun = errors.New("only a dry run")

// dryRun types a move at a table that cannot record it, and so must not
// keep it. It gives the entry that the move would have made, if any.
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
	if awaited := rules.Awaited(w.Position()); awaited != nil {
		w.checkMovesWithoutTurns(pick(w, awaited))
	}
	for _, seat := range []int{choices.Seat, w.dice.IntN(len(w.Seats()))} {
		if seat != choices.Seat && slices.Contains(rules.Awaited(w.Position()), seat) {
			continue
		}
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

// checkMovesWithoutTurns types the candidates of a seat that need not wait for the
// one that is asked first. Just those that are listed for it must be accepted.
func (w *walk) checkMovesWithoutTurns(seat int) {
	rules, listed := w.Rules(), w.Rules().MovesOf(w.Position(), seat)
	for _, move := range w.sampleOf(w.As(w.Seats()[seat].Name, false).Candidates(false)) {
		made, err := w.dryRun(seat, rules.Format(move))
		if _, faulted := errors.AsType[*core.Fault](err); faulted && w.mayBeBroken {
			continue
		}
		if accepted := made.Kind != "" && made.Kind != journal.Refused; accepted != slices.Contains(listed, move) {
			w.fail("%q gives %v for %s, and whether it is listed is %t", rules.Format(move), err, w.Seats()[seat].Name, !accepted)
		}
	}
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
