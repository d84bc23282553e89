package table

import (
	"context"
	"errors"
	"slices"

	"houserules/core"
	"houserules/core/table/internal/bots"
)

// Advance lets the bots talk if a turn has just started, and then lets one
// bot move if one must. It gives the choices that it looked at, and reports
// whether a bot took one.
func (t *Table) Advance() (choices core.Choices, moved bool, err error) {
	return t.AdvanceContext(context.Background())
}

// AdvanceContext is [Table.Advance] for work that may be interrupted. Once ctx
// is done it gives that error, and the bot that was thinking makes no move.
func (t *Table) AdvanceContext(ctx context.Context) (choices core.Choices, moved bool, err error) {
	return t.AdvanceWatched(ctx, func(core.Move) {})
}

// AdvanceWatched is [Table.AdvanceContext] that shows the bot's move to watch, just before it is made.
func (t *Table) AdvanceWatched(ctx context.Context, watch func(core.Move)) (choices core.Choices, moved bool, err error) {
	if err := t.crew.Talk(ctx, t.Make); err != nil {
		return choices, false, err
	}
	choices = t.Choices()
	if !bots.IsBot(t.Seats()[choices.Seat]) || len(choices.Legal) == 0 {
		return choices, false, nil
	}
	choices.Legal = choices.ForBots()
	move, err := t.crew.Choose(ctx, choices)
	if err == nil {
		watch(move)
		err = t.Make(move, true)
	}
	return choices, err == nil, err
}

// NextDecision is [Table.Advance] for a table whose people have their own screens.
// It lets the bots talk, and gives the choice that a bot has to make, or nil. No
// bot waits for a person who might move out of turn: whoever is first counts.
func (t *Table) NextDecision(ctx context.Context) (*Decision, error) {
	if t.isAtRest() || !slices.ContainsFunc(t.Seats(), bots.IsBot) {
		return nil, nil
	}
	if err := t.crew.Talk(ctx, t.Make); err != nil {
		return nil, err
	}
	if awaited := t.Rules().Awaited(t.Position()); awaited != nil {
		return t.firstBotsDecision(awaited), nil
	}
	for {
		choices, seats := t.Choices(), t.Seats()
		switch {
		case len(choices.Legal) == 0:
			return nil, nil
		case bots.IsBot(seats[choices.Seat]):
			return t.newDecision(t.crew.Ask(choices.Seat, choices.ForBots())), nil
		case t.Position().Question() != nil || choices.AskedAgain:
			return t.anyBotsDecision(), nil
		case choices.Seat == t.Position().Turn():
			return nil, nil
		}
		if err := t.Make(core.Move{Action: core.Wait, Seat: choices.Seat}, true); err != nil {
			return nil, err
		}
	}
}

// firstBotsDecision is for a phase without turns, in which some seats can act.
func (t *Table) firstBotsDecision(awaited []int) *Decision {
	for _, seat := range awaited {
		if bots.IsBot(t.Seats()[seat]) {
			moves := t.present.actual().movesOf(seat)
			if t.Rules().BotMayWait(t.Position(), seat) {
				moves = append(slices.Clip(moves), core.Move{Action: core.Wait, Seat: seat})
			}
			return t.newDecision(t.crew.Ask(seat, moves))
		}
	}
	return nil
}

// anyBotsDecision is for when several seats can act, and the first is a person.
func (t *Table) anyBotsDecision() *Decision {
	for seat, player := range t.Seats() {
		if bots.IsBot(player) {
			if moves := t.present.actual().movesOf(seat); len(moves) > 0 {
				return t.newDecision(t.crew.Ask(seat, moves))
			}
		}
	}
	return nil
}

// ErrOutdated is for a decision about a position that the table has left.
var ErrOutdated = errors.New("the table has moved on")

// IsCurrent reports whether a decision is about the table as it stands. Talk does
// not outdate it, or a chatty table would never let a slow bot finish.
func (t *Table) IsCurrent(d *Decision) bool {
	return t.history.OnlyTalkSince(d.moment) && slices.Equal(d.task.Seats, t.Seats())
}

// Carry makes the move that a bot has thought of.
func (t *Table) Carry(d *Decision) error {
	if !t.IsCurrent(d) {
		return ErrOutdated
	}
	if d.choice.Fault != nil {
		t.faults.BotFailed(d.task.Seat, d.choice.Fault)
	}
	err := t.Make(d.choice.Move, true)
	if err != nil && d.moment != t.history.Now() {
		return ErrOutdated // the talk since has made a difference after all
	}
	return err
}
