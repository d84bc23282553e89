package meaning

import (
	"slices"

	"houserules/core"
	"houserules/scripting/internal/tokens"
)

// FieldValues lists the values that a card field holds, in deck order.
func (d *Dictionary) FieldValues(field string) (values []core.Value) {
	for _, card := range d.Spec.Cards {
		v := card.Fields[field]
		if !v.IsNil() && !slices.Contains(values, v) {
			values = append(values, v)
		}
	}
	return values
}

// FieldWords lists the texts that a card field holds, or with "" that any field does.
func (d *Dictionary) FieldWords(field string) (words []string) {
	if known, ok := d.knownWords[field]; ok {
		return slices.Clone(known)
	}
	for _, card := range d.Spec.Cards {
		for name, v := range card.Fields {
			if v.Kind() == core.KindWord && (field == "" || name == field) {
				words = append(words, v.Word())
			}
		}
	}
	slices.Sort(words)
	words = slices.Compact(words)
	if d.knownWords == nil {
		d.knownWords = map[string][]string{}
	}
	d.knownWords[field] = slices.Clone(words)
	return words
}

// OnlyCardsHave reports whether a name is a field of cards, and of nothing else.
func (d *Dictionary) OnlyCardsHave(name string) bool {
	elsewhere := slices.ContainsFunc(d.Classes(), func(c *Class) bool {
		return c != d.Cards && (c.Members[name] != nil || c.IsBuiltin(name))
	})
	return d.IsCardField(name) && !elsewhere
}

// IsCardField reports whether cards have a field of a name, counting their face.
func (d *Dictionary) IsCardField(name string) bool { return name == "face" || d.Cards.HasField(name) }

var filterMethods = []string{"has", "how_many", "find", "all"}

// IsFilter reports whether the value that starts at i is where a method takes a filter.
func IsFilter(code []tokens.Token, i int) bool {
	if tokens.At(code, i-1).Is(",") {
		return tokens.At(code, i-4).Is("can") // seat:can("play", FILTER)
	}
	if tokens.At(code, i-1).Is("(") {
		i--
	}
	return tokens.At(code, i-1).Is(filterMethods...) && tokens.At(code, i-2).Is(".", ":")
}
