package scripting

import (
	"slices"
	"strings"

	"houserules/core"
	"houserules/core/text"
	"houserules/scripting/internal/tokens"
)

// meaning is what a dotted name is known to stand for before it is run.
type meaning struct {
	class  string // "g", "seat", "pile", "card", "move", "last", or "" if unknown or plain
	action *core.Action
	maybe  bool   // it may be nil
	field  string // the card field that it is
}

func (rt *runtime) classNamed(name string) *class {
	return map[string]*class{"g": rt.game, "seat": rt.seats, "pile": rt.piles, "card": rt.cards}[name]
}

var paramClasses = map[core.ParamKind]string{core.OneCard: "card", core.OnePile: "pile", core.OneSeat: "seat"}

// follow gives the meaning of one more name in a path, or says why it has none.
func (rt *runtime) follow(from meaning, name string) (to meaning, problem string) {
	switch from.class {
	case "":
		return to, ""
	case "last":
		id, ok := rt.action(name)
		if !ok {
			return to, rt.unknownTrigger(name)
		}
		return meaning{class: "move", action: &rt.spec.Actions[id], maybe: true}, ""
	case "move":
		return rt.followMove(from.action, name)
	}
	c := rt.classNamed(from.class)
	if f, ok := c.fields[name]; ok && !c.builtinYields(name) {
		return meaning{class: f.gives, maybe: f.maybe}, ""
	}
	members := c.members[name]
	switch {
	case members == nil && (c.methods[name] != nil || rt.ld.unit(name) != nil):
	case members == nil:
		problem = c.unknown(name)
	case members[0].kind == pileMember:
		to.class = "pile"
	case members[0].kind == varMember:
		to.maybe = rt.spec.Vars[members[0].index].Default.IsNil()
	case members[0].kind == fieldMember && c == rt.cards:
		to.field = name
		to.maybe = slices.ContainsFunc(rt.spec.Cards, func(card core.CardDecl) bool { return card.Extra == "" && card.Fields[name].IsNil() })
	}
	return to, problem
}

// followMove follows a field of a move. action is nil if it could be any.
func (rt *runtime) followMove(action *core.Action, name string) (meaning, string) {
	switch {
	case name == "seat":
		return meaning{class: "seat"}, ""
	case name == "action":
		return meaning{}, ""
	case action == nil && name == "card":
		return meaning{class: "card"}, ""
	case action == nil && rt.anyActionHas(name):
		return meaning{}, ""
	case action == nil:
		return meaning{}, "no move has a " + quote(name) + "." + hint(name, rt.allMoveFields())
	}
	i := paramIndex(action, name)
	switch {
	case i < 0:
		return meaning{}, action.Name + " has no " + quote(name) + "." + hint(name, moveFields(action))
	case action.Event && name != "card":
		return meaning{maybe: true}, ""
	}
	return meaning{class: paramClasses[action.Params[i].Kind]}, ""
}

func (rt *runtime) allMoveFields() (names []string) {
	for i := range rt.spec.Actions[core.FirstDeclared:] {
		names = append(names, moveFields(&rt.spec.Actions[int(core.FirstDeclared)+i])...)
	}
	slices.Sort(names)
	return slices.Compact(names)
}

// doubts finds the names in users' files that will fault when they are reached,
// and comparisons that can never hold.
// It trusts only g, move and card to be what they are called.
func (ld *loading) doubts() (doubts []*core.Fault) {
	for _, u := range ld.units {
		if u.Shipped || u.Kind == core.LibraryFile {
			continue
		}
		for i := range u.tokens {
			if problem := ld.rt.neverEqual(u, i); problem != "" {
				doubts = ld.addDoubt(doubts, u, u.tokens[i].Line, problem)
			}
		}
		for _, path := range u.paths {
			if !slices.Contains([]string{"g", "move", "card"}, path.Names[0]) {
				continue
			}
			at := meaning{class: path.Names[0]}
			for _, name := range path.Names[1:] {
				var problem string
				// A name that is also written in quotes is probably guarded by g:has.
				if at, problem = ld.rt.follow(at, name); problem != "" && !strings.Contains(u.Text, quote(name)) {
					doubts = ld.addDoubt(doubts, u, path.Line, problem)
				}
			}
		}
	}
	return doubts
}

// neverEqual looks for `card.rank == 8` at token i, where ranks are text, and for
// a text that is nearly, but not quite, one that the field holds.
func (rt *runtime) neverEqual(u *unit, i int) string {
	code := u.tokens[i:]
	if len(code) < 5 || !code[0].Is("card", "top") || !code[1].Is(".") || !code[3].Is("==", "~=") || len(code) > 5 && code[5].Is("..") {
		return ""
	}
	field, literal := code[2].Text, code[4]
	words := rt.fieldWords(field)
	holdsNumbers := slices.ContainsFunc(rt.spec.Cards, func(c core.CardDecl) bool { return c.Fields[field].Kind() == core.KindNumber })
	switch {
	case literal.Kind == tokens.Number && !holdsNumbers && (words != nil || field == "face"):
		return "a card's " + field + " is text, and never equals a number. Write it in quotes: " + quote(literal.Text)
	case literal.Kind != tokens.String || slices.Contains(words, literal.Unquoted()):
	case holdsNumbers && words == nil:
		return "a card's " + field + " is a number, and never equals a text. Leave out the quotes"
	case text.Suggest(literal.Unquoted(), words) != "":
		return "no card has that " + field + "." + text.DidYouMean(literal.Unquoted(), words)
	}
	return ""
}

const maxDoubts = 20

func (ld *loading) addDoubt(doubts []*core.Fault, u *unit, line int, problem string) []*core.Fault {
	if len(doubts) == maxDoubts {
		return doubts
	}
	doubt := u.fault(line, "%s", problem)
	if name := declarationAt(u.tokens, line); name != "" {
		doubt.Rule = u.Name + "." + name
	}
	if slices.Contains(ld.stack.Asleep, doubt.Rule) || slices.ContainsFunc(doubts, doubt.SameAs) {
		return doubts
	}
	return append(doubts, doubt)
}
