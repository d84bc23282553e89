package scripting

import (
	"slices"

	lua "github.com/yuin/gopher-lua"

	"houserules/core"
)

// assemble checks the declarations against each other and builds the Spec.
func (ld *loading) assemble() (*core.Spec, error) {
	spec := ld.rt.spec
	ld.markTwins()
	asleep := func(d *declaration) bool { return slices.Contains(ld.stack.Asleep, d.id()) }
	ld.decls, ld.edits = slices.DeleteFunc(ld.decls, asleep), slices.DeleteFunc(ld.edits, asleep)
	ld.declsByName = map[string][]*declaration{}
	for _, d := range ld.decls {
		ld.declsByName[d.name] = append(ld.declsByName[d.name], d)
	}
	spec.Actions = core.Builtins()

	for _, pass := range ld.passes() {
		for _, d := range pass.over() {
			if d.problem == "" {
				pass.do(d)
			}
			if err := d.err(); err != nil {
				return nil, err
			}
		}
	}
	if len(spec.Cards) == 0 {
		return nil, ld.units[0].fault(0, `a game needs cards, as in: cards { value = range(1, 10), face = "{value}" }`)
	}
	if err := ld.freeze(); err != nil {
		return nil, err
	}
	for _, u := range ld.units {
		spec.Files = append(spec.Files, u.File)
		for _, path := range u.Paths {
			spec.Amends = spec.Amends || slices.Contains(path.Names[1:], "amend")
		}
	}
	spec.DependsOnProcessor = ld.dependsOnProcessor()
	if len(ld.sheets) > 0 {
		spec.FindLostField = ld.findLostField
	}
	spec.Doubts, spec.Interpreter = ld.doubts(), ld.rt
	return spec, nil
}

// markTwins marks the declarations that would share an id, because a user's file
// and a shipped one have the same name and both declare it. The user's keeps the
// id, and the shipped one's starts with its file's key.
func (ld *loading) markTwins() {
	for _, shipped := range ld.decls {
		if !shipped.owner.Yields || shipped.name == "" {
			continue
		}
		for _, own := range ld.decls {
			if own.name == shipped.name && own.owner.Name == shipped.owner.Name && own.owner != shipped.owner {
				own.hasTwin, shipped.hasTwin = true, true
			}
		}
	}
}

// pass is one stage of assembly. over is called when its time comes, because an
// earlier pass may remove declarations.
type pass struct {
	over func() []*declaration
	do   func(*declaration)
}

// passes lists the stages in order. Each may refer to what earlier ones assembled.
func (ld *loading) passes() []pass {
	all := func() []*declaration { return slices.Concat(ld.decls, ld.edits) }
	decls := func() []*declaration { return ld.decls }
	edits := func() []*declaration { return ld.edits }
	ofKind := func(kinds ...string) func() []*declaration {
		return func() []*declaration { return ld.ofKind(kinds...) }
	}
	return []pass{
		{all, ld.countItems},
		{decls, ld.checkDeclaration},
		{edits, ld.edit},
		{ofKind("pile"), ld.assemblePile},
		{ofKind("cards"), ld.assembleCards},
		{ofKind("setting"), ld.assembleSetting},
		{edits, ld.assembleSet},
		{ofKind("var"), ld.assembleVar},
		{ofKind("event"), ld.assembleEvent},
		{ofKind("action"), ld.assembleAction},
		{ofKind("look"), ld.assembleLook},
		{ofKind("phase"), ld.assemblePhase},
		{ofKind("rule", "phase"), ld.assembleRule},
		{ofKind("rule"), ld.assembleWaivers},
		{ofKind("status"), ld.assembleStatus},
		{ofKind("figure"), ld.assembleFigure},
		{ofKind("bot"), ld.assembleBot},
		{func() []*declaration { return ld.phraseDecls }, ld.assemblePhrase},
	}
}

// freeze makes read-only all Lua data that a rule can reach.
func (ld *loading) freeze() error {
	roots := ld.toFreeze
	for _, u := range ld.units {
		roots = append(roots, u.exports)
	}
	for _, d := range ld.decls {
		for _, key := range d.order {
			roots = append(roots, d.values[key])
		}
	}
	return ld.located(ld.rt.vm.Freeze(roots...))
}

// countItems counts the items in a declaration's lists against their limit,
// which bounds the work of assembly.
func (ld *loading) countItems(d *declaration) {
	for _, v := range d.values {
		if list, ok := v.(*lua.LTable); ok {
			ld.items += list.Len()
		}
	}
	if problem := ld.overspent(); problem != "" {
		d.fail("", "%s", problem)
	}
}

// checkDeclaration looks for unknown keys, and for a name that is taken.
func (ld *loading) checkDeclaration(d *declaration) {
	if d.kind == "cards" || d.kind == "look" {
		return
	}
	d.allow(declarationKeys[d.kind])
	for _, other := range ld.declsByName[d.name] {
		if other == d {
			return
		}
		sameKind := other.kind == d.kind || isRule(other) && isRule(d)
		if sameKind && other.owner == d.owner {
			d.fail("", "there is already %s %q, on line %d", article(other.kind), d.name, other.site.line)
		}
	}
}

func isRule(d *declaration) bool { return d.kind == "rule" || d.kind == "phase" }

// claim takes d's name among piles or actions, and fails if another file has it.
// Players type these names without a file's name, so each must be unique.
func (ld *loading) claim(d *declaration, kinds ...string) {
	for _, other := range ld.declsByName[d.name] {
		if other == d {
			return
		}
		if other.name == d.name && !other.removed && slices.Contains(kinds, other.kind) {
			d.fail("", `%s clashes with the %s %s (%s). Rename it, or change that one with: replace "%s" { ... }`,
				d.id(), other.kind, other.id(), other.site.unit.place(other.site.line), other.id())
		}
	}
}

// editable lists the kinds of declaration that can be replaced or removed.
var editable = []string{"rule", "status", "setting", "action", "pile", "var", "bot", "phase", "figure"}

// edit applies a replace, a remove, an off or an on.
func (ld *loading) edit(e *declaration) {
	if e.kind == "set" {
		return
	}
	if e.kind == "off" || e.kind == "on" {
		if target := ld.find(e, "", e.name, "rule", "phase"); target != nil {
			target.off = e.kind == "off"
		}
		return
	}
	target := ld.find(e, "", e.name, editable...)
	if target == nil {
		return
	}
	if first := target.changedBy; first != nil && ld.conflict(first, e) {
		e.fail("", "%s and %s (%s) both change %s, and only one can", e.owner.Name, first.owner.Name, first.site.unit.place(first.site.line), target.id())
		return
	}
	target.changedBy, target.removed = e, e.kind == "remove"
	if target.removed {
		return
	}
	e.what = article(target.kind)
	e.allow(declarationKeys[target.kind])
	// If the replacement gives any of these, the rule loses the ones that it had.
	hooks := []string{"check", "effect", "after"}
	if slices.ContainsFunc(hooks, e.has) {
		for _, key := range hooks {
			delete(target.values, key)
		}
		target.order = slices.DeleteFunc(target.order, func(key string) bool { return !target.has(key) })
	}
	for _, key := range e.order {
		target.put(key, e.values[key])
	}
	target.origin, target.site = e.owner, e.site
}

// conflict reports whether two edits of one declaration cannot both be made.
func (ld *loading) conflict(first, second *declaration) bool {
	bothRemove := first.kind == "remove" && second.kind == "remove"
	// A file that brings another knows what that one did, and may overrule it.
	overrules := ld.brings(second.owner, first.owner)
	return !bothRemove && !overrules
}
