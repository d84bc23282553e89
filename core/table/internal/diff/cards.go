package diff

import (
	"fmt"
	"maps"
	"slices"

	"houserules/core"
	"houserules/core/text"
)

// mostCardsNamed keeps a new deck from filling the screen.
const mostCardsNamed = 6

// Cards tells how the decks differ, if a sheet of cards has changed.
func Cards(before, after *core.Spec) (found []Difference) {
	if slices.Equal(before.Sheets, after.Sheets) {
		return nil
	}
	was, oldFaces := byFace(before.Cards)
	now, faces := byFace(after.Cards)
	note := func(face, how string) { found = append(found, Difference{core.Decl{Name: face}, how}) }
	for _, face := range faces {
		switch old, current := was[face], now[face]; {
		case old == nil:
			note(face, "added")
		case !maps.Equal(old[0].Fields, current[0].Fields):
			note(face, howChanged(old[0].Fields, current[0].Fields))
		case len(old) != len(current):
			note(face, "now "+text.Count(len(current), "copy"))
		}
	}
	for _, face := range oldFaces {
		if now[face] == nil {
			note(face, "removed")
		}
	}
	if len(found) > mostCardsNamed {
		return []Difference{{core.Decl{Name: text.Count(len(found), "card")}, "added, changed or removed"}}
	}
	return found
}

// howChanged gives a card's new numbers, if nothing else differs.
func howChanged(old, current map[string]core.Value) string {
	for field := range old {
		if _, isKept := current[field]; !isKept {
			return "changed"
		}
	}
	var numbers []string
	for _, field := range slices.Sorted(maps.Keys(current)) {
		switch value := current[field]; {
		case value == old[field]:
		case value.Kind() == core.KindNumber:
			numbers = append(numbers, fmt.Sprintf("%s %d", field, value.Int()))
		default:
			return "changed"
		}
	}
	return "now has " + text.List(numbers, "and")
}

// byFace gives the copies of each face, and the faces in order.
func byFace(cards []core.CardDecl) (copies map[string][]core.CardDecl, faces []string) {
	copies = map[string][]core.CardDecl{}
	for _, card := range cards {
		if copies[card.Face] == nil {
			faces = append(faces, card.Face)
		}
		copies[card.Face] = append(copies[card.Face], card)
	}
	return copies, faces
}
