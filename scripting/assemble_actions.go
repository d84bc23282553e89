package scripting

import (
	"cmp"
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"houserules/core"
	"houserules/scripting/internal/meaning"
	"houserules/scripting/internal/wording"
)

// paramType describes a function that declares an argument, such as a_card.
type paramType struct {
	kind core.ParamKind
	name string // of the argument, unless it is given one
	keys []string
}

var paramTypes = map[string]paramType{
	"a_card":     {core.OneCard, "card", []string{"name", "from", "where", "face_up", "open", "text"}},
	"some_cards": {core.SomeCards, "cards", []string{"name", "from", "where", "min", "max", "same", "sets", "open", "text"}},
	"a_pile":     {core.OnePile, "pile", []string{"name", "from", "own", "text"}},
	"a_seat":     {core.OneSeat, "target", []string{"name", "others", "from", "text"}},
	"a_number":   {core.OneNumber, "number", []string{"name", "min", "max", "text", "empty"}},
	"a_word":     {core.OneWord, "word", []string{"name", "from", "text"}},
	"some_text":  {core.FreeText, "text", []string{"name"}},
	"a_rule":     {core.RuleChange, "rule", []string{"name", "from"}},
}

// argumentType is what a call such as a_card {} returns. It becomes a
// [core.Param] later, once all piles and cards are known.
type argumentType struct {
	paramType
	options *keys
}

func (t paramType) constructor(constructor string) lua.LGFunction {
	return func(ls *lua.LState) int {
		options := &keys{}
		if ls.GetTop() > 0 {
			options = readKeys(constructor, tableArgument(ls, constructor)).allow(t.keys)
		}
		options.raise(ls)
		ls.Push(&lua.LUserData{Value: &argumentType{t, options}, Metatable: lua.LNil})
		return 1
	}
}

// param turns an [argumentType] into a parameter, or says what is wrong with it.
// It leaves out the keys that depend on the table, which are for [args.offer].
func (rt *runtime) param(v lua.LValue) (p core.Param, k *keys, problem string) {
	var t *argumentType
	if data, ok := v.(*lua.LUserData); ok {
		t, _ = data.Value.(*argumentType)
	}
	if t == nil {
		return p, nil, "expected a type such as a_card {}, a_pile {}, a_seat {}, a_number { min = 1, max = 9 } or a_word { from = ... }, not " + describe(v)
	}
	k = new(*t.options)
	hasFixedSource := !offersFrom(t.kind, k)
	fixedNumber := func(key string, otherwise int) int {
		if t.kind == core.OneNumber && k.dependsOnTable(key) {
			return otherwise
		}
		return k.number(key, otherwise)
	}
	p = core.Param{Kind: t.kind, Name: cmp.Or(k.text("name"), t.name), Others: k.flag("others"), Same: k.text("same")}
	p.Own, p.Open, p.Text, p.Proposed = k.flag("own"), k.flag("open"), k.text("text"), k.has("sets")
	p.Empty = k.text("empty")
	switch t.kind {
	case core.OneCard, core.SomeCards:
		if hasFixedSource {
			p.From = rt.pilesNamed(k, func(pile core.PileDecl) bool { return pile.Role == core.HandRole })
		}
		if p.Proposed && (k.has("min") || k.has("max") || k.has("same") || k.has("where")) {
			k.fail("sets", "sets lists every choice, so leave out min, max, same and where")
		}
		p.FaceUp = k.flag("face_up")
		p.Min = k.number("min", 1)
		p.Max = k.number("max", core.MaxCards)
		if table, ok := k.values["where"].(*lua.LTable); ok {
			p.Where = rt.readFilter(k, table).matches
		} else if k.has("where") {
			k.wrong("where", `a table of fields such as { color = "red" }`)
		}
		if p.Same != "" && !rt.cards.HasField(p.Same) {
			k.fail("same", "%s", rt.cards.Unknown(p.Same))
		}
	case core.OnePile:
		if hasFixedSource {
			p.From = rt.pilesNamed(k, func(pile core.PileDecl) bool { return pile.Role == core.NoRole })
		}
	case core.OneNumber:
		p.Min, p.Max = fixedNumber("min", 1), fixedNumber("max", 0)
		if !k.has("max") {
			k.fail("", "a_number needs its range: a_number { min = 1, max = 9 }")
		}
	case core.OneWord, core.RuleChange:
		if hasFixedSource {
			p.Words = k.words("from")
		}
		if !k.has("from") && t.kind == core.OneWord {
			k.fail("", `a_word needs its words: a_word { from = { "yes", "no" } }`)
		}
	}
	return p, k, k.problem
}

// pilesNamed reads `from`, which names piles or groups of piles. Without
// `from`, it gives the piles that pass byDefault.
func (rt *runtime) pilesNamed(k *keys, byDefault func(core.PileDecl) bool) (piles []int) {
	names := k.words("from")
	var known []string
	for i, pile := range rt.spec.Piles {
		isNamed := slices.ContainsFunc(names, pile.IsCalled)
		if isNamed || names == nil && byDefault(pile) {
			piles = append(piles, i)
		}
		known = append(known, pile.Name)
		for _, shared := range []string{pile.Group, pile.Layout} {
			if shared != "" && !slices.Contains(known, shared) {
				known = append(known, shared)
			}
		}
	}
	for _, name := range names {
		if !slices.Contains(known, name) {
			k.fail("from", "there is no pile or group %q.%s", name, wording.Hint(name, known))
		}
	}
	return piles
}

func (ld *loading) addAction(d *declaration, action core.Action) {
	spec := ld.rt.spec
	ld.claim(d, "action", "event")
	if isReserved("event", d.name) {
		d.fail("", "the name %s is kept for the engine's own use", d.name)
	}
	if len(action.Params) > core.MaxArgs {
		d.fail("", "too many arguments: the limit is %d", core.MaxArgs)
		return
	}
	if len(spec.Actions)-int(core.FirstDeclared) == maxActions {
		d.fail("", "too many actions and events: the limit is %d", maxActions)
	}
	names := slices.Clone(reserved["move"])
	for _, p := range action.Params {
		if slices.Contains(names, p.Name) {
			d.fail("takes", `the name %q is taken: give the argument another, with name = "..."`, p.Name)
		}
		names = append(names, p.Name)
	}
	for _, match := range placeholder.FindAllStringSubmatch(action.Tells, -1) {
		if !slices.Contains(names, match[1]) {
			d.fail("tells", "%s has no %q.%s", d.name, match[1], wording.Hint(match[1], names))
		}
	}
	spec.Actions = append(spec.Actions, action)
}

func (ld *loading) assembleEvent(d *declaration) {
	event := core.Action{Decl: d.decl(), Verb: d.name, Event: true}
	for _, field := range d.words("fields") {
		event.Params = append(event.Params, core.Param{Name: field})
	}
	ld.addAction(d, event)
}

func (ld *loading) assembleAction(d *declaration) {
	action := core.Action{Decl: d.decl(), Verb: cmp.Or(d.text("verb"), d.name), Talk: d.flag("talk"), Judged: true, Tells: core.Untold}
	if d.values["tells"] != lua.LFalse && !d.isBlank("tells") {
		action.Tells = d.text("tells")
	}
	action.Also = d.words("also")
	if !isName(action.Verb) {
		d.wrong("verb", "one word")
	}
	var takes []lua.LValue
	if d.has("takes") {
		takes = listOrOne(d.values["takes"])
	}
	candidates := 1
	for i, v := range takes[:min(len(takes), core.MaxArgs+1)] {
		p, typeKeys, problem := ld.rt.param(v)
		switch {
		case problem != "":
			d.fail("takes", "%s", problem)
		case p.Kind == core.RuleChange:
			d.fail("takes", "a_rule is for questions: use it with g:ask")
		case p.Kind == core.FreeText && (!action.Talk || i < len(takes)-1):
			d.fail("takes", "some_text must come last, in an action with talk = true: nobody could list all its moves")
		case needsOffer(p.Kind, typeKeys):
			p.Depends = ld.rt.offerHook(p, typeKeys)
		case p.Kind == core.OneNumber:
			candidates *= max(1, p.Max-p.Min+1)
			if candidates > core.MaxCandidates {
				d.fail("takes", "%s has too many possible moves: the limit is %d", d.name, core.MaxCandidates)
			}
		}
		action.Params = append(action.Params, p)
	}
	ld.addAction(d, action)
}

// triggers reads a rule's `on`.
func (ld *loading) triggers(d *declaration) (on []core.ActionID) {
	if !d.has("on") {
		d.fail("", `a rule must say what it is about, as in: on = "%s"`, ld.rt.dict.TriggerNames()[0])
	}
	for _, ref := range d.words("on") {
		name, optional := strings.CutSuffix(ref, "?")
		id, ok := ld.rt.actionFor(d.origin, name)
		switch {
		case name == meaning.AnyMove:
			for i := range ld.rt.spec.Actions {
				if ld.rt.spec.Actions[i].IsMove() {
					on = append(on, core.ActionID(i))
				}
			}
		case ok && id > core.Wait:
			on = append(on, id)
		case optional || ld.wasRemoved(name):
			// The rule just does not apply to that action.
		default:
			d.fail("on", "%s", ld.rt.dict.UnknownTrigger(name))
		}
	}
	slices.Sort(on)
	return slices.Compact(on)
}

func (ld *loading) wasRemoved(action string) bool {
	return slices.ContainsFunc(ld.decls, func(d *declaration) bool { return d.kind == "action" && d.name == action && d.removed })
}

// actionFor finds an action or event as one file means it. A shipped file gets
// a built-in event, though a user's file has declared that name.
func (rt *runtime) actionFor(u *unit, name string) (core.ActionID, bool) {
	id, ok := rt.dict.Action(name)
	if ok && isShipped(u) && !isShipped(rt.ld.unit(rt.spec.Actions[id].File)) {
		id = core.ActionID(slices.IndexFunc(rt.spec.Actions, func(a core.Action) bool { return a.Name == name }))
	}
	return id, ok
}
