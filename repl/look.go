package repl

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"houserules/core"
	"houserules/core/text"
	"houserules/repl/internal/render"
)

// errStopped is the answer to work that Ctrl-C cut short.
const errStopped = core.Mistake("Stopped. The game is as it was.")

func (t *turn) show(string) error {
	t.say(t.screen.Table(t.table, t.who)...)
	return nil
}

const maxListed = 150

func (t *turn) moves(string) error {
	moves, judged := t.who.Moves()
	rules, choices := t.table.Rules(), t.table.Choices()
	switch {
	case t.table.Position().Result() != nil:
		t.say("The game is over.")
	case len(choices.Legal) == 0:
		t.say(render.Stuck(t.who))
	case choices.Seat != t.who.Seat():
		t.sayf("It is for %s to move.", t.table.Seats()[choices.Seat].Name)
	default:
		var lines []string
		for _, move := range moves[:min(len(moves), maxListed)] {
			lines = append(lines, rules.Format(move))
		}
		if more := len(moves) - maxListed; more > 0 {
			lines = append(lines, fmt.Sprintf("and %d more", more))
		}
		if !judged {
			t.say("The rules here may hold secrets, so you will have to try these to know:")
		}
		t.say(t.screen.Flow("", lines, ", ")...)
	}
	return nil
}

func (t *turn) log(rest string) error {
	lines := t.who.Log(0)
	if rest != "" {
		n, err := strconv.Atoi(rest)
		if err != nil || n < 1 {
			return core.Mistake("log takes a number of lines, as in: log 20")
		}
		lines = lines[max(0, len(lines)-n):]
	}
	if len(lines) == 0 {
		lines = []string{"Nothing has happened yet."}
	}
	t.say(lines...)
	return nil
}

func (t *turn) rules(name string) error {
	book := t.who.Rulebook()
	if name == "" {
		t.say(t.screen.Rulebook(book, t.who.Differences())...)
		return nil
	}
	var found []core.Decl
	decl, err := book.Find(name)
	if err == nil {
		found = append(found, decl)
	} else {
		for _, rule := range book.Rules {
			if text.Fold(rule.File) == text.Fold(name) {
				found, err = append(found, rule.Decl), nil
			}
		}
	}
	for _, decl := range found {
		t.sayf("-- %s, at %s", decl.ID(), decl.At)
		t.say(strings.Split(text.Clean(decl.Source), "\n")...)
	}
	return err
}

func (t *turn) why(move string) error {
	if move == "" {
		return core.Mistake(`Say which move, as in "why" followed by one that was refused.`)
	}
	verdicts, err := t.who.Why(move)
	if err != nil {
		return err
	}
	var rows [][]string
	for _, v := range verdicts {
		said := string(v.Ruling)
		if v.Ruling == core.Waived {
			said += " by " + v.Detail
		} else if v.Detail != "" {
			said += ": " + v.Detail
		}
		rows = append(rows, []string{v.Rule.Name, v.Rule.At.String(), said})
	}
	if slices.ContainsFunc(verdicts, func(v core.Verdict) bool { return v.Ruling == core.Refused || v.Ruling == core.Faulted }) {
		t.say("That move is not legal.")
	} else if obstacle := t.who.Obstacle(move); obstacle != "" {
		t.say("That move is not legal now. " + obstacle)
	} else {
		t.say("That move is legal.")
	}
	t.say(t.screen.Columns("  ", rows)...)
	return nil
}

func (t *turn) trace(string) error {
	traces, err := t.who.Trace()
	for _, trace := range traces {
		var rows [][]string
		for _, note := range trace.Notes {
			if note.Times > 1 {
				note.Did += fmt.Sprintf(" (%d times)", note.Times)
			}
			rows = append(rows, []string{note.Rule, note.At.String(), note.Did})
		}
		if t.say(trace.Told); rows == nil {
			t.say("  No rule changed anything.")
		}
		t.say(t.screen.Columns("  ", rows)...)
	}
	return err
}

func (t *turn) suggest(string) error {
	move, err := t.who.WithContext(t.ctx).Suggest()
	if t.ctx.Err() != nil {
		return errStopped
	}
	if err == nil {
		t.say("A bot would try: " + move)
	}
	return err
}

func (t *turn) lua(chunk string) error {
	if chunk == "" {
		return core.Mistake("Give it some Lua to run, as in: lua g.turn.hand.cards")
	}
	printed, err := t.who.WithContext(t.ctx).Eval(chunk)
	for _, line := range printed {
		t.say(strings.Split(line, "\n")...)
	}
	if err != nil && t.ctx.Err() != nil {
		return errStopped
	}
	return err
}
