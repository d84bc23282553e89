package table_test

import (
	"fmt"
	"slices"
	"strings"

	"houserules/core/table"
)

// portrait writes down a table's game and its rules, a fact to a line. It does
// not lean on the hash alone, which leaves the rules out.
func portrait(t *table.Table) []string {
	rules := t.Rules()
	facts := append(gamePortrait(t), "hash "+t.Hash())
	for _, file := range rules.Spec.Files {
		facts = append(facts, "file "+file.Name)
	}
	for i, rule := range rules.Spec.Rules {
		if !rules.IsOn(i) || !strings.HasPrefix(rule.Source, `rule "`) || rule.File == "table" {
			facts = append(facts, fmt.Sprint("rule ", rule.ID(), " ", rules.IsOn(i)))
		}
	}
	book := t.As("", false).Rulebook()
	return append(facts, fmt.Sprint("public ", len(book.Rules), book.Droppable, book.Asleep, book.Veiled))
}

// gamePortrait holds what two tables share if they play the same game, whatever their files are called.
func gamePortrait(t *table.Table) []string {
	rules, position := t.Rules(), t.Position()
	choices := rules.Choices(position)
	facts := []string{fmt.Sprint("round ", position.Round(), " turn ", position.Turns(), " of ", position.Turn(), " actor ", choices.Seat)}
	for i, seat := range t.Seats() {
		facts = append(facts, fmt.Sprint("seat ", seat, position.Score(i), rules.View(position, i).Facts()))
	}
	for i, setting := range rules.Spec.Settings {
		facts = append(facts, "setting "+setting.Name+" "+rules.Show(rules.Setting(i)))
	}
	view := t.As("", true).View()
	for _, pile := range view.Piles() {
		facts = append(facts, fmt.Sprint("pile ", pile.Name, " ", strings.Join(rules.Faces(pile.Cards), " "), pile.Facts))
	}
	for _, move := range choices.Legal {
		facts = append(facts, "legal "+rules.Format(move))
	}
	if q := position.Question(); q != nil {
		facts = append(facts, "question "+q.Prompt)
	}
	if result := position.Result(); result != nil {
		facts = append(facts, fmt.Sprint("result ", result.Winners, rules.Show(result.Score), result.Text))
	}
	status, _ := view.Status() // a fault shows as a missing line
	return append(append(facts, status...), fmt.Sprint("aside ", view.Aside()))
}

// difference describes how two portraits differ, or gives "".
func difference(got, want []string) string {
	if slices.Equal(got, want) {
		return ""
	}
	only := func(a, b []string) []string {
		return slices.DeleteFunc(slices.Clone(a), func(fact string) bool { return slices.Contains(b, fact) })
	}
	if extra, missing := only(got, want), only(want, got); len(extra)+len(missing) > 0 {
		got, want = extra, missing
	}
	return fmt.Sprintf("\n got %q\nwant %q", got, want)
}
