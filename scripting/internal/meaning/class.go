package meaning

import (
	"maps"
	"slices"
	"strings"

	"houserules/core"
	"houserules/scripting/internal/tokens"
	"houserules/scripting/internal/wording"
)

// Class is the names of one kind of object: the table, a seat, a pile or a card.
type Class struct {
	What, Name string // in a sentence and in code: "a card" and "card"

	Fields   map[string]Meaning // the built-in ones
	Methods  []string
	Yielding []string            // the built-ins that give way to a user's name
	Members  map[string][]Member // what scripts declared, by name and by id

	Dictionary *Dictionary // the one that it is part of
}

// Member is a pile, setting, variable or constant field that a script declared.
type Member struct {
	Kind  MemberKind
	Index int // in the Spec's list of that kind
	Owner *core.File
	// GivesWay lets a user's member of the same name come first.
	GivesWay bool
}

// MemberKind says what a [Member] is.
type MemberKind uint8

// The kinds of member.
const (
	FieldMember MemberKind = iota
	PileMember
	SettingMember
	VarMember
	SlotsMember // the list of a layout's piles; its Index is that of the first
)

// IsMethod reports whether a name is that of a built-in method.
func (c *Class) IsMethod(name string) bool { return slices.Contains(c.Methods, name) }

// IsBuiltin reports whether a name is that of a built-in field or method.
func (c *Class) IsBuiltin(name string) bool {
	_, isField := c.Fields[name]
	return isField || c.IsMethod(name)
}

// Builtins lists the built-in fields, and then the methods.
func (c *Class) Builtins() []string {
	return slices.Concat(slices.Sorted(maps.Keys(c.Fields)), c.Methods)
}

// HasField reports whether a script declared a constant field of a name.
func (c *Class) HasField(name string) bool {
	return slices.ContainsFunc(c.Members[name], func(m Member) bool { return m.Kind == FieldMember })
}

// Declared lists the short names that scripts gave the class.
func (c *Class) Declared() []string {
	return slices.DeleteFunc(slices.Sorted(maps.Keys(c.Members)), func(name string) bool { return strings.Contains(name, ".") })
}

// MayYield reports whether a name is that of a built-in that gives way to a user's name.
func (c *Class) MayYield(key string) bool { return slices.Contains(c.Yielding, key) }

// BuiltinYields reports whether a script has taken the name of a built-in that
// yields, for a declaration or for a file.
func (c *Class) BuiltinYields(key string) bool {
	return c.MayYield(key) && (c.Members[key] != nil || c.Dictionary.IsFile(key))
}

// Unknown gives the message for a name that the class lacks.
func (c *Class) Unknown(key string) string {
	known := slices.Concat(c.Declared(), c.Builtins())
	message := c.What + " has no " + tokens.Quote(key) + "."
	if c == c.Dictionary.Cards {
		return message + wording.Hint(key, known)
	}
	for _, other := range c.Dictionary.Classes() {
		if other != c && (other.Members[key] != nil || other.IsBuiltin(key)) {
			return message + " Did you mean " + other.Name + "." + key + "?"
		}
	}
	return message + wording.Hint(key, known)
}
