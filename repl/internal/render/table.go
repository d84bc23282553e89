package render

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"houserules/core"
	"houserules/core/table"
	"houserules/core/text"
)

// board draws one person's view of a table, from the game's declarations alone.
type board struct {
	Screen
	table     *table.Table
	sight     table.Sight
	view      core.View
	rules     *core.Rules
	book      table.Rulebook
	piles     []core.PileView
	variables []core.Fact
	moves     []core.Move
	playable  []string // faces
}

// Table draws the table as one person sees it.
func (s Screen) Table(t *table.Table, sight table.Sight) []string {
	b := &board{Screen: s, table: t, sight: sight, view: sight.View(), rules: t.Rules(), book: sight.Rulebook()}
	b.piles, b.variables = b.view.Piles(), slices.DeleteFunc(b.view.Facts(), isBlank)
	var judged bool
	if b.moves, judged = sight.Moves(); judged && t.Position().Question() == nil {
		for _, move := range b.moves {
			for _, arg := range move.Args {
				b.playable = append(b.playable, b.rules.Faces(arg.Cards())...)
			}
		}
	}
	return slices.Concat([]string{b.title()}, b.sharedPiles(), b.seats(), b.facts(), b.hand(), b.next(judged))
}

func (b *board) title() string {
	var notes []string
	if position := b.table.Position(); b.book.Scored || position.Round() > 1 {
		notes = append(notes, fmt.Sprintf("round %d", position.Round()))
	}
	if !b.view.Clockwise() && len(b.table.Seats()) > 2 {
		notes = append(notes, "play goes up the list ↑")
	}
	left, right := "── "+b.Heading(b.book.Game.Title)+" ", ""
	if notes != nil {
		right = " " + strings.Join(notes, " · ") + " ──"
	}
	return left + strings.Repeat("─", max(2, min(b.Width, 80)-1-width(left)-width(right))) + right
}

func (b *board) card(c core.Card) string {
	card := b.rules.Cards[c]
	return b.paint(card.Ink, card.Face)
}

func (b *board) sorted(cards []core.Card) []core.Card {
	field := b.book.Game.SortBy
	return slices.SortedFunc(slices.Values(cards), func(x, y core.Card) int {
		p, q := b.rules.Cards[x].Fields[field], b.rules.Cards[y].Fields[field]
		return cmp.Or(cmp.Compare(p.Word(), q.Word()), cmp.Compare(p.Int(), q.Int()), cmp.Compare(x, y))
	})
}

// contents gives what shows of a pile, and a note of its size where that does not tell it.
func (b *board) contents(pile core.PileView) (shown, size string) {
	cards := pile.Cards
	switch {
	case pile.Count == 0:
		return cmp.Or(pile.Empty, "empty"), ""
	case len(cards) == 0:
		return text.Count(pile.Count, "card"), ""
	case !pile.Spread || !pile.Visible:
		return b.paint("bold", b.card(cards[len(cards)-1])), b.paint("dim", "("+strconv.Itoa(pile.Count)+")")
	case pile.Role == core.HandRole:
		cards = b.sorted(cards)
	}
	var faces []string
	for _, c := range cards {
		faces = append(faces, b.card(c))
	}
	return strings.Join(faces, " "), ""
}

func isBlank(f core.Fact) bool { return strings.TrimSpace(f.Value) == "" }

func (b *board) fact(f core.Fact, withOwner bool) string {
	said := f.Label
	if f.Value != "true" {
		said += ": " + f.Value
	}
	if withOwner && f.Seat != core.NoSeat {
		said += " (" + b.table.Seats()[f.Seat].Name + ")"
	}
	return said
}

func (b *board) pileRow(pile core.PileView) []string {
	shown, size := b.contents(pile)
	var facts []string
	for _, f := range pile.Facts {
		if !isBlank(f) {
			facts = append(facts, unbroken(b.fact(f, true)))
		}
	}
	notes := strings.TrimSpace(size + " " + strings.Join(facts, ", "))
	if pile.Spread && len(pile.Cards) > 0 {
		return []string{pile.Name, pile.Label, shown + " " + notes}
	}
	return []string{pile.Name, pile.Label, shown, notes}
}

// sharedPiles draws the piles that belong to nobody or that cards are aimed at,
// with the stock last.
func (b *board) sharedPiles() []string {
	var rows, stocks [][]string
	piles := slices.Clone(b.piles)
	slices.SortStableFunc(piles, func(x, y core.PileView) int { return cmp.Compare(x.Owner, y.Owner) })
	for _, pile := range piles {
		unused := pile.Count == 0 && pile.Empty == "" && (pile.Seen == core.SeenByNone || pile.SilentIfEmpty)
		switch {
		case pile.Owner != core.NoSeat && pile.Spread || unused:
		case pile.Role == core.StockRole:
			stocks = append(stocks, b.pileRow(pile))
		default:
			rows = append(rows, b.pileRow(pile))
		}
	}
	var aside []string
	for _, pile := range b.view.Aside() {
		aside = append(aside, fmt.Sprintf("%s (%d)", pile.Name, pile.Count))
	}
	lines := b.Columns("  ", append(rows, stocks...))
	if aside != nil {
		lines = append(lines, b.Flow("  Out of play under these rules: ", aside, ", ")...)
	}
	return lines
}

// keepsScore reports whether the game counts rounds, or anyone has points.
func (b *board) keepsScore() bool {
	for seat := range b.table.Seats() {
		if b.table.Position().Score(seat) != 0 {
			return true
		}
	}
	return b.book.Scored
}

func (b *board) seats() []string {
	seats, position := b.table.Seats(), b.table.Position()
	var rows [][]string
	for seat, player := range seats {
		name, count, score := "  "+player.Name, "", ""
		if seat == position.Turn() && position.Result() == nil {
			name = "▸ " + b.paint("bold", player.Name)
		}
		if b.keepsScore() {
			score = "score " + strconv.Itoa(position.Score(seat))
		}
		var notes []string
		for _, pile := range b.piles {
			if pile.Owner != seat || !pile.Spread {
				continue
			}
			switch shown, _ := b.contents(pile); {
			case pile.Role == core.HandRole:
				if count = text.Count(pile.Count, "card"); pile.Visible && pile.Count > 0 && seat != b.sight.Seat() {
					notes = append(notes, shown)
				}
			case pile.Count > 0:
				notes = append(notes, unbroken(cmp.Or(pile.Label, pile.PileDecl.Name)+": "+shown))
			}
		}
		for _, f := range b.variables {
			if f.Seat == seat {
				notes = append(notes, unbroken(b.fact(f, false)))
			}
		}
		rows = append(rows, []string{name, count, score, strings.Join(notes, " · ")})
	}
	if len(rows) == 1 && b.sight.Seat() == 0 && rows[0][2]+rows[0][3] == "" {
		return nil
	}
	return append([]string{""}, b.Columns("", rows)...)
}

func (b *board) facts() []string {
	var facts []string
	for _, f := range b.variables {
		if f.Seat == core.NoSeat {
			facts = append(facts, b.fact(f, false))
		}
	}
	lines := []string{""}
	if facts != nil {
		lines = append(lines, b.Flow("  ", facts, " · ")...)
	}
	if position := b.table.Position(); position.Result() == nil && position.Question() == nil {
		for _, status := range b.sight.Status() {
			lines = append(lines, b.Wrap("  "+status, "")...)
		}
	}
	return lines
}

func (b *board) hand() []string {
	var cards []string
	for _, pile := range b.piles {
		if pile.Role != core.HandRole || pile.Owner != b.sight.Seat() || pile.Owner == core.NoSeat {
			continue
		}
		for _, c := range b.sorted(pile.Cards) {
			if slices.Contains(b.playable, b.rules.Cards[c].Face) {
				cards = append(cards, "["+b.paint("bold", b.card(c))+"]")
			} else {
				cards = append(cards, b.card(c))
			}
		}
	}
	if cards == nil {
		return nil
	}
	return b.Flow("  Your hand: ", cards, " ")
}

// next says what the table is waiting for.
func (b *board) next(judged bool) []string {
	if result := b.table.Position().Result(); result != nil {
		hint := fmt.Sprintf(`  Type "%s" for another game, "%s" to go back, or "%s".`,
			Command(b.sight, "new"), Command(b.sight, "undo"), Command(b.sight, "quit"))
		return append(b.Wrap("  "+result.Text, ""), b.paint("dim", hint))
	}
	choices := b.table.Choices()
	actor, q := b.table.Seats()[choices.Seat].Name, b.sight.Question()
	switch {
	case len(choices.Legal) == 0:
		return b.Wrap("  "+Stuck(b.sight), "")
	case choices.Seat != b.sight.Seat():
		return []string{"  Waiting for " + actor + "."}
	case q != nil:
		return b.Wrap("  "+Question(b.rules, q), "")
	}
	var usages []string
	for _, move := range b.moves {
		usage := "wait"
		if move.Action != core.Wait {
			usage = b.rules.Spec.Actions[move.Action].Usage()
		}
		if !slices.Contains(usages, usage) {
			usages = append(usages, usage)
		}
	}
	hint := "Type: " + strings.Join(append(usages, Command(b.sight, "help")), " · ")
	if choices.Seat != b.table.Position().Turn() {
		hint = "You may move out of turn. " + hint
	}
	if b.playable != nil && judged {
		hint += "    [ ] marks a card that goes"
	}
	lines := b.Wrap("  "+hint, "")
	for i := range lines {
		lines[i] = b.paint("dim", lines[i])
	}
	return lines
}

// Stuck gives what the table says when nobody can move.
func Stuck(sight table.Sight) string {
	return `The table is stuck: nobody can move. Change a rule, or type "` + Command(sight, "undo") + `".`
}

// Command gives a command as a person must type it: after a colon, if the game
// has a move of that name.
func Command(sight table.Sight, command string) string {
	if sight.HasVerb(command) {
		return ":" + command
	}
	return command
}

// Question gives a question with the kind of answer that it takes.
func Question(rules *core.Rules, q *core.Question) string {
	return strings.TrimSpace(q.Prompt + " Answer with " + rules.Describe(&q.Param) + ".")
}
