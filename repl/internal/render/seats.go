package render

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"houserules/core/snapshot"
	"houserules/core/text"
)

func (b *board) seats() []string {
	keepsScore := b.Rules.Scored || slices.ContainsFunc(b.Seats, func(s snapshot.Seat) bool { return s.Score != 0 })
	anyoneHoldsCards := slices.ContainsFunc(b.Piles, func(p snapshot.Pile) bool { return p.Role == snapshot.Hand && p.Count > 0 })
	var rows [][]string
	for _, seat := range b.Seats {
		name, score := "  "+seat.Name, ""
		if b.isUp(seat.Name) {
			name = "▸ " + b.paint("bold", seat.Name)
		}
		if keepsScore {
			score = "score " + strconv.Itoa(seat.Score)
		}
		count, notes := b.holdings(seat)
		if !anyoneHoldsCards {
			count = ""
		}
		rows = append(rows, []string{name, count, score, strings.Join(notes, " · ")})
	}
	if len(rows) == 1 && b.Seat != "" && rows[0][2]+rows[0][3] == "" {
		return nil // playing alone, with nothing to tell
	}
	return append([]string{""}, b.Columns("", rows)...)
}

// isUp reports whether a seat gets the pointer. In a room, several may be asked at once.
func (b *board) isUp(seat string) bool {
	if len(b.Waiting) > 1 || b.AllAtOnce || b.Snapshot.People != nil {
		return slices.Contains(b.Waiting, seat)
	}
	return seat == b.Turn && b.Result == nil
}

// holdings gives the size of a seat's hand, and what else there is to say of it.
func (b *board) holdings(seat snapshot.Seat) (count string, notes []string) {
	if standing := b.standing(seat); standing != "" {
		notes = append(notes, b.paint("dim", Unbroken(standing)))
	}
	for _, pile := range b.Piles {
		if pile.Owner != seat.Name || !isBesideItsSeat(pile) {
			continue
		}
		shown, _ := b.contents(pile)
		if pile.Role == snapshot.Hand {
			count = text.Count(pile.Count, "card")
			if (pile.Visible || tellsAnything(pile.Places)) && pile.Count > 0 && seat.Name != b.Seat {
				notes = append(notes, shown)
			}
		} else if pile.Count > 0 {
			notes = append(notes, Unbroken(cmp.Or(pile.Label, strings.TrimPrefix(pile.Name, seat.Name+"."))+": "+shown))
		}
	}
	for _, f := range b.Facts {
		if f.Seat == seat.Name {
			notes = append(notes, Unbroken(describeFact(f)))
		}
	}
	if note := absence(b.Snapshot, seat); note != "" {
		notes = append(notes, b.paint("dim", Unbroken(note)))
	}
	return count, notes
}

func tellsAnything(places []snapshot.Place) bool {
	return slices.ContainsFunc(places, func(p snapshot.Place) bool { return p.Face != "" || p.Hints != nil })
}

// standing says that a seat is out, or else whom it plays with.
func (b *board) standing(seat snapshot.Seat) string {
	if seat.Out != "" {
		return "out of the " + seat.Out
	}
	var partners []string
	for _, other := range b.Seats {
		if seat.Team != 0 && other.Team == seat.Team && other.Name != seat.Name {
			partners = append(partners, other.Name)
		}
	}
	if partners == nil || len(partners) == len(b.Seats)-1 {
		return ""
	}
	return "with " + text.List(partners, "and")
}
