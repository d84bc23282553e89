// Package bots has the bots of a table choose and talk, at once or on another
// goroutine. The table makes their moves.
package bots

import (
	"context"
	"errors"

	"houserules/core"
	"houserules/core/bot"
	"houserules/core/journal"
	"houserules/core/table/internal/feed"
	"houserules/core/table/internal/history"
	"houserules/core/table/internal/plans"
)

// Crew is the bots of one table. A broken bot must not hold up the people, so
// from its first fault it moves at random and says nothing.
type Crew struct {
	builder *plans.Builder
	history *history.History
	faults  *feed.Faults

	thinker  *thinker // made when it is first needed
	activity map[string]core.Activity
}

// NewCrew gives the bots that play in a history.
func NewCrew(builder *plans.Builder, h *history.History, faults *feed.Faults) *Crew {
	return &Crew{builder: builder, history: h, faults: faults}
}

// IsBot reports whether a bot has a seat.
func IsBot(seat journal.Seat) bool { return seat.Bot != "" }

// CheckNames gives an error if a seat asks for a bot that some rules lack.
func CheckNames(rules *core.Rules, seats []journal.Seat) error {
	for _, seat := range seats {
		if IsBot(seat) && seat.Bot != plans.AnyBot {
			if _, err := bot.Find(rules, seat.Bot); err != nil {
				return err
			}
		}
	}
	return nil
}

// findBot gives a bot by its name. One that the game in play lacks gives way to
// that game's own.
func findBot(rules *core.Rules, name string) bot.Bot {
	b, err := bot.Find(rules, name)
	if err != nil {
		b, _ = bot.Find(rules, "") // every game has that one
	}
	return b
}

// Choose gives the move of the bot that must act.
func (c *Crew) Choose(ctx context.Context, choices core.Choices) (core.Move, error) {
	now, rules, seat := c.history.Now(), c.history.Rules(), choices.Seat
	c.Count(rules, choices.Activity)
	view := rules.View(now.Position, seat).WithContext(ctx)
	var i int
	var err error
	if !c.faults.IsBotBroken(seat) {
		i, err = findBot(rules, now.Plan.Seats[seat].Bot).Choose(view, choices.Legal)
	}
	if ctx.Err() != nil {
		return core.Move{}, ctx.Err()
	}
	if err != nil {
		c.faults.BotFailed(seat, err)
	}
	if c.faults.IsBotBroken(seat) {
		dice := view.Random()
		i = dice.IntN(len(choices.Legal))
	}
	return choices.Legal[i], nil
}

// Talk lets each bot talk, if a turn has just started. It calls makeMove for each
// thing said, and ignores what the rules do not take.
func (c *Crew) Talk(ctx context.Context, makeMove func(move core.Move, automatic bool) error) error {
	if !c.history.TurnHasJustStarted() {
		return nil
	}
	for seat, player := range c.history.Now().Plan.Seats {
		if !IsBot(player) || c.faults.IsBotBroken(seat) {
			continue
		}
		rules := c.history.Rules()
		talker, ok := findBot(rules, player.Bot).(bot.Talker)
		if !ok {
			continue
		}
		moves, err := talker.Talk(rules.View(c.history.Now().Position, seat).WithContext(ctx))
		if ctx.Err() != nil {
			return ctx.Err()
		}
		if err != nil {
			c.faults.BotFailed(seat, err)
		}
		for _, move := range moves {
			err := makeMove(move, true)
			_, refused := errors.AsType[*core.Refusal](err)
			_, mistaken := errors.AsType[core.Mistake](err)
			if err != nil && !refused && !mistaken {
				return err
			}
		}
	}
	return nil
}

// Activity gives what each rule has done, by rule id.
func (c *Crew) Activity() map[string]core.Activity { return c.activity }

// ResetActivity starts the counts again, for a new game.
func (c *Crew) ResetActivity() { c.activity = map[string]core.Activity{} }

// Count adds to what each rule has done.
func (c *Crew) Count(r *core.Rules, activity []core.Activity) {
	for i, a := range activity {
		if a != (core.Activity{}) {
			id := r.Spec.Rules[i].ID()
			sum := c.activity[id]
			c.activity[id] = core.Activity{Applied: sum.Applied + a.Applied, Refused: sum.Refused + a.Refused}
		}
	}
}
