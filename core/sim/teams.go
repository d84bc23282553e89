package sim

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"houserules/core"
	"houserules/core/text"
)

// teams lists the seats that win or lose together. Where each plays for itself, or
// the teams are only formed in play, every seat is a team of one.
type teams [][]int

func teamsOf(rules *core.Rules) teams {
	var all teams
	for seat := range rules.Options.Seats {
		team := seat
		switch game := rules.Spec.Game; {
		case game.Cooperative:
			team = 0
		case game.Teams > 0:
			team = game.StartingTeam(seat) - 1
		}
		if team == len(all) {
			all = append(all, nil)
		}
		all[team] = append(all[team], seat)
	}
	return all
}

// hasPartners reports whether several teams compete, and some have more than one seat.
func (t teams) hasPartners() bool { return len(t) > 1 && len(t[0]) > 1 }

// fairShare says what each would win if none had an edge.
func (t teams) fairShare() string {
	return "An even share is " + Gauge{Share: true}.Show(1/float64(len(t))) + "."
}

// botsOf lists the different bots in some seats.
func botsOf(seats []int, bots []string) (names []string) {
	for _, seat := range seats {
		if !slices.Contains(names, bots[seat]) {
			names = append(names, bots[seat])
		}
	}
	return names
}

// teamGauges describes the wins and the score of each team, or of each seat if it has no partners.
func (s *side) teamGauges() (wins, scores []Gauge) {
	bots, kind := s.bots(), "seat"
	if s.teams.hasPartners() {
		kind = "team"
	}
	for team, seats := range s.teams {
		name, noun := fmt.Sprintf("%s%d", kind, team+1), fmt.Sprintf("%s %d", kind, team+1)
		title := text.Capitalized(noun)
		if isMixed(bots) {
			title += " (" + text.List(botsOf(seats, bots), "and") + ")"
		}
		wins = append(wins, Gauge{
			Name: name + "_wins", Title: title + " wins", noun: noun + "'s share of wins",
			measure: teamWins(team), scale: fullShare, Share: true, ofGames: true,
		})
		scores = append(scores, Gauge{
			Name: name + "_score", Title: title + " score", noun: noun + "'s score",
			measure: seatScore(seats[0]), scale: 1, signed: true, optional: true, goalOnly: !isMixed(bots),
		})
	}
	return wins, scores
}

// teamNote says who is in which team, and how to compare bots if partners have different ones.
func (s *Summary) teamNote() string {
	if !s.teams.hasPartners() {
		return ""
	}
	var each []string
	isSplit := false
	for team, seats := range s.teams {
		var numbers []string
		for _, seat := range seats {
			numbers = append(numbers, strconv.Itoa(seat+1))
		}
		each = append(each, fmt.Sprintf("team %d is %s", team+1, text.List(numbers, "and")))
		isSplit = isSplit || len(botsOf(seats, s.Bots)) > 1
	}
	note := "By seat, " + strings.Join(each, "; ") + ". " + s.teams.fairShare()
	if !isSplit {
		return note
	}
	whole, names := make([]string, len(s.Bots)), botsOf(slices.Concat(s.teams...), s.Bots)
	for team, seats := range s.teams {
		for _, seat := range seats {
			whole[seat] = "bot:" + names[min(team, len(names)-1)]
		}
	}
	return note + " Partners win together, so to compare bots, give each a whole team: --seats " + text.Quote(strings.Join(whole, ","))
}
