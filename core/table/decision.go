package table

import (
	"context"

	"houserules/core"
	"houserules/core/table/internal/bots"
	"houserules/core/table/internal/history"
)

// Decision is a choice that a bot has to make. It can be thought about on another
// goroutine, while the table goes on.
type Decision struct {
	task     *bots.Task
	choice   bots.Choice
	moment   *history.Moment // to tell whether the table has moved on
	lastMove *history.Moment
	noTurns  bool
}

func (t *Table) newDecision(task *bots.Task) *Decision {
	noTurns := t.Rules().WhoMoves(t.Position()) == core.Anyone
	return &Decision{task: task, moment: t.history.Now(), lastMove: t.history.LastMove(), noTurns: noTurns}
}

// Think makes the choice. It may be called on any goroutine, and touches no table.
// It fails only if ctx ends first, or the bot cannot be run at all.
func (d *Decision) Think(ctx context.Context) (err error) {
	d.choice, err = d.task.Think(ctx)
	return err
}

// Advice gives the line that was chosen, or the bot's fault.
func (d *Decision) Advice() (string, error) { return d.choice.Line, d.choice.Fault }

// Waits reports whether the bot chose not to move out of turn. Nobody is told of that.
// Where there are no turns, a wait is not of this kind: it takes as long as a move.
func (d *Decision) Waits() bool { return d.choice.Move.Action == core.Wait && !d.noTurns }

// IsRace reports whether the decision is in a game without turns, where a slow person loses out.
func (d *Decision) IsRace() bool { return d.noTurns }

// Seat gives the name of the seat that the decision is for.
func (d *Decision) Seat() string { return d.task.Seats[d.task.Seat].Name }

// FollowsSameMove reports whether nobody has moved between two decisions. earlier may be nil.
func (d *Decision) FollowsSameMove(earlier *Decision) bool {
	return earlier != nil && earlier.lastMove == d.lastMove && !d.followsWait(earlier)
}

// followsWait reports whether a bot has let time pass since an earlier decision.
func (d *Decision) followsWait(earlier *Decision) bool {
	return d.noTurns && d.moment != earlier.moment && d.moment.Waits
}

// Suggest asks the strongest bot what it would do in their place. At a shared
// keyboard, the creator may ask for whoever must act.
func (who Person) Suggest() (*Decision, error) {
	if err := who.requireKnownRules("suggest"); err != nil {
		return nil, err
	}
	t, seat, legal := who.t, who.seat(), who.moves()
	if choices := t.Choices(); who.access.SharedKeyboard && (choices.Seat == seat || who.IsCreator()) {
		seat, legal = choices.Seat, choices.ForBots()
	}
	if len(legal) == 0 {
		return nil, core.Mistake("You have no move to make now.")
	}
	return t.newDecision(t.crew.AskExpert(seat, legal)), nil
}
