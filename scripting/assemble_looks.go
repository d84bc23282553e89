package scripting

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"houserules/core"
	"houserules/core/text"
)

var (
	cardLookKeys = []string{"where", "title", "symbol", "color", "style", "caption", "print", "corner"}
	paperKeys    = []string{"print", "corner"}
	pileLookKeys = []string{"pile", "where", "title", "symbol", "color", "style", "place", "tap"}
)

// The words that a look may use. The page in the browser has a drawing or a color for each.
var (
	lookSymbols = strings.Fields(`club diamond heart spade circle square triangle star moon sun drop leaf flame bolt
		crown shield sword coin flag skip reverse cards wild up down scroll`)
	lookColors = strings.Fields("red green yellow blue magenta cyan purple orange brown gray black")
	cardStyles = []string{"plain", "solid", "pips"}
	pileStyles = []string{"stack", "spread"}
	lookPlaces = []string{"middle", "side"}
)

// printOptions say whether a card is printed plain.
var printOptions = []option[bool]{{"art", false}, {"plain", true}}

// assembleLook lays a look over the earlier ones of its cards or piles.
func (ld *loading) assembleLook(d *declaration) {
	looks := &ld.rt.spec.Looks
	if looks.Cards == nil {
		looks.Cards, looks.Piles = map[string]core.Look{}, map[string]core.Look{}
		looks.PrintedPlain, looks.PrintedCorner = map[string]bool{}, map[string]string{}
	}
	if d.has("pile") {
		ld.assemblePileLook(d, looks.Piles)
	} else {
		ld.assembleCardLook(d, looks.Cards)
	}
}

// assembleCardLook covers only the cards that are written in the look's own
// file, since another file's may lack the fields that it reads.
func (ld *loading) assembleCardLook(d *declaration, looks map[string]core.Look) {
	d.what = "a look for cards"
	d.allow(cardLookKeys)
	where, seen := ld.readWhere(d), map[string]bool{}
	isForScreens := func(key string) bool { return key != "where" && !slices.Contains(paperKeys, key) }
	// A screen stops guessing once a card has a look, so one that is only for paper must give it none.
	isOnlyForPaper := slices.ContainsFunc(paperKeys, d.has) && !slices.ContainsFunc(d.order, isForScreens)
	for i, card := range ld.rt.spec.Cards {
		if ld.cardFiles[i] != d.site.unit || seen[card.Face] || d.problem != "" {
			continue
		}
		if !where.matches(card.Fields, card.Face) {
			continue
		}
		seen[card.Face] = true
		if d.has("print") {
			ld.rt.spec.Looks.PrintedPlain[card.Face] = choice(d.keys, "print", printOptions)
		}
		if d.has("corner") {
			ld.rt.spec.Looks.PrintedCorner[card.Face] = ld.cardText(d, "corner", card.Fields)
		}
		if !isOnlyForPaper {
			looks[card.Face] = ld.layOver(d, looks[card.Face], card.Fields, cardStyles)
		}
	}
	if len(seen) == 0 && !isShipped(d.site.unit) {
		d.fail("where", "this look fits no card. Write it in the file that has the cards, and check its where")
	}
}

func (ld *loading) assemblePileLook(d *declaration, looks map[string]core.Look) {
	d.what = "a look for piles"
	d.allow(pileLookKeys)
	where, tap := ld.readWhere(d), ld.tappedAction(d)
	for _, ref := range d.words("pile") {
		name, isOptional := strings.CutSuffix(ref, "?")
		var known []string
		for _, pile := range ld.rt.spec.Piles {
			known = append(known, pile.Name, cmp.Or(pile.Group, pile.Name), cmp.Or(pile.Layout, pile.Name))
			if pile.IsCalled(name) && where.matches(pile.Fields, "") {
				look := ld.layOver(d, looks[pile.Name], pile.Fields, pileStyles)
				look.Tap = cmp.Or(tap, look.Tap)
				looks[pile.Name] = look
			}
		}
		// A user's script may have removed a shipped pile.
		if !slices.Contains(known, name) && !isOptional && !isShipped(d.site.unit) {
			d.fail("pile", "there is no pile or group %q.%s", name, text.DidYouMean(name, known))
		}
	}
}

// layOver gives the look of one card or pile, with what d says in place of what it had.
func (ld *loading) layOver(d *declaration, look core.Look, fields map[string]core.Value, styles []string) core.Look {
	ld.items++
	if problem := ld.overspent(); problem != "" {
		d.fail("", "%s", problem)
	}
	word := func(key string, known []string) string {
		said := ld.cardText(d, key, fields)
		if said != "" && !slices.Contains(known, said) {
			d.fail(key, "there is no %s %q.%s", key, said, cmp.Or(text.DidYouMean(said, known), " Use one of: "+strings.Join(known, ", ")))
		}
		return said
	}
	return core.Look{
		Title:   cmp.Or(ld.cardText(d, "title", fields), look.Title),
		Caption: cmp.Or(ld.cardText(d, "caption", fields), look.Caption),
		Symbol:  cmp.Or(word("symbol", lookSymbols), look.Symbol),
		Color:   cmp.Or(word("color", lookColors), look.Color),
		Style:   cmp.Or(word("style", styles), look.Style),
		Place:   cmp.Or(word("place", lookPlaces), look.Place),
		Tap:     look.Tap,
	}
}

// tappedAction gives the name of the action that a look's `tap` names, or "".
func (ld *loading) tappedAction(d *declaration) string {
	ids := ld.actionsOf(d, "tap")
	if len(ids) > 1 {
		d.fail("tap", "a tap can make only one move")
	}
	if len(ids) == 0 {
		return ""
	}
	return ld.rt.spec.Actions[ids[0]].Name
}

// lookFilter holds the values that each of some fields may have.
type lookFilter map[string][]core.Value

func (ld *loading) readWhere(d *declaration) lookFilter {
	table, isTable := d.values["where"].(*lua.LTable)
	if !isTable {
		if d.has("where") {
			d.wrong("where", `some fields, as in: where = { color = "red" }`)
		}
		return nil
	}
	fields, filter := readKeys("where", table), lookFilter{}
	if fields.problem != "" {
		d.fail("where", `where must name its fields, as in: where = { color = "red" }`)
	}
	for _, name := range slices.Sorted(maps.Keys(fields.values)) {
		values := listOrOne(fields.values[name])
		ld.items += len(values)
		filter[name] = []core.Value{}
		for _, value := range values {
			filter[name] = append(filter[name], d.constant("where", value))
		}
	}
	return filter
}

func (f lookFilter) matches(fields map[string]core.Value, face string) bool {
	for name, values := range f {
		value := fields[name]
		if name == "face" && face != "" {
			value = core.Word(face)
		}
		if !slices.Contains(values, value) {
			return false
		}
	}
	return true
}
