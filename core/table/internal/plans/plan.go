// Package plans turns scripts into rules. A [Plan] says which scripts, settings
// and seats make up a table's rules, [Files] fetches the scripts, and a
// [Builder] loads them.
package plans

import (
	"cmp"
	"fmt"
	"hash/maphash"
	"maps"
	"slices"
	"strings"

	"houserules/core"
	"houserules/core/journal"
)

// Plan is all that it takes to build the rules in force. An amendment makes a
// changed copy, so every moment keeps the plan that it had.
type Plan struct {
	Game     string
	House    []string // in stack order
	Typed    string
	Asleep   []string               // house rules and typed rules' ids that do not fit this game
	Sources  map[string]core.Source // by key: every file read so far
	Aliases  map[string]string      // by name: the key of the file that it stands for, if that differs
	Settings map[string]core.Value  // by id
	Switches map[string]bool        // by id
	Seats    []journal.Seat
	// MarkedSecret has the ids of the rules that a swap found marked secret.
	// One that is asleep is not loaded, so nothing else says so.
	MarkedSecret []string
}

// Pair is the true plan, and what the players believe it to be. They are the
// same pointer while no change is secret.
type Pair struct{ Plan, Public *Plan }

// Known gives the pair for a plan that everyone knows.
func Known(p *Plan) Pair { return Pair{p, p} }

// Clone gives a copy that can be changed.
func (p *Plan) Clone() *Plan {
	c := *p
	c.House, c.Asleep, c.Seats = slices.Clone(p.House), slices.Clone(p.Asleep), slices.Clone(p.Seats)
	c.Sources, c.Aliases = maps.Clone(p.Sources), maps.Clone(p.Aliases)
	c.Settings, c.Switches = maps.Clone(p.Settings), maps.Clone(p.Switches)
	return &c
}

// KeyOf gives the key of the file that a person or a user's script means by a name.
func (p *Plan) KeyOf(name string) string { return cmp.Or(p.Aliases[name], name) }

// Source gives the file that a person or a user's script means by a name.
func (p *Plan) Source(name string) (core.Source, bool) {
	source, ok := p.Sources[p.KeyOf(name)]
	return source, ok
}

// Hold keeps a file, and makes its name stand for it.
func (p *Plan) Hold(source core.Source) {
	if source.Path != "" && source != p.Sources[source.Key()] {
		p.forgetSheets(source.Name) // they may be another folder's
	}
	p.Sources[source.Key()] = source
	delete(p.Aliases, source.Name)
	if source.Yields {
		p.Aliases[source.Name] = source.Key()
	}
}

// roots gives the scripts to load, in order. They bring the others.
func (p *Plan) roots() []core.Source {
	roots := []core.Source{p.Sources[p.KeyOf(p.Game)]}
	for _, name := range p.House {
		if !slices.Contains(p.Asleep, name) {
			roots = append(roots, p.Sources[p.KeyOf(name)])
		}
	}
	if p.Typed != "" && !slices.Contains(p.Asleep, core.TypedFile) {
		roots = append(roots, core.Source{Name: core.TypedFile, Text: p.Typed})
	}
	return roots
}

// Forget drops the settings and switches of a file or a rule that has gone.
func (p *Plan) Forget(id string) {
	gone := func(key string) bool { return key == id || strings.HasPrefix(key, id+".") }
	maps.DeleteFunc(p.Settings, func(key string, _ core.Value) bool { return gone(key) })
	maps.DeleteFunc(p.Switches, func(key string, _ bool) bool { return gone(key) })
	p.Asleep = slices.DeleteFunc(p.Asleep, gone)
}

// HasSecretAsleep reports whether a rule that is marked secret is asleep.
func (p *Plan) HasSecretAsleep() bool {
	return slices.ContainsFunc(p.MarkedSecret, func(id string) bool { return slices.Contains(p.Asleep, id) })
}

// Rename moves what the plan says of a rule to its new id.
func (p *Plan) Rename(id, newID string) {
	if on, switched := p.Switches[id]; switched {
		p.Switches[newID] = on
	}
	if slices.Contains(p.Asleep, id) {
		p.Asleep = append(p.Asleep, newID)
	}
	p.Forget(id)
}

// KeepInForce makes a house rule of a file that another brought.
func (p *Plan) KeepInForce(file core.Source) {
	held, ok := p.Sources[file.Key()]
	if !ok {
		return
	}
	name := held.Key() // if a user's file has its name
	if namesake, taken := p.Source(held.Name); !taken || namesake == held {
		name = held.Name
		p.Hold(held)
	}
	if !slices.Contains(p.House, name) {
		p.House = append(p.House, name)
	}
}

// IsAsShipped reports whether a plan is just a shipped game, with nothing changed.
func (p *Plan) IsAsShipped() bool {
	for _, source := range p.Sources {
		if !source.Shipped {
			return false
		}
	}
	return len(p.House)+len(p.Typed)+len(p.Settings)+len(p.Switches) == 0
}

// Library finds the files that the plan holds, and leaves the others to outer.
func (p *Plan) Library(outer core.Library) core.Library {
	return func(ref string, from core.Source) (core.Source, error) {
		if file, isSheet := strings.CutPrefix(ref, core.SheetPrefix); isSheet {
			if held, ok := p.heldSheet(file, from); ok {
				return held, nil
			}
			return outer(ref, from)
		}
		if key, wanted := shippedKey(ref, from); wanted {
			if held, ok := p.Sources[key]; ok {
				return held, nil
			}
			if source, err := outer(ref, from); err == nil && source.Yields {
				return source, nil
			}
		}
		if held, ok := p.Source(ref); ok {
			return held, nil
		}
		if held, ok := p.Source(core.NameOf(ref)); ok && from.Name != "" {
			return held, nil
		}
		return outer(ref, from)
	}
}

var stackSeed = maphash.MakeSeed()

// stackKey sums up all that loading a plan can depend on.
func (p *Plan) stackKey() uint64 {
	var h maphash.Hash
	h.SetSeed(stackSeed)
	fmt.Fprintf(&h, "%q %q %q %q %d ", p.Game, p.House, p.Asleep, p.Aliases, maphash.String(stackSeed, p.Typed))
	for _, name := range slices.Sorted(maps.Keys(p.Sources)) {
		source := p.Sources[name]
		fmt.Fprintf(&h, "%q %q %d ", name, source.Path, maphash.String(stackSeed, source.Text))
	}
	return h.Sum64()
}

// Without removes a name from a list, in place.
func Without(names []string, name string) []string {
	return slices.DeleteFunc(names, func(n string) bool { return n == name })
}

// InForce reports whether the file with just that key is loaded.
func InForce(spec *core.Spec, key string) bool {
	file, ok := spec.File(key)
	return ok && file.Key() == key || spec.HasSheet(key)
}
