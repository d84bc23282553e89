// Package sheet reads a deck from the text of a spreadsheet, as people really save one.
// Where a sheet can be read in two ways, it says so and does not guess.
package sheet

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"houserules/core"
)

// Limits on a sheet, beside [core.MaxSheet].
const (
	MaxRows = 2000 // that are not empty
	MaxName = 60   // letters in a card's name, or in a heading
)

// Rules say what a card may have.
type Rules struct {
	MaxFields  int
	IsReserved func(field string) bool
}

// Deck is what a sheet declares.
type Deck struct {
	Fields []string // "name", and then the others from left to right
	// Headings holds each field's heading as it is written.
	Headings      map[string]string
	CopiesHeading string // "" if no column counts the cards
	Cards         []Card
	Doubts        []string // what looks like a slip, though it can be read
}

// Card is one row.
type Card struct {
	Face      string
	Spellings []string // other ways to type it
	Copies    int
	Fields    map[string]core.Value // without those whose cells are empty
}

type reader struct {
	*header
	separator rune
	deck      Deck
}

// Read reads CSV with any usual separator. Its errors name the row and the column,
// and leave the file's name to the caller.
func Read(content string, rules Rules) (*Deck, error) {
	if len(content) > core.MaxSheet {
		return nil, fmt.Errorf("it has too much text: the limit is %d KB", core.MaxSheet>>10)
	}
	rows, separator, err := split(content)
	if err != nil {
		return nil, err
	}
	if len(rows) > MaxRows {
		return nil, fmt.Errorf("it has too many rows: the limit is %d", MaxRows)
	}
	at, found := findHeader(rows)
	if !found {
		return nil, noHeader(rows)
	}
	rd := &reader{separator: separator}
	if rd.header, err = readHeader(rows[at], rules); err != nil {
		return nil, err
	}
	if err := rd.readCards(rows[at+1:]); err != nil {
		return nil, err
	}
	return &rd.deck, nil
}

func (rd *reader) doubt(err error) { rd.deck.Doubts = append(rd.deck.Doubts, err.Error()) }

func (rd *reader) readCards(below []row) error {
	var rows []row // of the cards
	var counted tally
	total := 0
	for _, r := range below {
		if rd.isRepeatedBy(r) || rd.isSpare(r) {
			continue
		}
		if rd.isTotal(r, counted) {
			counted.section = nil
			continue
		}
		if err := rd.checkStaleTotal(r, counted); err != nil {
			return err
		}
		counted.all, counted.section = append(counted.all, r), append(counted.section, r)
		card, err := rd.readCard(r)
		if err != nil {
			return err
		}
		if total += card.Copies; total > core.MaxCards {
			return r.fault(rd.name, "makes too many cards: the limit is %d", core.MaxCards)
		}
		if card.Copies > 0 {
			rows, rd.deck.Cards = append(rows, r), append(rd.deck.Cards, card)
		}
	}
	if total == 0 {
		return errors.New("it has no cards. Give each a row below the headings, with at least 1 copy")
	}
	rd.deck.Fields, rd.deck.Headings = []string{nameField}, map[string]string{nameField: rd.name.heading}
	if rd.copies != nil {
		rd.deck.CopiesHeading = rd.copies.heading
	}
	for _, c := range rd.fields {
		if err := rd.readField(c, rows, rd.deck.Cards); err != nil {
			return err
		}
		rd.deck.Fields = append(rd.deck.Fields, c.field)
		rd.deck.Headings[c.field] = c.heading
	}
	rd.doubtStrayCells(rows)
	return rd.checkNamesakes(rows)
}

// readCard reads a row's name and copies. A row with no copies may be unfinished, so
// nothing else in it is judged.
func (rd *reader) readCard(r row) (Card, error) {
	if strings.EqualFold(r.cell(rd.name.index), rd.name.heading) {
		return Card{}, r.fault(rd.name, "starts a second table, whose headings are not those of row %d. Keep one table in a sheet", rd.number)
	}
	for i := len(rd.cells); i < len(r.cells); i++ {
		if r.cells[i] != "" {
			return Card{}, r.fault(column{index: i}, "lies beyond the last heading. Give its column a heading, or put quotes round a cell that holds %q", rd.separator)
		}
	}
	copies, err := rd.readCopies(r)
	if err != nil || copies == 0 {
		return Card{}, err
	}
	name, err := readText(r, rd.name)
	if whole, ok := strings.CutSuffix(name, ".0"); ok && readings(whole, rd.separator) != nil {
		name = whole
	}
	face := faceOf(name)
	switch {
	case err != nil:
		return Card{}, err
	case name == "":
		return Card{}, fmt.Errorf("row %d, %s: the cell is empty, but the row holds %s. Name the card, or clear the row",
			r.number, rd.name, quoted(strings.Join(r.filled(), ", ")))
	case len([]rune(name)) > MaxName:
		return Card{}, r.fault(rd.name, "is too long for a name: the limit is %d letters. A note goes above the headings", MaxName)
	case face == "":
		return Card{}, r.fault(rd.name, "cannot be typed as a card. Put a letter or a digit in it")
	}
	return Card{face, spellingsOf(name, face), copies, map[string]core.Value{nameField: core.Word(name)}}, nil
}

// isSpare reports whether a row is a comment, or has no name and nothing more than
// formulas and check boxes leave in a row that is yet to be used.
func (rd *reader) isSpare(r row) bool {
	if cells := r.filled(); len(cells) == 1 && strings.HasPrefix(cells[0], "# ") {
		return true
	}
	isUsed := func(c column) bool {
		return !slices.Contains([]string{"", "0", "false"}, strings.ToLower(r.cell(c.index)))
	}
	hasCopies := rd.copies != nil && isUsed(*rd.copies)
	return r.cell(rd.name.index) == "" && !hasCopies && !slices.ContainsFunc(rd.fields, isUsed) && len(r.cells) <= len(rd.cells)
}

// doubtStrayCells warns of the first cell that has no heading, and of the first
// card that has only a name, where the others have more.
func (rd *reader) doubtStrayCells(rows []row) {
	for i, heading := range rd.cells {
		if at := slices.IndexFunc(rows, func(r row) bool { return r.cell(i) != "" }); heading == "" && at >= 0 {
			rd.doubt(rows[at].fault(column{index: i}, "is left out, since its column has no heading. Give it one, in parentheses if it holds notes"))
			break
		}
	}
	bare := slices.DeleteFunc(slices.Clone(rows), func(r row) bool { return len(r.filled()) > 1 })
	if len(bare) > 0 && 2*len(bare) < len(rows) && len(rd.filled()) > 2 {
		rd.doubt(bare[0].fault(rd.name, "is taken for a card, though its row has nothing else. Write 1 under Copies if it is one, and 0 if it is a title"))
	}
}

// checkNamesakes lets two rows have one face only if they are copies of one card.
func (rd *reader) checkNamesakes(rows []row) error {
	first := map[string]int{}
	for i, card := range rd.deck.Cards {
		j, isTaken := first[card.Face]
		if !isTaken {
			first[card.Face] = i
		} else if !maps.Equal(card.Fields, rd.deck.Cards[j].Fields) {
			return rows[i].fault(rd.name, "has the face %s, and so has a different card in row %d. Rename one of them", card.Face, rows[j].number)
		}
	}
	return nil
}
