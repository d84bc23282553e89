package render

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"houserules/core/snapshot"
	"houserules/core/text"
)

// board draws one person's snapshot, from the game's declarations alone.
type board struct {
	Screen
	*snapshot.Snapshot
	playable []string // faces
}

// Table draws the table as one person sees it.
func (s Screen) Table(table *snapshot.Snapshot) []string {
	b := &board{Screen: s, Snapshot: table, playable: playableFaces(table)}
	if !table.Dealt() {
		return slices.Concat([]string{b.title()}, s.People(table), b.Wrap("  "+Gathering(table), ""))
	}
	return slices.Concat([]string{b.title()}, b.sharedPiles(), b.grids(), b.seats(), b.facts(), b.hand(), b.next())
}

func playableFaces(table *snapshot.Snapshot) (faces []string) {
	for _, move := range table.Moves {
		action, _ := table.Rules.Action(move.Action)
		for i, param := range action.Params[:min(len(action.Params), len(move.Args))] {
			if param.Type != snapshot.OneCard && param.Type != snapshot.SomeCards {
				continue
			}
			for word := range strings.FieldsSeq(move.Args[i]) {
				if !slices.ContainsFunc(move.Hidden, func(card snapshot.HiddenCard) bool { return card.Name == word }) {
					faces = append(faces, word)
				}
			}
		}
	}
	return faces
}

func (b *board) title() string {
	var notes []string
	if b.Rules.Scored && b.Dealt() || b.Round > 1 {
		notes = append(notes, fmt.Sprintf("round %d", b.Round))
	}
	if b.Phase != "" {
		notes = append(notes, strings.NewReplacer("-", " ", "_", " ").Replace(b.Phase))
	}
	if !b.Clockwise && len(b.Seats) > 2 {
		notes = append(notes, "play goes up the list ↑")
	}
	left, right := "── "+b.Heading(b.Rules.Game.Title)+" ", ""
	if notes != nil {
		right = " " + strings.Join(notes, " · ") + " ──"
	}
	return left + strings.Repeat("─", max(2, min(b.Width, 80)-1-Width(left)-Width(right))) + right
}

// placeInDeck is past the end for a face that the person's rules do not have.
func (b *board) placeInDeck(face string) int {
	if i := slices.IndexFunc(b.Rules.Deck, func(c snapshot.Card) bool { return c.Face == face }); i >= 0 {
		return i
	}
	return len(b.Rules.Deck)
}

func (b *board) card(face string) string {
	if i := b.placeInDeck(face); i < len(b.Rules.Deck) {
		return b.paint(b.Rules.Deck[i].Ink, face)
	}
	return face
}

func (b *board) marked(face string) string { return "[" + b.paint("bold", b.card(face)) + "]" }

func (b *board) sorted(faces []string) []string {
	return slices.SortedStableFunc(slices.Values(faces), func(x, y string) int { return cmp.Compare(b.placeInDeck(x), b.placeInDeck(y)) })
}

// contents gives what shows of a pile, and a note of its size where that does not tell it.
func (b *board) contents(pile snapshot.Pile) (shown, size string) {
	faces := pile.Cards
	switch {
	case pile.Count == 0:
		return cmp.Or(pile.Empty, "empty"), ""
	case pile.Places != nil && (pile.Spread || len(faces) == 0):
		return strings.Join(b.places(pile), " "), ""
	case len(faces) == 0:
		return text.Count(pile.Count, "card"), ""
	case !pile.Spread || !pile.Visible:
		return b.paint("bold", b.cardOn(pile, faces[len(faces)-1])), b.paint("dim", "("+strconv.Itoa(pile.Count)+")")
	case pile.Role == snapshot.Hand:
		faces = b.sorted(faces)
	}
	var cards []string
	for _, face := range faces {
		cards = append(cards, b.cardOn(pile, face))
	}
	return strings.Join(cards, " "), ""
}

func describeFact(f snapshot.Fact) string {
	if f.Value == "true" {
		return f.Label
	}
	return f.Label + ": " + f.Value
}

func (b *board) pileRow(pile snapshot.Pile) []string {
	shown, size := b.contents(pile)
	var facts []string
	for _, f := range pile.Facts {
		said := describeFact(f)
		if f.Seat != "" {
			said += " (" + f.Seat + ")"
		}
		facts = append(facts, Unbroken(said))
	}
	notes := strings.TrimSpace(size + " " + strings.Join(facts, ", "))
	if pile.Spread && len(pile.Cards) > 0 || pile.Places != nil {
		return []string{pile.Name, pile.Label, shown + " " + notes}
	}
	return []string{pile.Name, pile.Label, shown, notes}
}

// sharedPiles draws the piles that belong to nobody or that cards are aimed at,
// with the stock last.
func (b *board) sharedPiles() []string {
	var rows, stocks [][]string
	var aside []string
	for _, pile := range slices.SortedStableFunc(slices.Values(b.Piles), b.byOwner) {
		switch {
		case pile.Aside:
			aside = append(aside, fmt.Sprintf("%s (%d)", pile.Name, pile.Count))
		case isBesideItsSeat(pile), isInGrid(pile), pile.Quiet && pile.Count == 0:
		case pile.Role == snapshot.Stock:
			stocks = append(stocks, b.pileRow(pile))
		default:
			rows = append(rows, b.pileRow(pile))
		}
	}
	lines := b.Columns("  ", append(rows, stocks...))
	if aside != nil {
		lines = append(lines, b.Flow("  Out of play under these rules: ", aside, ", ")...)
	}
	return lines
}

func (b *board) byOwner(x, y snapshot.Pile) int {
	seatOf := func(pile snapshot.Pile) int {
		return slices.IndexFunc(b.Seats, func(s snapshot.Seat) bool { return s.Name == pile.Owner })
	}
	return cmp.Compare(seatOf(x), seatOf(y))
}

func isBesideItsSeat(pile snapshot.Pile) bool {
	return pile.Owner != "" && pile.Spread && pile.Slot == 0
}

func (b *board) facts() []string {
	var facts []string
	for _, f := range b.Facts {
		if f.Seat == "" {
			facts = append(facts, describeFact(f))
		}
	}
	lines := []string{""}
	if facts != nil {
		lines = append(lines, b.Flow("  ", facts, " · ")...)
	}
	for _, status := range b.Statuses {
		lines = append(lines, b.Wrap("  "+status, "")...)
	}
	return lines
}

func (b *board) hand() []string {
	hand := b.OwnHand()
	if hand.Places != nil && !hand.Visible {
		return b.Flow("  Your hand: ", b.numbered(hand), "  ")
	}
	var cards []string
	for _, face := range b.sorted(hand.Cards) {
		if slices.Contains(b.playable, face) {
			cards = append(cards, b.marked(face))
		} else {
			cards = append(cards, b.card(face))
		}
	}
	if cards == nil {
		return nil
	}
	return b.Flow("  Your hand: ", cards, " ")
}
