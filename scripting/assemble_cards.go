package scripting

import (
	"maps"
	"regexp"
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"houserules/core"
	"houserules/core/text"
	"houserules/scripting/internal/sandbox"
	"houserules/scripting/internal/wording"
)

// cardKeys are the keys of `cards` that are not fields of the cards.
var cardKeys = []string{"face", "short", "ink", "copies", "per", "home"}

const (
	maxFace   = 40
	maxFields = 30
)

// assembleCards adds a card for each combination of the fields that are lists.
func (ld *loading) assembleCards(d *declaration) {
	if d.sheet != nil {
		ld.assembleSheet(d)
		return
	}
	if !d.has("face") {
		d.fail("", `cards need a face, as in: face = "{color}-{number}"`)
	}
	var fields []string
	for _, key := range d.order {
		if slices.Contains(cardKeys, key) {
			continue
		}
		// Any other key is a field, so a misspelt "copies" would pass unnoticed.
		if len(key) > 4 && text.Suggest(key, []string{"copies"}) != "" {
			d.fail(key, `cards have no %q. Did you mean "copies"?`, key)
		}
		fields = append(fields, key)
		ld.rt.cards.addField(d, key)
	}
	if len(fields) > maxFields {
		d.fail("", "too many fields: the limit is %d", maxFields)
		return
	}
	// Functions come last, so that they can read the other fields.
	slices.SortStableFunc(fields, func(a, b string) int { return fieldOrder(d.values[a]) - fieldOrder(d.values[b]) })
	ld.combine(d, fields, map[string]core.Value{})
}

func fieldOrder(v lua.LValue) int {
	if v.Type() == lua.LTFunction {
		return 1
	}
	return 0
}

// combine tries each value of the first field in rest, and adds a card when no field is left.
func (ld *loading) combine(d *declaration, rest []string, fields map[string]core.Value) {
	if len(rest) == 0 {
		ld.addCard(d, maps.Clone(fields))
		return
	}
	key := rest[0]
	values := listOrOne(ld.forCard(d, key, fields))
	if len(values) == 0 {
		d.fail(key, "%s is an empty list, which would make no cards", key)
	}
	for _, v := range values {
		if d.problem != "" {
			return
		}
		fields[key] = d.constant(key, v)
		ld.combine(d, rest[1:], fields)
	}
	delete(fields, key)
}

// forCard gives a key's value for one card. If the key holds a function, that is
// called with the fields that the card has so far.
func (ld *loading) forCard(d *declaration, key string, fields map[string]core.Value) lua.LValue {
	v := d.values[key]
	if _, ok := v.(*lua.LFunction); !ok {
		return v
	}
	card := ld.rt.vm.State().CreateTable(0, len(fields))
	for _, name := range slices.Sorted(maps.Keys(fields)) {
		card.RawSetString(name, ld.rt.plain(fields[name]))
	}
	return ld.computed(d, key, v, card)
}

func (ld *loading) addCard(d *declaration, fields map[string]core.Value) {
	face := ld.cardText(d, "face", fields)
	if face == "" || len(face) > maxFace || strings.ContainsAny(face, " ,;") {
		d.fail("face", "a face must be one word of up to %d letters, such as red-5, not %q", maxFace, face)
	}
	card, copies := ld.newCard(d, fields), 1
	card.Face = face
	if d.has("copies") {
		copies, _ = wholeNumber(ld.forCard(d, "copies", fields))
		if copies < 1 {
			d.fail("copies", "copies must be a whole number from 1: the limit is %d cards", core.MaxCards)
			return
		}
	}
	ld.addCopies(d, card, copies)
}

// newCard gives the card that has some fields, but for its face.
func (ld *loading) newCard(d *declaration, fields map[string]core.Value) core.CardDecl {
	card := core.CardDecl{
		Ink:     ld.cardText(d, "ink", fields),
		Fields:  fields,
		PerSeat: choice(d.keys, "per", perSeatOptions),
		Home:    d.text("home"),
	}
	if spellings := ld.spellings(d, fields); len(spellings) > 0 {
		card.Short, card.Spellings = spellings[0], spellings[1:]
	}
	if card.Home != "" {
		ld.find(d, "home", card.Home, "pile")
	}
	if d.owner.Kind == core.HouseFile {
		card.Extra = d.owner.Name
	}
	return card
}

func (ld *loading) addCopies(d *declaration, card core.CardDecl, copies int) {
	spec := ld.rt.spec
	if len(spec.Cards)+copies > core.MaxCards {
		d.fail("copies", "too many cards: the limit is %d", core.MaxCards)
		return
	}
	spec.Cards = append(spec.Cards, slices.Repeat([]core.CardDecl{card}, copies)...)
	ld.cardFiles = append(ld.cardFiles, slices.Repeat([]*unit{d.site.unit}, copies)...)
}

// spellings reads `short`, which is one way to type a card or a list of ways.
func (ld *loading) spellings(d *declaration, fields map[string]core.Value) (spellings []string) {
	short := ld.forCard(d, "short", fields)
	list, ok := short.(*lua.LTable)
	if !ok {
		return []string{ld.fillIn(d, "short", short, fields)}
	}
	// A list may have holes: { "{rank}{suit:1}", NICKNAME[rank], "{rank} {suit}" }.
	for key, item := list.Next(lua.LNil); key != lua.LNil; key, item = list.Next(key) {
		if key.Type() != lua.LTNumber {
			d.fail("short", `short must be a text or a list of texts, as in: short = { "r{number}", "{number} red" }`)
		}
		ld.items++
		if problem := ld.overspent(); problem != "" {
			d.fail("short", "%s", problem)
			return nil
		}
		if item == lua.LFalse {
			continue
		}
		spelling := strings.Join(strings.Fields(ld.fillIn(d, "short", item, fields)), " ")
		if strings.ContainsAny(spelling, ",;") {
			d.fail("short", "%q cannot be typed as a card, since commas and semicolons separate cards", spelling)
		}
		if spelling != "" {
			spellings = append(spellings, spelling)
		}
	}
	return spellings
}

// cardText gives a key's text for one card.
func (ld *loading) cardText(d *declaration, key string, fields map[string]core.Value) string {
	return ld.fillIn(d, key, ld.forCard(d, key, fields), fields)
}

// placeholder matches {field}, and {field:2} for its first two letters.
var placeholder = regexp.MustCompile(`\{([^{}:]+)(:[1-9])?\}`)

// fillIn puts a card's fields in place of the placeholders of a text.
func (ld *loading) fillIn(d *declaration, key string, v lua.LValue, fields map[string]core.Value) string {
	if v == nil || v == lua.LNil {
		return ""
	}
	if !lua.LVCanConvToString(v) || len(sandbox.ToString(v)) > core.MaxWord {
		d.fail(key, "%s must be a short text in quotes, not %s", key, describe(v))
		return ""
	}
	var filled strings.Builder
	template, done := sandbox.ToString(v), 0
	for _, at := range ld.placeholdersIn(template) {
		name := template[at[2]:at[3]]
		value, ok := fields[name]
		switch {
		case ok:
		case ld.isColumn(name):
			value = core.Word("") // its cell is empty
		case len(ld.sheets) > 0:
			d.fail(key, "these cards have no %q, and no sheet has a column of that name.%s", name, wording.Hint(name, slices.Sorted(maps.Keys(fields))))
		default:
			d.fail(key, "these cards have no %q.%s", name, wording.Hint(name, slices.Sorted(maps.Keys(fields))))
		}
		word := sandbox.ToString(ld.rt.plain(value))
		if at[4] >= 0 {
			letters := []rune(word)
			word = string(letters[:min(len(letters), int(template[at[5]-1]-'0'))])
		}
		filled.WriteString(template[done:at[0]])
		filled.WriteString(word)
		done = at[1]
	}
	filled.WriteString(template[done:])
	return text.Line(filled.String())
}

// placeholdersIn finds the matches of [placeholder] in a text. It remembers them,
// since many cards share each text.
func (ld *loading) placeholdersIn(template string) [][]int {
	found, ok := ld.placeholders[template]
	if !ok {
		found = placeholder.FindAllStringSubmatchIndex(template, -1)
		ld.placeholders[template] = found
	}
	return found
}
