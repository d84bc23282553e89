package sentence

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"houserules/core"
)

var itoa = strconv.Itoa

// heading starts the paragraph of a sentence's rule, so that all its declarations
// can be taken out together.
func heading(name string) string { return "-- " + name + ", in plain words" }

// declarations gives the lines that one rule's meaning stands for.
func (w *writer) declarations(t *term, at occasion) (lines []string) {
	var period, span *term
	for t.is(opTimed) || t.is(opLimited) {
		if t.is(opTimed) {
			period = t.args[1]
		} else {
			span = t.args[1]
		}
		t = t.args[0]
	}
	if t.part != nil && t.part.Script != "" {
		w.on, w.uses = w.actionsOf(t.part), append(w.uses, t.part.Uses...)
		return withExpiry(linesOf(w.fill(t, t.part.Script, "seat")), expiry(period, at))
	}
	main := &draft{name: w.name, text: w.readBack, seat: "move.seat"}
	drafts := []*draft{main}
	switch a := t.args; t.op {
	case opAfter:
		w.reaction(main, a[0], a[1], a[2])
	case opNow:
		main.on, main.seat, main.expires = []string{"adopt"}, "g.turn", `"now"`
		main.after = w.effects(a[0])
	case opForbid, opAllow, opOnly:
		w.permission(main, t)
	case opPower:
		return w.power(a[0], a[1], span)
	case opMust:
		lines = append(lines, "var "+quote(w.variable())+" { text = "+quote("Whether "+w.name+" binds the player on turn.")+" }")
		drafts = append(drafts, w.requirement(main, a[0], a[1]))
	case opAtMost:
		lines = append(lines, w.counter(a[3], "How often a player has done what "+w.name+" limits.", "default = 0"))
		drafts = append(drafts, w.mostTimes(main, a[0], a[1], a[2]))
	default:
		w.about(main, you, t)
		main.waives, main.after = slices.Clone(t.part.Waives), linesOf(w.fill(t, t.part.After, "seat"))
	}
	if span != nil {
		lines = append(lines, w.counter(span, "Whether a player has used "+w.name+".", "default = false"))
		main.conditions = append([]string{"not seat." + w.variable()}, main.conditions...)
		main.after = append([]string{"seat." + w.variable() + " = true"}, main.after...)
		main.lastResort = t.is(opAllow) || t.part != nil && t.part.Waives != nil && t.part.After == ""
	}
	if t.is(opAfter) && doingOf(t.args[0]).part.Each {
		main.forEachSeat()
	}
	main.waives, main.conditions = append(main.waives, w.waives...), append(w.named, main.conditions...)
	for _, d := range drafts {
		d.expires = cmp.Or(d.expires, expiry(period, at))
		lines = append(lines, w.declaration(d)...)
	}
	return lines
}

// expiry gives a rule's `expires`, or "" if it has no period.
func expiry(period *term, at occasion) string {
	switch {
	case period == nil:
		return ""
	case period.text == "round":
		return fmt.Sprintf("{ round = %d }", max(1, at.Round))
	case period.is("rounds"):
		return fmt.Sprintf("{ round = %d }", max(1, at.Round)+period.number()-1)
	}
	return fmt.Sprintf("{ turn = %d }", max(1, at.Turn)+period.number()-1)
}

var ruleOpening = regexp.MustCompile(`^rule "[^"]*" \{`)

// withExpiry makes each rule of a phrase's own script run out.
func withExpiry(lines []string, expires string) []string {
	for i := range lines {
		if expires != "" {
			lines[i] = ruleOpening.ReplaceAllString(lines[i], "$0 expires = "+expires+",")
		}
	}
	return lines
}

func (w *writer) counter(span *term, text, initial string) string {
	reset := map[string]string{"turn": "turn", "round": "round", "game": "never"}[span.text]
	return fmt.Sprintf(`var %s { text = %s, per = "seat", reset = %q, %s }`, quote(w.variable()), quote(text), reset, initial)
}

// about makes a rule apply when some players do an act, or meet an event.
func (w *writer) about(d *draft, who, doing *term) {
	d.on = w.actionsOf(doing.part)
	w.on = d.on
	if doing.part.Seat != "" {
		d.seat = w.fill(doing, doing.part.Seat, "seat")
		d.conditions = append(d.conditions, "seat")
	}
	d.conditions = append(d.conditions, w.partCondition(doing, "seat"), w.isAmong(who, "seat"))
	d.setup = append(d.setup, w.takeSetup()...)
}

func (w *writer) addCondition(d *draft, condition string) {
	d.conditions, d.setup = append(d.conditions, condition), append(d.setup, w.takeSetup()...)
}

func (w *writer) reaction(d *draft, trigger, condition, effects *term) {
	who, doing := you, trigger
	if trigger.is(opOn) {
		who, doing = trigger.args[0], trigger.args[1]
	} else {
		d.seat = "g.turn"
	}
	w.about(d, who, doing)
	w.addCondition(d, w.condition(condition))
	d.after = w.effects(effects)
	if isPenaltyForFinishing(doing, effects) { // it must come before the game looks for an empty hand
		d.effect, d.after = d.after, nil
	}
	if doing.part.Is == isEvent {
		d.waives = slices.Clone(doing.part.Waives)
	}
}

func isPenaltyForFinishing(doing, effects *term) bool {
	finishes := doing.mentions("last-card") || doing.is("phrase go-out")
	return finishes && effects.has(func(t *term) bool {
		return t.is(opDo) && (t.args[0].is(opYou) || t.args[0].is(opName)) && t.mentions("draw-cards")
	})
}

// forEachSeat makes a rule try its conditions on every seat, once the effects are done.
func (d *draft) forEachSeat() {
	each := slices.Concat(d.setup, guarded(conjunction(d.conditions...), d.after))
	d.after, d.conditions, d.setup, d.seat = block("for _, seat in ipairs(g.seats) do", each), nil, nil, ""
}

func (w *writer) permission(d *draft, t *term) {
	who, act := t.args[0], t.args[1]
	if t.is(opOnly) {
		w.about(d, you, act)
		w.addCondition(d, "not ("+w.isAmong(who, "seat")+")")
	} else {
		w.about(d, who, act)
	}
	w.addCondition(d, w.condition(t.args[2]))
	if t.is(opAllow) {
		d.waives, d.effect = slices.Clone(w.waivedBy(act)), linesOf(w.fill(act, act.part.After, "seat"))
		return
	}
	d.refusal = "House rule: " + w.readBack
	if play := w.parts["play"]; play != nil && slices.Equal(d.on, w.actionsOf(play)) {
		w.uses = append(w.uses, play.UsesForBans...)
	}
}

// power declares a new move, whose verb is the rule's name.
func (w *writer) power(who, effects, span *term) []string {
	used := "seat." + w.variable()
	main := &draft{name: w.name, text: w.readBack, seat: "move.seat", on: []string{w.name}}
	main.after = append([]string{used + " = true"}, w.effects(effects)...)
	limit := &draft{name: w.name + "-limit", text: "Keeps " + w.name + " to once a " + span.text + ".", seat: "move.seat", on: main.on}
	limit.conditions, limit.refusal = []string{used}, "House rule: "+w.readBack
	if isAmong := w.isAmong(who, "seat"); isAmong != "" {
		limit.conditions, limit.setup = []string{used + " or not (" + isAmong + ")"}, w.takeSetup()
	}
	return slices.Concat([]string{
		"action " + quote(w.name) + " { text = " + quote(w.readBack) + ", tells = " + quote("{seat} uses "+w.name+".") + " }",
		w.counter(span, "Whether a player has used "+w.name+".", "default = false"),
	}, w.declaration(main), w.declaration(limit))
}

// requirement makes d refuse every other move while the one that is required is
// legal. It gives the rule that finds that out beforehand, since a check that asked
// could be asked about in its turn.
func (w *writer) requirement(d *draft, who, act *term) *draft {
	action, binds := quote(w.actionsOf(act.part)[0]), "g."+w.variable()
	isOther, can := "move.action ~= "+action, "seat:can("+action+")"
	if act.is("play") && !act.args[0].is(opAnyCard) {
		test, param := act.args[0].cards.test, w.play.Params[0]
		played := "move" + index(param.Name)
		if param.Kind == core.SomeCards {
			played += "[1]"
		}
		isOther += " or not (" + replaceCard(test, played) + ")"
		can = "seat:can(" + action + ", function(held) return " + replaceCard(test, "held") + " end)"
	}
	// Only the moves that take the place of it are refused, and not a call on the side.
	d.on, d.conditions, d.refusal = w.movesInTurn(), []string{binds, "seat == g.turn", isOther}, "House rule: "+w.readBack
	watch := &draft{name: w.name + "-watch", text: "Finds out whether " + w.name + " can be kept.", seat: "g.turn", on: []string{"settle"}}
	applies := conjunction(w.isAmong(who, "seat"), can)
	watch.effect, watch.after = []string{binds + " = nil"}, append(w.takeSetup(), binds+" = "+applies)
	return watch
}

// movesInTurn lists the moves that no rule lets a seat make out of turn.
func (w *writer) movesInTurn() (names []string) {
	spec := w.rules.Spec
	for id, action := range spec.Actions {
		isFree := false
		for _, rule := range spec.Rules {
			waivesTurn := slices.ContainsFunc(rule.Waives, func(i int) bool { return spec.Rules[i].Name == core.TurnRule })
			isFree = isFree || waivesTurn && rule.When == nil && slices.ContainsFunc(rule.On, func(on core.ActionID) bool { return int(on) == id })
		}
		if action.IsMove() && !isFree {
			names = append(names, action.Name)
		}
	}
	return names
}

// mostTimes makes d refuse an act past a count, and gives the rule that counts.
func (w *writer) mostTimes(d *draft, who, act, most *term) *draft {
	count := "seat." + w.variable()
	w.about(d, who, act)
	counting := *d
	counting.name, counting.text, counting.conditions = w.name+"-count", "Keeps the count for "+w.name+".", slices.Clone(d.conditions)
	counting.effect = []string{count + " = " + count + " + 1"}
	d.conditions, d.refusal = append(d.conditions, count+" >= "+most.text), "House rule: "+w.readBack
	return &counting
}

// paragraph gives a sentence's declarations as script. A one-off's libraries stand
// apart from it, since they may have work left when it has gone.
func paragraph(name string, libraries, declarations []string, isOneOff bool) string {
	var uses []string
	for _, library := range libraries {
		if line := "use " + quote(library); !slices.Contains(uses, line) {
			uses = append(uses, line)
		}
	}
	if isOneOff {
		return strings.Join(append(uses, paragraph(name, nil, declarations, false)), "\n\n")
	}
	return strings.Join(slices.Concat([]string{heading(name)}, uses, declarations), "\n")
}
