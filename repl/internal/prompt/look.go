package prompt

import (
	"cmp"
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

func (l *Line) show(name string) error {
	if name == "" {
		l.Say(l.Screen.Table(l.Snapshot())...)
		l.ShowedTable = true
		return nil
	}
	card, copies, err := l.Who.Card(name)
	if err == nil {
		l.Say(l.Screen.Card(card, copies)...)
	}
	return err
}

const maxListed = 150

func (l *Line) moves(string) error {
	table := l.Who.Snapshot()
	switch {
	case table.Result != nil && table.Waiting == nil:
		l.Say("The game is over.")
	case table.Stuck:
		l.Say(render.Stuck(table.Rules))
	case table.Moves == nil && table.MustAct():
		l.Say("By the rules as told, you have no move. A secret rule may still allow one.")
	case table.Moves == nil:
		l.Sayf("It is for %s to move.", text.List(table.Waiting, "and"))
	default:
		lines := table.Lines()
		if more := len(lines) - maxListed; more > 0 {
			lines = append(lines[:maxListed], fmt.Sprintf("and %d more", more))
		}
		if table.Rules.MayHoldSecrets && table.Question == nil {
			l.Say("These go by the rules as told. A secret rule may refuse one, or allow others:")
		}
		l.Say(l.Screen.Flow("", lines, ", ")...)
		l.Say(render.Ranges(table)...)
		if nudge := render.TryCards(table); nudge != "" {
			l.Say(nudge)
		}
	}
	return nil
}

func (l *Line) log(rest string) error {
	lines := l.Who.Log()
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
	l.Say(lines...)
	return nil
}

func (l *Line) rules(name string) error {
	if name == "" {
		l.Say(l.Screen.Rulebook(l.Who.Rulebook())...)
		return nil
	}
	decl, err := l.Who.Find(name)
	found := []core.Decl{decl}
	if err != nil {
		if found = l.Who.RulesIn(name); found == nil {
			return err
		}
	}
	for _, decl := range found {
		l.Sayf("-- %s, at %s", decl.ID(), decl.At)
		l.Say(strings.Split(text.Clean(decl.Source), "\n")...)
	}
	return nil
}

func (l *Line) why(move string) error {
	if move == "" {
		return core.Mistake(`Say which move, as in "why" followed by one that was refused.`)
	}
	verdicts, err := l.Who.Why(move)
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
		l.Say("That move is not legal.")
	} else if obstacle := l.Who.Obstacle(move); obstacle != "" {
		l.Say("That move is not legal now. " + obstacle)
	} else {
		l.Say("That move is legal.")
	}
	l.Say(l.Screen.Columns("  ", rows)...)
	return nil
}

func (l *Line) trace(string) error {
	traces, err := l.Who.Trace()
	for _, trace := range traces {
		var rows [][]string
		for _, note := range trace.Notes {
			if note.Times > 1 {
				note.Did += fmt.Sprintf(" (%d times)", note.Times)
			}
			rows = append(rows, []string{note.Rule, note.At.String(), note.Did})
		}
		l.Say(trace.Told)
		if rows == nil {
			l.Say("  No rule changed anything.")
		}
		l.Say(l.Screen.Columns("  ", rows)...)
	}
	return err
}

func (l *Line) suggest(string) error {
	decision, err := l.Who.Suggest()
	if err != nil {
		return err
	}
	l.later(func() { err = decision.Think(l.Ctx) }, func() error {
		if l.Ctx.Err() != nil {
			return errStopped
		}
		move, fault := decision.Advice()
		if err = cmp.Or(err, fault); err == nil {
			l.Say("A bot would try: " + move)
		}
		return err
	})
	return nil
}

func (l *Line) lua(chunk string) error {
	if chunk == "" {
		return core.Mistake("Give it some Lua to run, as in: lua g.turn.hand.cards")
	}
	printed, err := l.Who.Eval(l.Ctx, chunk)
	for _, line := range printed {
		l.Say(strings.Split(line, "\n")...)
	}
	if err != nil && l.Ctx.Err() != nil {
		return errStopped
	}
	return err
}
