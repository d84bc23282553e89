package sentence

import (
	"slices"
	"strings"

	"houserules/core/text"
)

func (w *writer) effects(t *term) (lines []string) {
	switch {
	case t.is(opThen):
		for _, effect := range t.args {
			lines = append(lines, w.effects(effect)...)
		}
		return lines
	case !t.is(opDo):
		return w.deed(t, you, "seat")
	}
	who, subject := t.args[0], "player"
	if who.is(opYou) {
		subject = "seat"
	}
	for _, deed := range t.args[1:] {
		lines = append(lines, w.deed(deed, who, subject)...)
	}
	var deeds []string
	for _, deed := range t.args[1:] {
		deeds = append(deeds, agreeing(who, say(deed)))
	}
	w.question = "Who " + strings.Join(deeds, " and ") + "?"
	switch {
	case who.is(opYou) || isOneSeat(who) && !mentions(strings.Join(lines, "\n"), subject):
		return lines
	case isOneSeat(who):
		return withSeat(subject, w.seatOf(who, "seat"), lines)
	}
	test := w.isAmong(who, subject)
	return append(w.takeSetup(), block("for _, player in ipairs(g.seats) do", guarded(test, lines))...)
}

// withSeat puts a seat in a variable for some lines. A seat that is asked for may be nil.
func withSeat(variable, seat string, lines []string) []string {
	declaration := "local " + variable + " = " + seat
	if strings.Contains(seat, "g:ask") {
		lines = guarded(variable, lines)
	}
	return append([]string{declaration}, lines...)
}

func (w *writer) deed(t, who *term, subject string) []string {
	if t.is(opMaybe) {
		question := quote("Will you " + sayDeed(t.args[0]) + "?")
		asked := "g:ask(" + subject + ", " + question + `, a_word { from = { "yes", "no" } }) == "yes"`
		if t.args[0].is(opDo) {
			return guarded(asked, w.effects(t.args[0]))
		}
		asked = conjunction(w.partCondition(t.args[0], subject), asked)
		return append(w.takeSetup(), guarded(asked, w.unguardedDeed(t.args[0], who, subject))...)
	}
	lines := w.unguardedDeed(t, who, subject)
	return w.onCondition(t, subject, lines)
}

func (w *writer) unguardedDeed(t, who *term, subject string) []string {
	p := t.part
	w.waives = append(w.waives, p.Waives...)
	if who.is("next") && p.ForNext != "" && !ignoresCount(t) {
		w.uses, w.waives = append(w.uses, p.UsesForNext...), append(w.waives, p.WaivesForNext...)
		return linesOf(w.fill(t, p.ForNext, "seat"))
	}
	w.uses = append(w.uses, p.Uses...)
	i := slices.Index(p.slots, "who")
	if i < 0 || t.args[i] == nil || t.args[i].is(opYou) {
		return linesOf(w.fill(t, p.After, subject))
	}
	// The other seat is worked out once, since that may take a question.
	lines := linesOf(w.fill(t, strings.ReplaceAll(p.After, "{who}", "other"), subject))
	w.question = text.Capitalized(strings.Replace(say(t), say(t.args[i]), "whom", 1)) + "?"
	return withSeat("other", w.seatOf(t.args[i], subject), lines)
}

// ignoresCount reports whether an effect's ForNext would do once what was asked for several times.
func ignoresCount(effect *term) bool {
	i := slices.Index(effect.part.slots, "count")
	return i >= 0 && effect.args[i].number() != 1 && !strings.Contains(effect.part.ForNext, "{count}")
}

// onCondition runs an effect's lines only if its phrase's `when` holds.
func (w *writer) onCondition(effect *term, subject string, lines []string) []string {
	condition := w.partCondition(effect, subject)
	return append(w.takeSetup(), guarded(condition, lines)...)
}
