package scenario

import (
	"cmp"
	"errors"
	"slices"
	"strconv"
	"strings"

	"houserules/core"
	"houserules/core/table"
	"houserules/core/text"
	"houserules/repl"
)

// A claim is a line that states what must be so. It reports whether that holds,
// and gives what is so in fact, worded as a claim. An error means that the line
// itself is wrong: it names a card that the deck lacks, say.
type claim func(r *run, rest string) (actual string, holds bool, err error)

var claims = map[string]claim{
	"refused": (*run).claimRefused,
	"error":   (*run).claimError,
	"says":    (*run).claimSays,
	"hides":   (*run).claimHides,
	"pile":    (*run).claimPile,
	"top":     (*run).claimTop,
	"count":   (*run).claimCount,
	"score":   (*run).claimScore,
	"check":   (*run).claimCheck,
	"legal":   (*run).claimLegal,
	"can":     (*run).claimCan,
	"cannot":  (*run).claimCannot,
	"turn":    (*run).claimTurn,
	"round":   (*run).claimRound,
	"winners": (*run).claimWinners,
	"playing": (*run).claimPlaying,
}

// compare is the result of a claim that names one value.
func compare(keyword, actual, expected string) (string, bool, error) {
	return keyword + " " + actual, text.Fold(actual) == text.Fold(strings.TrimSpace(expected)), nil
}

// mentions reports whether a text has some words, with any cards among them in
// the test's spelling or as the table prints them.
func (r *run) mentions(all, part string) bool {
	return contains(all, part) || contains(all, table.WithFaces(r.session.Table().Rules(), part))
}

// contains ignores letter case and spacing.
func contains(all, part string) bool {
	squeeze := func(s string) string { return strings.Join(strings.Fields(text.Fold(s)), " ") }
	return strings.Contains(squeeze(all), squeeze(part))
}

func describeError(err error) string {
	if err == nil {
		return "the line was accepted"
	}
	if refusal, ok := errors.AsType[*core.Refusal](err); ok {
		return strings.TrimSpace("refused "+refusal.Rule) + ": " + refusal.Reason
	}
	return "error " + repl.Message(err)
}

func (r *run) claimRefused(rule string) (string, bool, error) {
	r.errorExpected = true
	refusal, ok := errors.AsType[*core.Refusal](r.reply.Err)
	if !ok {
		return describeError(r.reply.Err), false, nil
	}
	isThatRule := refusal.Rule == rule || strings.HasSuffix(refusal.Rule, "."+rule)
	return describeError(refusal), rule == "" || isThatRule, nil
}

func (r *run) claimError(part string) (string, bool, error) {
	r.errorExpected = true
	return describeError(r.reply.Err), r.reply.Err != nil && r.mentions(repl.Message(r.reply.Err), part), nil
}

func (r *run) claimHides(part string) (string, bool, error) {
	actual, found, err := r.claimSays(part)
	return actual, !found, err
}

func (r *run) claimSays(part string) (string, bool, error) {
	if part == "" {
		return "", false, errors.New("say which words to look for")
	}
	lines := slices.Clone(r.reply.Lines)
	if r.reply.Err != nil {
		lines = append(lines, describeError(r.reply.Err))
	}
	all := strings.Join(lines, "\n")
	return "says " + all, r.mentions(all, part), nil
}

func (r *run) faces(pile int) []string {
	t := r.session.Table()
	return t.Rules().Faces(t.Cards(pile))
}

// claimPile compares a hand in any order, and any other pile from bottom to top.
func (r *run) claimPile(rest string) (string, bool, error) {
	pile, expected, err := r.pileAndCards(rest)
	if err != nil {
		return "", false, err
	}
	actual, declared := r.faces(pile), r.session.Table().Rules().Piles[pile]
	shown := "pile " + declared.Name + " " + strings.Join(actual, " ")
	if declared.Role == core.HandRole {
		slices.Sort(actual)
		slices.Sort(expected)
	}
	return shown, slices.Equal(actual, expected), nil
}

func (r *run) claimTop(rest string) (string, bool, error) {
	pile, expected, err := r.pileAndCards(rest)
	if err != nil {
		return "", false, err
	}
	actual := r.faces(pile)
	actual = actual[max(0, len(actual)-1):]
	return compare("top "+r.session.Table().Rules().Piles[pile].Name, strings.Join(actual, ""), strings.Join(expected, " "))
}

func (r *run) claimCount(rest string) (string, bool, error) {
	name, n, _ := strings.Cut(rest, " ")
	pile, err := r.pile(name)
	if err != nil {
		return "", false, err
	}
	return compare("count "+name, strconv.Itoa(len(r.faces(pile))), n)
}

// claimScore compares a seat's total or, with no name, the team's final score.
func (r *run) claimScore(rest string) (string, bool, error) {
	t := r.session.Table()
	space := strings.LastIndex(rest, " ") // a name may be several words
	if space < 0 {
		if result := t.Position().Result(); result != nil {
			return compare("score", t.Rules().Show(result.Score), rest)
		}
		return "the game is not over", false, nil
	}
	seat, err := r.seat(rest[:space])
	if err != nil {
		return "", false, err
	}
	return compare("score "+rest[:space], strconv.Itoa(t.Position().Score(seat)), rest[space:])
}

func (r *run) seat(name string) (int, error) {
	names := r.session.Table().Rules().Options.Seats
	seat := slices.IndexFunc(names, func(n string) bool { return text.Fold(n) == text.Fold(strings.TrimSpace(name)) })
	if seat < 0 {
		return 0, core.Mistakef("Nobody is called %q. The seats are %s.", name, text.List(names, "and"))
	}
	return seat, nil
}

func (r *run) claimTurn(name string) (string, bool, error) {
	t := r.session.Table()
	seat, err := r.seat(name)
	return "turn " + t.Seats()[t.Choices().Seat].Name, seat == t.Choices().Seat, err
}

func (r *run) claimRound(n string) (string, bool, error) {
	return compare("round", strconv.Itoa(r.session.Table().Position().Round()), n)
}

func (r *run) claimPlaying(rest string) (string, bool, error) {
	if rest != "" {
		return "", false, errors.New(`playing takes nothing after it; to say whose turn it is, write "turn NAME"`)
	}
	if result := r.session.Table().Position().Result(); result != nil {
		return "the game is over: " + result.Text, false, nil
	}
	return "", true, nil
}

func (r *run) claimWinners(rest string) (string, bool, error) {
	t := r.session.Table()
	result := t.Position().Result()
	if result == nil {
		return "the game is not over", false, nil
	}
	var names []string
	for _, seat := range slices.Sorted(slices.Values(result.Winners)) {
		names = append(names, t.Seats()[seat].Name)
	}
	return compare("winners", cmp.Or(strings.Join(names, " "), "nobody"), strings.Join(words(rest), " "))
}

// claimLegal holds if the moves are legal, and no other move is.
func (r *run) claimLegal(moves string) (string, bool, error) {
	legal, illegal, err := r.sortMoves(moves)
	leftOut := slices.ContainsFunc(r.legalMoves(), func(move string) bool { return !slices.Contains(legal, move) })
	return r.describeLegal(), illegal == 0 && !leftOut, err
}

var errNoMoves = errors.New("say which moves, with commas between them")

func (r *run) claimCan(moves string) (string, bool, error) {
	legal, illegal, err := r.sortMoves(moves)
	if err == nil && len(legal)+illegal == 0 {
		err = errNoMoves
	}
	return r.describeLegal(), illegal == 0, err
}

func (r *run) claimCannot(moves string) (string, bool, error) {
	legal, illegal, err := r.sortMoves(moves)
	if err == nil && len(legal)+illegal == 0 {
		err = errNoMoves
	}
	return r.describeLegal(), len(legal) == 0, err
}

// sortMoves reads moves with commas between them, as the prompt would. It gives
// the legal ones as the table spells them, and counts the others.
func (r *run) sortMoves(moves string) (legal []string, illegal int, err error) {
	for typed := range strings.SplitSeq(moves, ",") {
		if strings.TrimSpace(typed) == "" {
			continue
		}
		switch move, isLegal, err := r.session.Table().ReadMove(typed); {
		case err != nil:
			return nil, 0, err
		case isLegal:
			legal = append(legal, move)
		default:
			illegal++
		}
	}
	return legal, illegal, nil
}

func (r *run) legalMoves() (moves []string) {
	t := r.session.Table()
	for _, move := range t.Choices().Legal {
		moves = append(moves, t.Rules().Format(move))
	}
	return moves
}

func (r *run) describeLegal() string { return "legal " + strings.Join(r.legalMoves(), ", ") }

// claimCheck runs a Lua expression, which sees every card.
func (r *run) claimCheck(chunk string) (string, bool, error) {
	t := r.session.Table()
	var printed []string
	err := t.Rules().View(t.Position(), t.Position().Turn()).Opened().Inspect(func(c *core.Call) (err error) {
		printed, err = t.Rules().Spec.Interpreter.Eval(c, chunk)
		return err
	})
	answer := strings.Join(printed, "\n")
	return "it is " + answer, answer == "true", err
}
