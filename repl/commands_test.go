package repl_test

import (
	"slices"
	"strings"
	"testing"

	"houserules/core/table"
)

// A command that is added later is tested here without being named.
func TestAnAnswerInFreeWordsWinsOverLaterCommands(t *testing.T) {
	inFolder(t, map[string]string{"motto.lua": `houserule {}
action "muse" {}
rule "muse" { on = "muse", effect = function(g, move) g:tell("Motto: " .. g:ask(move.seat, "Well?", some_text { name = "motto" })) end }
`})
	released := strings.Fields(`show moves log rules why trace suggest lua forbid allow after edit sim export
		set unset off on add drop reload swap undo redo as new save help quit`)
	s := sit(t, "thegame --with motto.lua --seed 1")
	for _, word := range append(s.firstWords(), "manual", "chat") {
		if slices.Contains(released, word) || s.Table().Person("Player", table.Access{}).Rulebook().HasVerb(word) {
			continue
		}
		s.do("muse")
		wantIn(t, s.do("show"), "Well?")
		wantIn(t, s.do(word+" work"), "Motto: "+word+" work")
	}
}
