package room

import (
	"context"
	"errors"

	"houserules/core"
	"houserules/repl/internal/prompt"
	"houserules/repl/internal/render"
)

// maxBotMoves bounds the bots' moves after one line, for a game that never ends.
const maxBotMoves = 20_000

// advance lets the bots move until a person must.
func (k *Keyboard) advance(l *prompt.Line, hasChanged func() bool) {
	for n := 0; n < maxBotMoves && l.Ctx.Err() == nil; n++ {
		choices, moved, err := k.moveForSomeone(l.Ctx)
		if errors.Is(err, context.Canceled) {
			break
		}
		if err == nil && moved {
			continue
		}
		l.CatchUp()
		if err != nil {
			l.Say(cannotMove(k.Table.Seats()[choices.Seat].Name, l.Who.Rulebook(), l.Who.Redact(err)))
			l.Faulted = true
		} else if len(choices.Legal) == 0 && !l.Who.IsOver() && hasChanged() {
			l.Say(render.Stuck(l.Who.Rulebook()))
		}
		return
	}
	if choices := k.Table.Choices(); len(choices.Legal) > 0 && (k.Auto || k.Table.Seats()[choices.Seat].Bot != "") {
		l.CatchUp()
		l.Say("The bots have paused. Press Enter to let them go on.")
	}
}

// moveForSomeone makes a bot's move, or under Auto a person's only one.
func (k *Keyboard) moveForSomeone(ctx context.Context) (choices core.Choices, moved bool, err error) {
	choices, moved, err = k.Table.AdvanceContext(ctx)
	actor := k.person(k.Table.Seats()[choices.Seat].Name)
	switch {
	case err != nil:
	case !moved && k.Auto && len(choices.Legal) == 1 && !actor.RulesMayBeSecret():
		return choices, true, k.Table.Make(choices.Legal[0], true)
	case moved && k.Table.People() == nil:
		actor.Statuses() // nobody is shown a bot's status lines, so their faults would go unseen
	}
	return choices, moved, err
}
