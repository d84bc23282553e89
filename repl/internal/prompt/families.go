package prompt

import (
	"cmp"
	"slices"
	"strings"

	"houserules/core"
	"houserules/core/text"
)

// otherGames is the family of the games whose headings name none.
const otherGames = "Other games"

// Family is some games that are played in a like way.
type Family struct {
	Name  string
	Games []core.File
}

// Families gives the games that can be named, by family. Those that have none come last.
func (s Scripts) Families() (families []Family) {
	for _, game := range s.Catalog(core.GameFile, core.VariantFile) {
		name := cmp.Or(game.Family, otherGames)
		i := slices.IndexFunc(families, func(f Family) bool { return text.Fold(f.Name) == text.Fold(name) })
		if i < 0 {
			i, families = len(families), append(families, Family{Name: name})
		}
		families[i].Games = append(families[i].Games, game)
	}
	slices.SortFunc(families, func(a, b Family) int {
		switch otherGames {
		case a.Name:
			return 1
		case b.Name:
			return -1
		default:
			return strings.Compare(text.Fold(a.Name), text.Fold(b.Name))
		}
	})
	return families
}

// GameRows gives a row for each family: its name, and those of its games.
func (s Scripts) GameRows() (rows [][]string) {
	for _, family := range s.Families() {
		rows = append(rows, []string{family.Name, strings.Join(namesOf(family.Games), ", ")})
	}
	return rows
}
