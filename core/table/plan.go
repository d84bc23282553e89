package table

import (
	"cmp"
	"fmt"
	"hash/maphash"
	"maps"
	"slices"

	"houserules/core"
	"houserules/core/journal"
)

// plan is all that it takes to build the rules in force. An amendment makes a
// changed copy, so every moment keeps the plan that it had.
type plan struct {
	game     string
	house    []string // in stack order
	typed    string
	asleep   []string               // house rules and typed rules' ids that do not fit this game
	sources  map[string]core.Source // by key: every file read so far
	aliases  map[string]string      // by name: the key of the file that it stands for, if that differs
	settings map[string]core.Value  // by id
	switches map[string]bool        // by id
	seats    []journal.Seat
}

func (p *plan) clone() *plan {
	c := *p
	c.house, c.asleep, c.seats = slices.Clone(p.house), slices.Clone(p.asleep), slices.Clone(p.seats)
	c.sources, c.aliases = maps.Clone(p.sources), maps.Clone(p.aliases)
	c.settings, c.switches = maps.Clone(p.settings), maps.Clone(p.switches)
	return &c
}

// keyOf gives the key of the file that a person or a user's script means by a name.
func (p *plan) keyOf(name string) string { return cmp.Or(p.aliases[name], name) }

// source gives the file that a person or a user's script means by a name.
func (p *plan) source(name string) (core.Source, bool) {
	source, ok := p.sources[p.keyOf(name)]
	return source, ok
}

// hold keeps a file, and makes its name stand for it.
func (p *plan) hold(source core.Source) {
	p.sources[source.Key()] = source
	delete(p.aliases, source.Name)
	if source.Yields {
		p.aliases[source.Name] = source.Key()
	}
}

func (p *plan) roots() []core.Source {
	roots := []core.Source{p.sources[p.keyOf(p.game)]}
	for _, name := range p.house {
		if !slices.Contains(p.asleep, name) {
			roots = append(roots, p.sources[p.keyOf(name)])
		}
	}
	if p.typed != "" && !slices.Contains(p.asleep, core.TypedFile) {
		roots = append(roots, core.Source{Name: core.TypedFile, Text: p.typed})
	}
	return roots
}

// builds keeps the last few stacks that were loaded and laid out. Loaded
// scripts are frozen, so using one again is the same as loading it afresh.
type builds struct {
	specs     recent[uint64, *core.Spec]    // by stackKey
	byOptions recent[string, *core.Rules]   // so that equal plans share their rules
	byPlans   recent[[2]*plan, *core.Rules] // the true plan and the public one
}

var stackSeed = maphash.MakeSeed()

// stackKey sums up all that loading a plan can depend on.
func (p *plan) stackKey() uint64 {
	var h maphash.Hash
	h.SetSeed(stackSeed)
	fmt.Fprintf(&h, "%q %q %q %q %d ", p.game, p.house, p.asleep, p.aliases, maphash.String(stackSeed, p.typed))
	for _, name := range slices.Sorted(maps.Keys(p.sources)) {
		source := p.sources[name]
		fmt.Fprintf(&h, "%q %q %d ", name, source.Path, maphash.String(stackSeed, source.Text))
	}
	return h.Sum64()
}

// load runs a plan's scripts. The files that they bring are added to it.
func (t *Table) load(p *plan) (*core.Spec, error) {
	if spec, ok := t.specs.get(p.stackKey()); ok {
		return spec, nil
	}
	library := func(ref string, from core.Source) (core.Source, error) { return t.bring(p, ref, from) }
	spec, err := t.language.Load(core.Stack{Sources: p.roots(), Library: library, Asleep: p.asleep, Legacy: core.LegacyOf(t.header.OlderFormat)})
	if err != nil {
		return nil, t.withoutContents(err, p)
	}
	t.specs.put(p.stackKey(), spec)
	return spec, nil
}

// build gives the rules of a plan, of which the players know only public.
func (t *Table) build(p, public *plan) (*core.Rules, error) {
	spec, err := t.load(p)
	if err != nil {
		return nil, err
	}
	o := core.Options{
		Host: t.header.Host, HostIsBot: t.header.HostBot, Uncached: t.uncached, Legacy: core.LegacyOf(t.header.OlderFormat),
		Settings: map[string]core.Value{}, Switches: p.switches,
	}
	for _, seat := range p.seats {
		o.Seats = append(o.Seats, seat.Name)
	}
	// A reload may have given a setting another type or range.
	for _, s := range spec.Settings {
		if value, ok := p.settings[s.ID()]; ok && suits(spec, s, value) {
			o.Settings[s.ID()] = value
		}
	}
	if public != p {
		if o.Public, err = t.build(public, public); err != nil {
			return nil, err
		}
	}
	key := fmt.Sprintf("%p %p %q %v %v", spec, o.Public, o.Seats, o.Settings, o.Switches)
	if rules, ok := t.byOptions.get(key); ok {
		return rules, nil
	}
	rules, err := core.NewRules(spec, o)
	if err == nil {
		t.byOptions.put(key, rules)
	}
	return rules, err
}

// rulesOf gives the rules of a moment, which have been built before.
func (t *Table) rulesOf(m *moment) *core.Rules { return t.rebuild(m.plan, m.public) }

func (t *Table) rebuild(p, public *plan) *core.Rules {
	key := [2]*plan{p, public}
	if rules, ok := t.byPlans.get(key); ok {
		return rules
	}
	rules, err := t.build(p, public)
	if err != nil {
		panic(fmt.Sprintf("rules that loaded once did not load again: %v", err))
	}
	t.byPlans.put(key, rules)
	return rules
}
