package render

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"houserules/core/snapshot"
)

// cardBack stands for a card whose face the person does not know.
const cardBack = "??"

// maxBacks is the most backs in a row that are drawn one by one.
const maxBacks = 6

// places draws a pile card by card, from the bottom.
func (b *board) places(pile snapshot.Pile) (cards []string) {
	isPlainBack := func(p snapshot.Place) bool { return p.Face == "" && p.Hints == nil }
	for rest := pile.Places; len(rest) > 0; {
		backs := len(rest)
		if i := slices.IndexFunc(rest, func(p snapshot.Place) bool { return !isPlainBack(p) }); i >= 0 {
			backs = i
		}
		if backs > maxBacks {
			cards, rest = append(cards, b.paint("dim", cardBack+"×"+strconv.Itoa(backs))), rest[backs:]
		} else {
			cards, rest = append(cards, b.place(pile, rest[0])), rest[1:]
		}
	}
	return cards
}

// place draws one card with its hints. Beside a face, only the sure ones are worth their room.
func (b *board) place(pile snapshot.Pile, place snapshot.Place) string {
	card := b.paint("dim", cardBack)
	if place.Face != "" {
		card = b.cardOn(pile, place.Face)
	}
	var hints []string
	for _, hint := range place.Hints {
		if hint.Sure || place.Face == "" {
			hints = append(hints, hint.Text)
		}
	}
	if hints == nil {
		return card
	}
	return card + Unbroken("("+strings.Join(hints, ", ")+")")
}

// cardOn draws a card that lies on the table. It is marked if it can be played from there.
func (b *board) cardOn(pile snapshot.Pile, face string) string {
	isOthers := pile.Owner != "" && pile.Owner != b.Seat
	if pile.Role != snapshot.Hand && !isOthers && slices.Contains(b.playable, face) && !slices.Contains(b.OwnHand().Cards, face) {
		return b.marked(face)
	}
	return b.card(face)
}

// numbered draws a hand whose cards go by their places.
func (b *board) numbered(hand snapshot.Pile) (cards []string) {
	for i, place := range hand.Places {
		cards = append(cards, strconv.Itoa(i+1)+":"+strings.ReplaceAll(b.place(hand, place), glue, " "))
	}
	return cards
}

// isInGrid reports whether a pile is drawn as a cell beside others. Slots that may
// grow long, such as columns and melds, get a line each.
func isInGrid(pile snapshot.Pile) bool {
	return pile.Slot > 0 && !pile.Passing && (pile.Owner != "" || !pile.Spread)
}

// grids draws each layout of slots in its rows, with the number by which each is typed.
func (b *board) grids() []string {
	var rows [][]string
	for _, pile := range slices.SortedStableFunc(slices.Values(b.Piles), b.byOwner) {
		if !isInGrid(pile) {
			continue
		}
		if pile.Slot == 1 {
			rows = append(rows, []string{strings.TrimSuffix(pile.Name, "1")})
		} else if (pile.Slot-1)%pile.Columns == 0 || rows == nil {
			rows = append(rows, []string{""})
		}
		last := &rows[len(rows)-1]
		*last = append(*last, b.paint("dim", strconv.Itoa(pile.Slot)+":")+glue+b.cell(pile))
	}
	if rows == nil {
		return nil
	}
	return append([]string{""}, b.grid(rows)...)
}

// grid lines cells up where the screen is wide enough, and otherwise lets each row flow.
func (b *board) grid(rows [][]string) []string {
	padded := make([][]string, len(rows))
	for i, row := range rows {
		padded[i] = append(slices.Clip(row), "")
	}
	lines := b.Columns("  ", padded)
	if !slices.ContainsFunc(lines, func(line string) bool { return Width(line) >= b.Width }) {
		return lines
	}
	for i, row := range rows {
		padded[i] = []string{row[0], strings.Join(row[1:], " ")}
	}
	return b.Columns("  ", padded)
}

func (b *board) cell(pile snapshot.Pile) string {
	var cards []string
	switch {
	case pile.Count == 0:
		return b.paint("dim", Unbroken(cmp.Or(pile.Empty, "--")))
	case pile.Places != nil:
		cards = b.places(pile)
	case pile.Cards == nil:
		cards = slices.Repeat([]string{b.paint("dim", cardBack)}, min(pile.Count, maxBacks))
	default:
		for _, face := range pile.Cards {
			cards = append(cards, b.cardOn(pile, face))
		}
	}
	if !pile.Spread {
		return cards[len(cards)-1]
	}
	return strings.Join(cards, "/")
}
