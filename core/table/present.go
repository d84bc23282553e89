package table

import (
	"houserules/core"
	"houserules/core/table/internal/history"
	"houserules/core/table/internal/secrecy"
)

// present keeps the moves that have been listed for the present moment, since
// many people ask for them.
type present struct {
	history *history.History
	guard   *secrecy.Guard

	listedAt *history.Moment
	listed   core.Choices

	actualOutlook, toldOutlook *outlook
}

// reset is for when the present moment itself has changed.
func (p *present) reset() { *p = present{history: p.history, guard: p.guard} }

func (p *present) choices() core.Choices {
	if now := p.history.Now(); p.listedAt != now {
		p.listedAt, p.listed = now, p.history.Rules().Choices(now.Position)
	}
	return p.listed
}

// actual gives the present under the true rules.
func (p *present) actual() *outlook {
	now := p.history.Now()
	if p.actualOutlook == nil || p.actualOutlook.moment != now {
		p.actualOutlook = &outlook{now, p.history.Rules(), now.Position, map[int][]core.Move{}}
	}
	return p.actualOutlook
}

// told gives the present as it would be if there were no secret rules. What is
// shown from it cannot change when those do.
func (p *present) told() *outlook {
	now := p.history.Now()
	if p.toldOutlook != nil && p.toldOutlook.moment == now {
		return p.toldOutlook
	}
	actual := p.actual()
	p.toldOutlook = actual
	if rules := p.guard.ToldRules(now); rules != actual.rules && now.Position.Question() == nil {
		p.toldOutlook = &outlook{now, rules, rules.Carry(actual.rules, now.Position), map[int][]core.Move{}}
	}
	return p.toldOutlook
}

// outlook is one moment under one set of rules, with the moves that have been
// listed for it so far.
type outlook struct {
	moment   *history.Moment
	rules    *core.Rules
	position core.Position
	moves    map[int][]core.Move // by seat
}

func (o *outlook) movesOf(seat int) []core.Move {
	moves, listed := o.moves[seat]
	if !listed {
		moves = o.rules.MovesOf(o.position, seat)
		o.moves[seat] = moves
	}
	return moves
}
