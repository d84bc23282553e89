package sentence

import (
	"cmp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"houserules/core"
)

// writer turns one meaning into Lua.
type writer struct {
	*Vocabulary
	name     string // of the rule
	readBack string
	question string   // what to ask, if the seat that is being written is for a player to choose
	on       []string // the actions or events of the rule being written

	setup  []string // statements that the conditions so far need first
	uses   []string
	waives []string
	named  []string // the seats that it names, without whom it cannot apply
}

// fill gives one of a phrase's templates with its slots filled in. subject is the
// variable that holds whoever the phrase is about.
func (w *writer) fill(t *term, template, subject string) string {
	return placeholder.ReplaceAllStringFunc(renamed(template, "seat", subject), func(whole string) string {
		found := placeholder.FindStringSubmatch(whole)
		name, context := found[1], found[2]
		if i := slices.Index(t.part.slots, name); i >= 0 {
			return w.fillSlot(t.args[i], context, subject)
		}
		if values, ok := t.part.With[name]; ok {
			items := make([]string, len(values))
			for i, value := range values {
				items[i] = literal(value)
			}
			return luaList(items)
		}
		return w.builtIn(name)
	})
}

// fillSlot gives the Lua for what was said in a slot. context is what followed the
// colon in {slot:context}: the card that a test is about, or else code to put first.
func (w *writer) fillSlot(t *term, context, subject string) string {
	switch {
	case t == nil:
		return "true"
	case t.cards.faces != nil:
		return w.cardTest(t.cards, cmp.Or(context, "card"))
	case t.is("text"):
		return context + quote(t.text)
	case t.is("field"):
		return context + index(t.text)
	case t.is("pile"):
		return context + "g" + index(t.text)
	case t.is(opYou), t.is(opName), t.part != nil && t.part.Is == isWho:
		return context + w.seatOf(t, subject)
	case t.part != nil && t.part.Is == isAmount:
		return context + w.fill(t, t.part.When, subject)
	case t.part != nil:
		return cmp.Or(asOperand(w.partCondition(t, subject)), "true")
	}
	return context + t.text
}

func (w *writer) builtIn(name string) string {
	lowWins := w.rules.Spec.Game.LowWins
	pick := func(low, high string) string {
		if lowWins {
			return low
		}
		return high
	}
	switch name {
	case "play":
		return quote(w.play.Name)
	case "top":
		return "top"
	case "played":
		if w.play.Params[0].Kind == core.SomeCards {
			return "#move" + index(w.play.Params[0].Name)
		}
		return "1"
	case "heap":
		return "g" + index(w.facts[name])
	case "scale":
		return index(w.facts[name])
	case "worth":
		return strings.TrimPrefix(index(w.facts[name]), ".")
	case "dealt", "goal", "draw":
		return w.facts[name]
	case "target":
		return "move" + index(w.pileParam())
	case "rule":
		return w.name
	case "var":
		return w.variable()
	case "question":
		return quote(cmp.Or(w.question, "Which player?"))
	case "says":
		return quote(w.readBack)
	case "best":
		return pick("min", "max")
	case "worst":
		return pick("max", "min")
	default:
		return pick("", "-") // against: the sign of points that harm
	}
}

// variable names something that the rule remembers.
func (w *writer) variable() string {
	name := strings.Map(func(r rune) rune {
		if r < utf8.RuneSelf && (unicode.IsLetter(r) || unicode.IsDigit(r)) {
			return r
		}
		return '_'
	}, w.name)
	return "rule_" + name
}

// cardParam gives the argument that holds the card or cards of the rule's action, if any.
func (w *writer) cardParam() (core.Param, bool) {
	for _, action := range w.rules.Spec.Actions {
		isCard := func(p core.Param) bool { return !action.Event && takesCards(p) || action.Event && p.Name == "card" }
		if i := slices.IndexFunc(action.Params, isCard); i >= 0 && len(w.on) == 1 && action.Name == w.on[0] {
			return action.Params[i], true
		}
	}
	return core.Param{}, false
}

// cardTest asks whether a card is in a set. Of several cards that are played at
// once, the first speaks for all only if they must be alike in the way that matters.
func (w *writer) cardTest(set cardSet, card string) string {
	test := asOperand(replaceCard(set.test, card))
	param, _ := w.cardParam()
	if card != "card" || param.Kind != core.SomeCards || w.deck.goesBy(set, param.Same) {
		return test
	}
	return "(function() for _, card in ipairs(move" + index(param.Name) + ") do if " + test + " then return true end end end)()"
}

// replaceCard puts a card in the place of each @ that is not in a string.
func replaceCard(test, card string) string {
	var replaced strings.Builder
	last := 0
	for _, span := range luaPiece.FindAllStringIndex(test, -1) {
		replaced.WriteString(strings.ReplaceAll(test[last:span[0]], "@", card) + test[span[0]:span[1]])
		last = span[1]
	}
	return replaced.String() + strings.ReplaceAll(test[last:], "@", card)
}

// goesBy reports whether one field is enough to tell whether a card is in a set.
func (d *deck) goesBy(set cardSet, field string) bool {
	members := d.members(set.faces)
	alike := d.where(func(card *core.CardDecl) bool {
		return slices.ContainsFunc(members, func(member *core.CardDecl) bool { return member.Fields[field] == card.Fields[field] })
	})
	return alike.Cmp(set.faces) == 0
}

// seatOf gives the Lua for one seat. "You" is whoever moved, and a neighbor is the subject's.
func (w *writer) seatOf(who *term, subject string) string {
	switch {
	case who.is(opYou):
		return "seat"
	case who.is(opName):
		seat := "g:seat_named(" + quote(who.text) + ")"
		if !slices.Contains(w.named, seat) {
			w.named = append(w.named, seat)
		}
		return seat
	}
	w.uses = append(w.uses, who.part.Uses...)
	return w.fill(who, who.part.Seat, subject)
}

func isOneSeat(who *term) bool {
	return who.is(opYou) || who.is(opName) || who.part != nil && who.part.Seat != ""
}

// isAmong gives the condition that the seat in a variable is one of some players.
func (w *writer) isAmong(who *term, variable string) string {
	switch {
	case who.is(opYou):
		return ""
	case who.is(opName):
		return variable + ".name == " + quote(who.text)
	case who.is(opNames):
		return w.isAmong(who.args[0], variable) + " or " + w.isAmong(who.args[1], variable)
	case who.is(opEach):
		return w.partCondition(who.args[0], variable)
	case isOneSeat(who):
		return variable + " == " + w.seatOf(who, "seat")
	}
	return conjunction(renamed(w.partCondition(who, "seat"), "player", variable))
}

func (w *writer) partCondition(t *term, subject string) string {
	setup := linesOf(w.fill(t, t.part.Setup, subject))
	w.setup = append(w.setup, setup...)
	if !t.part.isConsequence() {
		w.uses = append(w.uses, t.part.Uses...)
	}
	return conjunction(withoutTrue(strings.Join(strings.Fields(w.fill(t, t.part.When, subject)), " ")))
}

func (w *writer) condition(t *term) string {
	switch {
	case t == nil:
		return ""
	case t.is(opNot):
		return "not (" + w.condition(t.args[0]) + ")"
	case t.is(opAll):
		return conjunction(w.condition(t.args[0]), w.condition(t.args[1]))
	case t.is(opAny):
		return w.condition(t.args[0]) + " or " + w.condition(t.args[1])
	case t.is(opIs):
		return w.partCondition(t.args[1], w.seatOf(t.args[0], "seat"))
	}
	return w.partCondition(t, "seat")
}

// takeSetup gives the statements that the conditions written since it was last called need.
func (w *writer) takeSetup() []string {
	setup := w.setup
	w.setup = nil
	return setup
}
