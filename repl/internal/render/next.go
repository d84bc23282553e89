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

// next says what the table is waiting for, and what the person can do about it.
func (b *board) next() []string {
	var lines []string
	switch {
	case b.Result != nil && b.Waiting == nil:
		lines = append(b.Wrap("  "+b.Result.Text, ""), b.hint(afterTheGame(b.Snapshot))...)
	case b.Stuck:
		lines = b.Wrap("  "+Stuck(b.Rules), "")
	case b.Question != nil:
		lines = b.Wrap("  "+strings.TrimSpace(b.Question.Prompt+" Answer with "+b.Question.Takes.Text+"."+b.howToAnswer()), "")
	case b.MustAct():
		lines = b.howToMove()
	default:
		lines = b.Wrap("  Waiting for "+text.List(b.Waiting, "and")+".", "")
		if b.Moves != nil {
			lines = append(lines, b.howToMove()...)
		}
	}
	if b.Request != nil {
		lines = append(lines, b.Wrap("  "+b.Request.Prompt+" "+Agreement(b.Snapshot), "")...)
	}
	return lines
}

func (b *board) hint(words string) []string {
	lines := b.Wrap("  "+words, "")
	for i := range lines {
		lines[i] = b.paint("dim", lines[i])
	}
	return lines
}

func afterTheGame(table *snapshot.Snapshot) string {
	again := "new"
	if table.People != nil {
		again = "rematch"
	}
	book := table.Rules
	return fmt.Sprintf(`Type "%s" for another game, "%s" to go back, or "%s".`, Command(book, again), Command(book, "undo"), Command(book, "quit"))
}

func (b *board) howToMove() []string {
	var usages []string
	for _, move := range b.Moves {
		if usage := b.usage(move); !slices.Contains(usages, usage) {
			usages = append(usages, usage)
		}
	}
	hint := "Type: " + strings.Join(append(usages, Command(b.Rules, "help")), " · ")
	if b.Seat != b.Turn && !b.AllAtOnce {
		hint = "You may move out of turn. " + hint
	}
	if b.playable == nil {
		if nudge := TryCards(b.Snapshot); nudge != "" {
			return append(b.hint(hint), b.hint(nudge)...)
		}
		return b.hint(hint)
	}
	marks := "[ ] marks a card that goes"
	if b.Rules.MayHoldSecrets {
		marks += ", by the rules as told"
	}
	if together := b.hint(hint + "    " + marks); len(together) == 1 {
		return together
	}
	return append(b.hint(hint), b.hint(marks)...)
}

// usage gives the shape of a move, with what only the table can say about its arguments.
func (b *board) usage(move snapshot.Move) string {
	action, ok := b.Rules.Action(move.Action)
	if !ok {
		return move.Line
	}
	usage := action.Usage
	if move.Hidden != nil {
		usage = strings.Replace(usage, " CARD", " PLACE", 1)
	}
	for i, param := range action.Params {
		hasNoFixedRange := param.Type == snapshot.OneNumber && param.Max == 0
		if !hasNoFixedRange {
			continue
		}
		var numbers []int
		for _, other := range b.Moves {
			if other.Action == move.Action {
				n, _ := strconv.Atoi(other.Args[i]) // it is listed as a number
				numbers = append(numbers, n)
			}
		}
		for _, r := range b.Ranges {
			if r.Action == move.Action && r.Arg == i {
				numbers = append(numbers, r.Min, r.Max)
			}
		}
		usage += " (" + span(slices.Min(numbers), slices.Max(numbers)) + ")"
	}
	return usage
}

func span(least, most int) string {
	if least == most {
		return strconv.Itoa(least)
	}
	return fmt.Sprintf("%d to %d", least, most)
}

// howToAnswer explains a question that offers cards whose faces are hidden.
func (b *board) howToAnswer() string {
	i := slices.IndexFunc(b.Moves, func(move snapshot.Move) bool { return move.Hidden != nil })
	if i < 0 {
		return ""
	}
	return " A card that you cannot see goes by its place, such as " + b.Moves[i].Hidden[0].Name + "."
}

// Ranges tells of the numbers that may be named, though they are not among the listed moves.
func Ranges(table *snapshot.Snapshot) (lines []string) {
	for _, r := range table.Ranges {
		action, _ := table.Rules.Action(r.Action)
		lines = append(lines, fmt.Sprintf("To %s, you may name any number from %s.", cmp.Or(action.Verb, r.Action), span(r.Min, r.Max)))
	}
	return lines
}

// TryCards urges someone to try their cards, if none goes by the rules as told and
// there may be others. It reads the same whether or not there are any.
func TryCards(table *snapshot.Snapshot) string {
	if !table.Rules.MayHoldSecrets || !table.MustAct() || table.Question != nil || playableFaces(table) != nil {
		return ""
	}
	if table.Phase != "" || len(table.OwnHand().Cards) == 0 {
		return "" // it may just not be the time for a card
	}
	takesCard := func(p snapshot.Param) bool { return p.Type == snapshot.OneCard || p.Type == snapshot.SomeCards }
	for _, action := range table.Rules.Actions {
		if !action.Talk && slices.ContainsFunc(action.Params, takesCard) {
			return "No card goes by the rules as told, but a secret rule may let one. Try some: " + action.Usage
		}
	}
	return ""
}

// AfterRefusal reminds someone whose move was refused that secret rules can allow
// cards too. It reads the same whether or not there are any.
func (s Screen) AfterRefusal(table *snapshot.Snapshot, line string) []string {
	if !table.Rules.MayHoldSecrets || !table.Rules.HasVerb(line) || !table.MustAct() || table.Question != nil || playableFaces(table) == nil {
		return nil
	}
	return (&board{Screen: s}).hint("Marks follow the rules as told. A secret rule may let an unmarked card go.")
}

const maxOutOfTurn = 6

// OutOfTurn offers the moves of someone whom play is not waiting for.
func (s Screen) OutOfTurn(table *snapshot.Snapshot) []string {
	lines := table.Lines()
	if len(lines) > maxOutOfTurn {
		lines = append(lines[:maxOutOfTurn], `and more, which "`+Command(table.Rules, "moves")+`" lists`)
	}
	offer := s.Flow("  You may move out of turn: ", lines, " · ")
	for i := range offer {
		offer[i] = s.paint("dim", offer[i])
	}
	return offer
}

// Awaited names the people whom play is waiting for. Bots need no such line.
func (s Screen) Awaited(table *snapshot.Snapshot) []string {
	isAwaitedPerson := func(seat snapshot.Seat) bool { return !seat.Bot && slices.Contains(table.Waiting, seat.Name) }
	if !slices.ContainsFunc(table.Seats, isAwaitedPerson) {
		return nil
	}
	return []string{s.paint("dim", "  Waiting for "+text.List(table.Waiting, "and")+".")}
}

// Agreement says who has yet to answer the open request, and how.
func Agreement(table *snapshot.Snapshot) string {
	if slices.Contains(table.Request.Waiting, table.Seat) {
		return fmt.Sprintf(`Type "%s" or "%s".`, Command(table.Rules, "yes"), Command(table.Rules, "no"))
	}
	return "Waiting for " + text.List(table.Request.Waiting, "and") + " to agree."
}

// Stuck gives what the table says when nobody can move.
func Stuck(book *snapshot.Rulebook) string {
	return `The table is stuck: nobody can move. Change a rule, or type "` + Command(book, "undo") + `".`
}

// Command gives a command as a person must type it: after a colon, if the game
// has a move of that name.
func Command(book *snapshot.Rulebook, command string) string {
	if book.HasVerb(command) {
		return ":" + command
	}
	return command
}
