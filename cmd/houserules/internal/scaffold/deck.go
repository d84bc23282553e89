package scaffold

import (
	"cmp"
	"fmt"
	"maps"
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
	FieldLua  string // how a rule reads that from a card
	MostSeats int
	MaxBonus  int
	Weak      string // the faces of the weakest card and the strongest
	Strong    string
	IsTie     bool // those are equally strong
}

// These headings say, best first, that a column is or is not a card's strength.
var (
	likelyStrengths   = strings.Fields("power strength attack atk might damage value points victory_points vp score rank level")
	unlikelyStrengths = strings.Fields("cost price mana id no number #")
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
	cards, err := cardsOf(o, d.Sheet, source)
	if err != nil {
		return d, nil, err
	}
	if len(cards) < fewestSeats {
		return d, nil, core.Mistakef("%s has only one card, and the game needs at least %d. Add a row, or a column called Copies.", text.Line(name), fewestSeats)
	}
	d.rank(cards)
	return d, copies, nil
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

// cardsOf loads a game that has nothing but the sheet's cards.
func cardsOf(o repl.Options, quotedName string, sheet core.Source) ([]core.CardDecl, error) {
	library := func(ref string, from core.Source) (core.Source, error) {
		if strings.HasPrefix(ref, core.SheetPrefix) {
			return sheet, nil
		}
		return o.Shelf.Find(ref, from)
	}
	spec, err := o.Language.Load(core.Stack{Sources: []core.Source{{Name: "new", Text: "game {} cards_from " + quotedName}}, Library: library})
	if err != nil {
		return nil, err
	}
	return spec.Cards, nil
}

// rank chooses what makes a card strong. With no column of numbers, that is its place in the sheet.
func (d *deck) rank(cards []core.CardDecl) {
	d.Field, d.MostSeats = strengthField(cards), min(len(cards), mostSeats)
	weak, strong := cards[0], cards[len(cards)-1]
	d.MaxBonus, d.IsTie = len(cards), weak.Face == strong.Face
	if d.Field != "" {
		strength := func(card core.CardDecl) int { return numberIn(card, d.Field) }
		sorted := slices.SortedStableFunc(slices.Values(cards), func(a, b core.CardDecl) int { return cmp.Compare(strength(a), strength(b)) })
		weak, strong = sorted[0], sorted[len(sorted)-1]
		d.MaxBonus, d.IsTie = min(max(strength(strong)-strength(weak), 1), core.MaxNumber), strength(weak) == strength(strong)
		d.FieldLua = "card[" + luaString(d.Field) + "]"
		if luaName.MatchString(d.Field) && !slices.Contains(luaKeywords, d.Field) {
			d.FieldLua = "card." + d.Field
		}
	}
	d.Weak, d.Strong = weak.Face, strong.Face
}

var luaKeywords = strings.Fields("and break do else elseif end false for function if in local nil not or repeat return then true until while")

// strengthField gives the likeliest of the fields in which the cards' numbers differ, or "".
func strengthField(cards []core.CardDecl) string {
	varies := map[string]bool{}
	for _, card := range cards {
		for field := range card.Fields {
			differs := func(other core.CardDecl) bool { return numberIn(other, field) != numberIn(card, field) }
			// A heading of signs alone could break the Lua that it is put in.
			if !strings.ContainsAny(field, `"\{}`) && slices.ContainsFunc(cards, differs) {
				varies[field] = true
			}
		}
	}
	fields := slices.Sorted(maps.Keys(varies))
	others := slices.DeleteFunc(slices.Clone(fields), func(field string) bool { return slices.Contains(unlikelyStrengths, field) })
	for _, field := range slices.Concat(likelyStrengths, others, unlikelyStrengths) {
		if varies[field] {
			return field
		}
	}
	return ""
}

// FieldWords gives the field as a rule's text says it.
func (d deck) FieldWords() string { return strings.ReplaceAll(d.Field, "_", " ") }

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
