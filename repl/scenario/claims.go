package scenario

import (
	"errors"
	"slices"
	"strconv"
	"strings"

	"houserules/core"
	"houserules/core/journal"
	"houserules/core/table"
	"houserules/core/text"
	"houserules/repl"
)

// A claim states what must be so. It gives what is so, in its own form.
type claim func(r *run, rest string) (actual string, holds bool, err error)

var claims = map[string]claim{
	"refused": (*run).refused,
	"error":   (*run).failed,
	"says":    func(r *run, rest string) (string, bool, error) { return r.said(rest, true) },
	"hides":   func(r *run, rest string) (string, bool, error) { return r.said(rest, false) },
	"pile":    (*run).holds,
	"top":     (*run).top,
	"count":   (*run).count,
	"score":   (*run).score,
	"check":   (*run).check,
	"legal":   func(r *run, rest string) (string, bool, error) { return r.legal(rest, "legal") },
	"can":     func(r *run, rest string) (string, bool, error) { return r.legal(rest, "can") },
	"cannot":  func(r *run, rest string) (string, bool, error) { return r.legal(rest, "cannot") },
	"turn": func(r *run, rest string) (string, bool, error) {
		t := r.session.Table()
		return same("turn", t.Seats()[t.Choices().Seat].Name, rest)
	},
	"round": func(r *run, rest string) (string, bool, error) {
		return same("round", strconv.Itoa(r.session.Table().Position().Round()), rest)
	},
	"winners": (*run).winners,
	"playing": func(r *run, _ string) (string, bool, error) {
		if result := r.session.Table().Position().Result(); result != nil {
			return "the game is over: " + result.Text, false, nil
		}
		return "", true, nil
	},
}

func people(game core.Game) (seats []journal.Seat) {
	for _, name := range usualSeats[:game.UsualSeats] {
		seats = append(seats, journal.Seat{Name: name})
	}
	return seats
}

func same(prefix, actual, expected string) (string, bool, error) {
	return prefix + " " + actual, text.Fold(actual) == text.Fold(strings.TrimSpace(expected)), nil
}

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

func (r *run) refused(rule string) (string, bool, error) {
	r.excused = true
	refusal, ok := errors.AsType[*core.Refusal](r.reply.Err)
	return describeError(r.reply.Err), ok && (rule == "" || refusal.Rule == rule || strings.HasSuffix(refusal.Rule, "."+rule)), nil
}

func (r *run) failed(part string) (string, bool, error) {
	r.excused = true
	return describeError(r.reply.Err), r.reply.Err != nil && contains(repl.Message(r.reply.Err), part), nil
}

func (r *run) said(part string, wanted bool) (string, bool, error) {
	if part == "" {
		return "", false, errors.New("say which words to look for")
	}
	lines := slices.Clone(r.reply.Lines)
	if r.reply.Err != nil {
		lines = append(lines, describeError(r.reply.Err))
	}
	all := strings.Join(lines, "\n")
	found := contains(all, part) || contains(all, table.WithFaces(r.session.Table().Rules(), part))
	return "says " + all, found == wanted, nil
}

func (r *run) faces(pile int) []string {
	t := r.session.Table()
	return t.Rules().Faces(t.Cards(pile))
}

// holds compares a hand in any order, and any other pile from bottom to top.
func (r *run) holds(rest string) (string, bool, error) {
	pile, expected, err := r.pileAndCards(rest)
	if err != nil {
		return "", false, err
	}
	actual, about := r.faces(pile), r.session.Table().Rules().Piles[pile]
	shown := "pile " + about.Name + " " + strings.Join(actual, " ")
	if about.Role == core.HandRole {
		slices.Sort(actual)
		slices.Sort(expected)
	}
	return shown, slices.Equal(actual, expected), nil
}

func (r *run) top(rest string) (string, bool, error) {
	pile, expected, err := r.pileAndCards(rest)
	if err != nil {
		return "", false, err
	}
	actual := r.faces(pile)
	actual = actual[max(0, len(actual)-1):]
	return same("top "+r.session.Table().Rules().Piles[pile].Name, strings.Join(actual, ""), strings.Join(expected, " "))
}

func (r *run) count(rest string) (string, bool, error) {
	name, n, _ := strings.Cut(rest, " ")
	pile, err := r.pile(name)
	if err != nil {
		return "", false, err
	}
	return same("count "+name, strconv.Itoa(len(r.faces(pile))), n)
}

// score compares a seat's total or, with no name, the team's final score.
func (r *run) score(rest string) (string, bool, error) {
	t := r.session.Table()
	name, n, named := strings.Cut(rest, " ")
	if !named {
		if result := t.Position().Result(); result != nil {
			return same("score", t.Rules().Show(result.Score), rest)
		}
		return "the game is not over", false, nil
	}
	for seat, player := range t.Seats() {
		if text.Fold(player.Name) == text.Fold(name) {
			return same("score "+name, strconv.Itoa(t.Position().Score(seat)), n)
		}
	}
	return "", false, core.Mistakef("Nobody is called %q.", name)
}

func (r *run) winners(rest string) (string, bool, error) {
	t := r.session.Table()
	result := t.Position().Result()
	if result == nil {
		return "the game is not over", false, nil
	}
	names := []string{"nobody"}
	if result.Winners != nil {
		names = nil
	}
	for _, seat := range slices.Sorted(slices.Values(result.Winners)) {
		names = append(names, t.Seats()[seat].Name)
	}
	return same("winners", strings.Join(names, " "), strings.Join(words(rest), " "))
}

// legal compares moves, which are parted by commas, with the legal ones.
func (r *run) legal(rest, how string) (string, bool, error) {
	t := r.session.Table()
	var actual []string
	for _, move := range t.Choices().Legal {
		actual = append(actual, t.Rules().Format(move))
	}
	var named []string
	holds := true
	for typed := range strings.SplitSeq(rest, ",") {
		if strings.TrimSpace(typed) == "" {
			continue
		}
		move, isLegal, err := t.ReadMove(typed)
		if err != nil {
			return "", false, err
		}
		named = append(named, move)
		holds = holds && isLegal == (how != "cannot")
	}
	if named == nil && how != "legal" {
		return "", false, errors.New("say which moves, with commas between them")
	}
	if how == "legal" {
		holds = holds && !slices.ContainsFunc(actual, func(move string) bool { return !slices.Contains(named, move) })
	}
	return "legal " + strings.Join(actual, ", "), holds, nil
}

// check asks Lua, which sees every card.
func (r *run) check(chunk string) (string, bool, error) {
	t := r.session.Table()
	var printed []string
	err := t.Rules().View(t.Position(), t.Position().Turn()).Opened().Inspect(func(c *core.Call) (err error) {
		printed, err = t.Rules().Spec.Interpreter.Eval(c, chunk)
		return err
	})
	answer := strings.Join(printed, "\n")
	return "it is " + answer, answer == "true", err
}
