package scaffold

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"houserules/core"
	"houserules/core/text"
	"houserules/repl"
)

// deck is what a game that starts from a sheet of cards needs to know of them.
type deck struct {
	Sheet     string // the script's name for the sheet, as Lua
	Field     string // the field that makes a card strong, or "" if no column holds numbers
	MostSeats int
	MaxBonus  int
	Weak      string // the faces of the weakest card and the strongest
	Strong    string
	IsTie     bool // those are equally strong

	file    string
	cards   int
	columns []core.Column
	doubts  []*core.Fault
	numbers []string // the fields that could be the strength
}

// These words of a heading say, best first, that a column is or is not a card's strength.
var (
	likelyStrengths = strings.Fields(`power strength force puissance stärke kraft fuerza poder forza força
		attack atk attaque angriff ataque attacco might damage dégâts schaden daño
		value valeur wert valor valore points punkte puntos punti vp score rank level`)
	unlikelyStrengths = strings.Fields(`cost coût cout kosten coste costo custo price prix preis precio mana
		id no number # amount qté quantité nombre anzahl cantidad`)
)

const (
	fewestSeats = 2
	mostSeats   = 4
)

var namesWorksheet = regexp.MustCompile(`(?i)^(.*?\.xlsx)(#[^/\\]+)$`)

// deckFrom reads a sheet for a script that is to be in folder. A script reads only
// from its own folder, so for a sheet that is elsewhere it also gives a copy to write.
func deckFrom(o repl.Options, sheet, folder string) (d deck, copies []File, err error) {
	source, err := o.Shelf.Find(core.SheetPrefix+sheet, core.Source{})
	if err != nil {
		return d, nil, err
	}
	path, worksheet := source.Path, ""
	if match := namesWorksheet.FindStringSubmatch(path); match != nil {
		path, worksheet = match[1], match[2]
	}
	name, isWithin := pathWithin(folder, path)
	if !isWithin {
		content, err := os.ReadFile(path)
		if err != nil {
			return d, nil, err
		}
		name = filepath.Base(path)
		copies = []File{{Path: filepath.Join(folder, name), About: "a copy of your cards, which is the one that the game reads", content: string(content)}}
	}
	d.Sheet = luaString(filepath.ToSlash(name) + worksheet)
	spec, err := loadCards(o, d.Sheet, source)
	if err != nil {
		return d, nil, err
	}
	if len(spec.Cards) < fewestSeats {
		return d, nil, core.Mistakef("%s has only one card, and the game needs at least %d. Add a row, or a column called Copies.", text.Line(name), fewestSeats)
	}
	d.file, d.cards, d.columns, d.doubts = name+worksheet, len(spec.Cards), spec.Columns, spec.Doubts
	d.rank(spec.Cards)
	return d, copies, nil
}

// Account reads a sheet of cards, and says how it was read.
func Account(o repl.Options, sheet string) ([]string, error) {
	d, _, err := deckFrom(o, sheet, filepath.Dir(sheet))
	if err != nil {
		return nil, err
	}
	return d.columnsRead(), nil
}

// pathWithin gives the way from a folder to a file, and whether that stays inside the folder.
func pathWithin(folder, file string) (string, bool) {
	realPath := func(path string) string {
		path, _ = filepath.Abs(path)          // with no working folder, writing fails and says so
		path, _ = filepath.EvalSymlinks(path) // a folder that is yet to be made holds no file
		return path
	}
	relative, err := filepath.Rel(realPath(folder), realPath(file))
	return relative, err == nil && filepath.IsLocal(relative)
}

// loadCards loads a game that has nothing but the sheet's cards.
func loadCards(o repl.Options, quotedName string, sheet core.Source) (*core.Spec, error) {
	library := func(ref string, from core.Source) (core.Source, error) {
		if strings.HasPrefix(ref, core.SheetPrefix) {
			return sheet, nil
		}
		return o.Shelf.Find(ref, from)
	}
	return o.Language.Load(core.Stack{Sources: []core.Source{{Name: "new", Text: "game {} cards_from " + quotedName}}, Library: library})
}

// rank chooses what makes a card strong. With no column of numbers, that is its place in the sheet.
func (d *deck) rank(cards []core.CardDecl) {
	d.numbers = fieldsThatVary(d.columns, cards)
	d.Field, d.MostSeats = likeliestStrength(d.numbers), min(len(cards), mostSeats)
	weak, strong := cards[0], cards[len(cards)-1]
	d.MaxBonus, d.IsTie = len(cards), weak.Face == strong.Face
	if d.Field != "" {
		strength := func(card core.CardDecl) int { return numberIn(card, d.Field) }
		sorted := slices.SortedStableFunc(slices.Values(cards), func(a, b core.CardDecl) int { return cmp.Compare(strength(a), strength(b)) })
		weak, strong = sorted[0], sorted[len(sorted)-1]
		d.MaxBonus, d.IsTie = min(max(strength(strong)-strength(weak), 1), core.MaxNumber), strength(weak) == strength(strong)
	}
	d.Weak, d.Strong = weak.Face, strong.Face
}

// fieldsThatVary gives the fields in which the cards' numbers differ, from left to right.
func fieldsThatVary(columns []core.Column, cards []core.CardDecl) (fields []string) {
	for _, c := range columns {
		differs := func(card core.CardDecl) bool { return numberIn(card, c.Field) != numberIn(cards[0], c.Field) }
		// A heading of signs alone could break the Lua that it is put in.
		if !strings.ContainsAny(c.Field, `"\{}:`) && slices.ContainsFunc(cards, differs) {
			fields = append(fields, c.Field)
		}
	}
	return fields
}

// likeliestStrength picks one of some fields by its words, or gives "" if there are none.
func likeliestStrength(fields []string) string {
	if len(fields) == 0 {
		return ""
	}
	order := func(field string) int {
		isInField := func(word string) bool { return slices.Contains(strings.Split(field, "_"), word) }
		if slices.ContainsFunc(unlikelyStrengths, isInField) {
			return len(likelyStrengths) + 1
		}
		if i := slices.IndexFunc(likelyStrengths, isInField); i >= 0 {
			return i
		}
		return len(likelyStrengths)
	}
	return slices.MinFunc(fields, func(a, b string) int { return cmp.Compare(order(a), order(b)) })
}

// numberIn gives 0 for a field that is empty or holds no number.
func numberIn(card core.CardDecl, field string) int {
	if value := card.Fields[field]; value.Kind() == core.KindNumber {
		return value.Int()
	}
	return 0
}

func luaString(s string) string {
	return fmt.Sprintf(`"%s"`, strings.NewReplacer(`\`, `\\`, `"`, `\"`).Replace(text.Line(s)))
}
