package prompt

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"houserules/core"
	"houserules/core/snapshot"
	"houserules/core/table"
	"houserules/core/text"
)

// Offers are the rules that one person was last offered in place of an unclear sentence.
type Offers struct {
	lines   []string
	areNews bool // the person has typed nothing since
}

// offersError is an error that comes with offers.
type offersError struct {
	error
	told  string   // the offers, numbered, and how to pick one
	lines []string // each as a line to send
}

func (e *offersError) Unwrap() error { return e.error }
func (e *offersError) Error() string { return strings.TrimSuffix(e.error.Error()+"\n"+e.told, "\n") }

// What offers are led in with.
const (
	asMeant = "Did you mean:"
	asRule  = "If you meant a rule:"
	asWhole = "Or did you mean:"
)

// withOffers adds to an unclear sentence's error its offers, or else where to find some.
func (l *Line) withOffers(words string, err error) error {
	unclear, ok := errors.AsType[*core.Unclear](err)
	if !ok {
		return err
	}
	if len(unclear.Offers) > 0 {
		return l.offer(err, asMeant, unclear.Offers)
	}
	if l.Buttons {
		return err
	}
	if unfinished := l.unfinished(words, unclear); unfinished != nil {
		return unfinished
	}
	return fmt.Errorf("%w\nType %q to see what a rule can say, or %q for the moves.", err, l.Offer("rule"), l.Offer("help"))
}

// offer adds some offers to an error, and keeps them for the speaker to pick from.
func (l *Line) offer(err error, lead string, offers []string) error {
	if err == nil || len(offers) == 0 {
		return err
	}
	l.offersMade, l.ChangesRules = offers, true // the offers may be as secret as a change
	if l.Buttons {
		return &offersError{error: l.withAdvice(err), lines: offers}
	}
	e := &offersError{error: l.withAdvice(err), told: lead}
	var picks []string
	isTaken := false
	for i, line := range offers {
		n := strconv.Itoa(i + 1)
		e.told += "\n  " + n + ". " + text.Line(line)
		e.lines = append(e.lines, l.sendable(line))
		picks, isTaken = append(picks, n), isTaken || l.isNumberTaken(n)
	}
	for i, n := range picks {
		if isTaken {
			picks[i] = `"` + l.Offer("rule "+n) + `"`
		} else if picks[i] = l.Offer(n); picks[i] != n {
			picks[i] = `"` + picks[i] + `"`
		}
	}
	which := "one"
	if len(picks) == 1 {
		which = "it"
	}
	e.told += "\nNothing has changed. To pick " + which + ", type " + text.List(picks, "or") + "."
	return e
}

// sendable gives an offer as a line that does what it says at the next prompt.
func (l *Line) sendable(offer string) string {
	first, _ := CutWord(offer)
	_, isCommand := l.findCommand(first)
	isScript, _ := l.Scripts.Language.Recognize(offer)
	isPlain := !isCommand && !isScript && !l.isMove(offer) && !l.Who.StartsWithCard(offer) && text.Fold(first) != "say"
	switch q := l.Who.Question(); {
	case table.IsCommandOffer(offer) && l.isAskedForRule():
		return l.forSpeaker(offer)
	case table.IsCommandOffer(offer):
		return l.Offer(offer)
	case q != nil && q.Takes.Type == snapshot.FreeText:
		return l.forSpeaker(":" + table.SentencePrefix + offer)
	case isPlain:
		return l.forSpeaker(offer)
	default:
		return l.forSpeaker(table.SentencePrefix + offer)
	}
}

// isNumberTaken reports whether a bare number would be read as a move or an answer.
func (l *Line) isNumberTaken(n string) bool {
	q := l.Who.Question()
	if q == nil {
		return l.Who.IsMove(n) || l.Who.StartsWithCard(n)
	}
	takesNumbers := slices.Contains([]string{snapshot.OneNumber, snapshot.FreeText}, q.Takes.Type)
	return takesNumbers || l.Who.IsMove(n) || !l.isAskedForRule() && l.Who.ReadAsMove(n).IsWhole
}

// picksOffer reports whether a line is just a number, typed straight after some offers.
func (l *Line) picksOffer(line string) bool {
	_, err := strconv.Atoi(line)
	return err == nil && l.Offers != nil && l.Offers.areNews && !l.isNumberTaken(line)
}

// pick makes the change that an offer's number stands for.
func (l *Line) pick(number string) error {
	n, _ := strconv.Atoi(number) // 0 if it is too large
	if l.Offers == nil || len(l.Offers.lines) == 0 {
		return core.Mistakef(`There is no offer to pick. Say a rule in plain words, or type "%s" to see what one can say.`, l.Offer("rule"))
	}
	if n < 1 || n > len(l.Offers.lines) {
		return l.offer(core.Mistakef("There is no offer %s.", text.Line(number)), asMeant, l.Offers.lines)
	}
	var err error
	switch offer := l.Offers.lines[n-1]; {
	case !table.IsCommandOffer(offer):
		err = l.sentence(offer)
	case l.isAskedForRule():
		err = l.play(offer)
	default:
		err = l.amend(offer)
	}
	if err == nil {
		*l.Offers = Offers{}
	}
	return err
}

// keepOffers notes, after a line, which offers the speaker's next one may pick from.
func (l *Line) keepOffers() {
	switch {
	case l.Offers == nil:
	case l.offersMade != nil:
		*l.Offers = Offers{lines: l.offersMade, areNews: true}
	default:
		l.Offers.areNews = false
	}
}
