package scripting

import (
	"slices"

	lua "github.com/yuin/gopher-lua"

	"houserules/core"
	"houserules/core/text"
	"houserules/scripting/internal/wording"
)

func (a args) seatList(seats []int) lua.LValue {
	return a.rt.list(a.ls, len(seats), func(i int) lua.LValue { return a.rt.seats.at(seats[i]) })
}

// seatsInPlay is g.seats_in.
func seatsInPlay(a args, _ int) lua.LValue {
	var seats []int
	for seat := range a.Rules().Options.Seats {
		if a.Out(seat).IsNil() {
			seats = append(seats, seat)
		}
	}
	return a.seatList(seats)
}

// partnersOf lists the other seats of a seat's team, from its left.
func (a args) partnersOf(seat int) (partners []int) {
	team, seats := a.Team(seat), len(a.Rules().Options.Seats)
	for i := 1; i < seats && !team.IsNil(); i++ {
		if other := (seat + i) % seats; a.Team(other) == team {
			partners = append(partners, other)
		}
	}
	return partners
}

// partner is seat.partner.
func partner(a args, seat int) lua.LValue {
	if partners := a.partnersOf(seat); partners != nil {
		return a.rt.seats.at(partners[0])
	}
	return lua.LNil
}

// withPartners gives some seats along with their teams. It keeps their order, unless it adds any.
func (a args) withPartners(seats []int) []int {
	all := slices.Clone(seats)
	for _, seat := range seats {
		all = append(all, a.partnersOf(seat)...)
	}
	slices.Sort(all)
	if all = slices.Compact(all); len(all) == len(seats) {
		return seats
	}
	return all
}

// setTeam is seat.team = number.
func setTeam(a args, seat int) {
	var team core.Value
	if lua.LVAsBool(a.ls.Get(3)) {
		if team = core.Number(a.number(3)); team.Int() < 1 {
			a.fail("a team is a number from 1, or nil for none")
		}
	}
	a.SetTeam(seat, team)
}

// seatOut is seat.out.
func seatOut(a args, seat int) lua.LValue {
	if out := a.Out(seat); !out.IsNil() {
		return a.lua(out)
	}
	return lua.LFalse
}

// setOut is seat.out = "round".
func setOut(a args, seat int) {
	switch a.ls.Get(3) {
	case lua.LNil, lua.LFalse:
		a.SetOut(seat, "")
	case lua.LTrue:
		a.fail(`say for how long the seat is out: seat.out = "round", or seat.out = "game"`)
	default:
		a.SetOut(seat, core.Out(a.word(3, string(core.OutOfRound), string(core.OutOfGame))))
	}
}

// setPhase is g.phase = name.
func setPhase(a args, _ int) {
	name, names := a.text(3), a.rt.phaseNames()
	switch {
	case len(names) == 0:
		a.fail(`this game has no phases. Declare each, as in: phase "%s" { allows = "play" }`, text.Line(name))
	case !slices.Contains(names, name):
		a.fail("there is no phase %q.%s", name, wording.Hint(name, names))
	}
	a.SetPhase(name)
}

func (rt *runtime) phaseNames() (names []string) {
	for _, phase := range rt.spec.Phases {
		names = append(names, phase.Name)
	}
	return names
}
