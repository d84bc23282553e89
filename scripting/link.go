package scripting

import (
	"slices"

	lua "github.com/yuin/gopher-lua"

	"houserules/core"
)

// link checks the declarations against each other and builds the Spec.
func (ld *loading) link() (*core.Spec, error) {
	spec := ld.rt.spec
	ld.markTwins()
	asleep := func(d *declaration) bool { return slices.Contains(ld.stack.Asleep, d.id()) }
	ld.decls, ld.edits = slices.DeleteFunc(ld.decls, asleep), slices.DeleteFunc(ld.edits, asleep)
	spec.Actions = core.Builtins()

	for _, stage := range []struct {
		decls func() []*declaration
		do    func(*declaration)
	}{
		{func() []*declaration { return slices.Concat(ld.decls, ld.edits) }, ld.weigh},
		{func() []*declaration { return ld.decls }, ld.checkDeclaration},
		{func() []*declaration { return ld.edits }, ld.edit},
		{ld.kind("pile"), ld.linkPile},
		{ld.kind("cards"), ld.linkCards},
		{ld.kind("setting"), ld.linkSetting},
		{func() []*declaration { return ld.edits }, ld.linkSet},
		{ld.kind("var"), ld.linkVar},
		{ld.kind("event"), ld.linkEvent},
		{ld.kind("action"), ld.linkAction},
		{ld.kind("rule"), ld.linkRule},
		{ld.kind("rule"), ld.linkWaivers},
		{ld.kind("status"), ld.linkStatus},
		{ld.kind("bot"), ld.linkBot},
	} {
		for _, d := range stage.decls() {
			if d.problem == "" {
				stage.do(d)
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
		for _, path := range u.paths {
			spec.Amends = spec.Amends || slices.Contains(path.Names[1:], "amend")
		}
	}
	spec.DependsOnProcessor = ld.dependsOnProcessor()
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

func (ld *loading) kind(kind string) func() []*declaration {
	return func() []*declaration { return ld.live(kind) }
}

func (ld *loading) freeze() error {
	roots := ld.envs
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

// weigh counts a declaration's lists, which bounds the work of linking them.
func (ld *loading) weigh(d *declaration) {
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
	if d.kind == "cards" {
		return
	}
	d.allow(declarationKeys[d.kind])
	for _, other := range ld.decls {
		if other == d {
			return
		}
		if other.name == d.name && other.kind == d.kind && other.owner == d.owner {
			d.fail("", "there is already %s %q, on line %d", article(d.kind), d.name, other.site.line)
		}
	}
}

// claim objects if another file already has a pile or action of d's name.
// Players type these names, so no file name can tell them apart.
func (ld *loading) claim(d *declaration, kinds ...string) {
	for _, other := range ld.decls {
		if other == d {
			return
		}
		if other.name == d.name && !other.removed && slices.Contains(kinds, other.kind) {
			d.fail("", `%s clashes with the %s %s (%s). Rename it, or change that one with: replace "%s" { ... }`,
				d.id(), other.kind, other.id(), other.site.unit.place(other.site.line), other.id())
		}
	}
}

var editable = []string{"rule", "status", "setting", "action", "pile", "var", "bot"}

// edit applies a replace, a remove, an off or an on.
func (ld *loading) edit(e *declaration) {
	if e.kind == "set" {
		return
	}
	if e.kind == "off" || e.kind == "on" {
		if target := ld.find(e, "", e.name, "rule"); target != nil {
			target.off = e.kind == "off"
		}
		return
	}
	target := ld.find(e, "", e.name, editable...)
	if target == nil {
		return
	}
	// A file that brings another knows what that one did, and may overrule it.
	if first := target.replaced; first != nil && !ld.brings(e.owner, first.owner) && (first.kind == "replace" || e.kind == "replace") {
		e.fail("", "%s and %s (%s) both change %s, and only one can", e.owner.Name, first.owner.Name, first.site.unit.place(first.site.line), target.id())
		return
	}
	target.replaced, target.removed = e, e.kind == "remove"
	if target.removed {
		return
	}
	e.what = article(target.kind)
	e.allow(declarationKeys[target.kind])
	// A new check or effect is the whole of what the rule does.
	if doing := []string{"check", "effect", "after"}; slices.ContainsFunc(doing, e.has) {
		for _, key := range doing {
			delete(target.values, key)
		}
		target.order = slices.DeleteFunc(target.order, func(key string) bool { return !target.has(key) })
	}
	for _, key := range e.order {
		target.put(key, e.values[key])
	}
	target.origin, target.site = e.owner, e.site
}
