// Package meaning knows what the names in a script stand for, without running it.
// Warnings and one-line rules both depend on that.
package meaning

import (
	"slices"

	"houserules/core"
)

// Dictionary holds the names that one stack of scripts can use.
type Dictionary struct {
	Spec                      *core.Spec
	Game, Seats, Piles, Cards *Class

	IsFile func(name string) bool
	// IsGlobal reports whether a rule's functions have a use for a global of a
	// name. IsOldGlobal counts only those of the first release.
	IsGlobal, IsOldGlobal func(name string) bool

	knownWords map[string][]string // the answers of FieldWords
}

// Classes lists the classes that scripts can declare members of.
func (d *Dictionary) Classes() []*Class { return []*Class{d.Game, d.Seats, d.Piles, d.Cards} }

// ClassNamed finds a class by its name in code, or gives nil.
func (d *Dictionary) ClassNamed(name string) *Class {
	classes := d.Classes()
	if i := slices.IndexFunc(classes, func(c *Class) bool { return c.Name == name }); i >= 0 {
		return classes[i]
	}
	return nil
}

// IsDeclared reports whether any script has a pile, setting, variable or field of a name.
func (d *Dictionary) IsDeclared(name string) bool {
	return slices.ContainsFunc(d.Classes(), func(c *Class) bool { return c.Members[name] != nil })
}
