package core

// cardIndex holds, for each field that has been asked about, the cards that have each value.
type cardIndex map[string]map[Value]CardSet

// CardsWith gives those of among whose field has any of the values. The field may be "face".
func (r *Rules) CardsWith(among CardSet, field string, values []Value) CardSet {
	byValue, ok := r.cardIndex[field]
	if !ok {
		byValue = map[Value]CardSet{}
		for c, card := range r.Cards {
			value := card.Field(field)
			byValue[value] = byValue[value].With(Card(c))
		}
		r.cardIndex[field] = byValue
	}
	var cards CardSet
	for _, value := range values {
		cards = cards.or(byValue[value])
	}
	return cards.and(among)
}

// Field gives the value of one of the card's fields, or its face for "face".
func (c *CardDecl) Field(name string) Value {
	if name == "face" {
		return Word(c.Face)
	}
	return c.Fields[name]
}
