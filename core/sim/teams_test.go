package sim

import (
	"strings"
	"testing"
)

// partners is won by the third seat three times in four, and otherwise by the second. The fourth sits out.
const partners = `game { seats = 4, teams = 2 }
cards { value = range(1, 8), face = "{value}" }
action "go" {}
rule "deal" { on = "round_start", effect = function(g) g.seats[4].out = "round" g:deal(1) end }
rule "toss" { on = "go", effect = function(g) g:end_game { winners = g.seats[g:random(4) == 1 and 2 or 3] } end }
bot "keen" { choose = function(g, moves) return moves[1] end }`

func TestPartnersAreReportedAsATeam(t *testing.T) {
	t.Parallel()
	report := rankCards(t, partners, "keen,random,keen,random", Options{Games: 400})
	first := report.Figures[0]
	if first.Name != "team1_wins" || first.Title != "Team 1 (keen) wins" || !first.covers(0.75) || report.TeamWins[0] != first.Mean {
		t.Errorf("the first figure is %+v, and the teams win %v", first, report.TeamWins)
	}
	if got := report.CardFinding(); !strings.HasPrefix(got, "No card stands out") {
		t.Error(got)
	}
	split := rankCards(t, partners, "keen,random,random,random", Options{Games: 2})
	if got := split.Caveat(); !strings.HasSuffix(got, "--seats bot:keen,bot:random,bot:keen,bot:random") {
		t.Error(got)
	}
}
