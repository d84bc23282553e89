package bots

import (
	"context"
	"fmt"
	"slices"
	"sync"

	"houserules/core"
	"houserules/core/bot"
	"houserules/core/journal"
	"houserules/core/table/internal/plans"
)

// Task is a choice that a bot has to make. It shares nothing with its table, so
// any goroutine can work on it.
type Task struct {
	Seat  int
	Seats []journal.Seat // as they were when it was set

	thinker  *thinker
	original *core.Rules // to tell whether the thinker has a copy; never run
	plans    plans.Pair  // copies, for the thinker alone
	position core.Position
	bot      string
	legal    []core.Move
}

// Choice is what a bot has chosen.
type Choice struct {
	Move  core.Move
	Line  string
	Fault error // the bot's, which then chose at random
}

// thinker has its own copy of a table's rules. Even reading rules runs their
// scripts and fills their caches, so two goroutines cannot share one set.
type thinker struct {
	mu       sync.Mutex
	builder  *plans.Builder
	original *core.Rules // what rules is a copy of
	rules    *core.Rules
}

// Ask gives the task of choosing a move for a bot's seat.
func (c *Crew) Ask(seat int, legal []core.Move) *Task {
	if c.thinker == nil {
		c.thinker = &thinker{builder: c.builder.Detached()}
	}
	name := c.history.Now().Plan.Seats[seat].Bot
	if c.faults.IsBotBroken(seat) {
		name = bot.Random
	}
	return c.newTask(c.thinker, name, seat, legal)
}

// AskExpert gives the task of suggesting a move to a person. It holds no other
// bot up, and does not know the seed.
func (c *Crew) AskExpert(seat int, legal []core.Move) *Task {
	task := c.newTask(&thinker{builder: c.builder.Detached()}, bot.Expert, seat, legal)
	task.position = task.position.WithoutSeed()
	return task
}

func (c *Crew) newTask(th *thinker, botName string, seat int, legal []core.Move) *Task {
	now := c.history.Now()
	copies := plans.Known(now.Plan.Clone())
	if now.Public != now.Plan {
		copies.Public = now.Public.Clone()
	}
	return &Task{
		Seat: seat, Seats: copies.Plan.Seats,
		thinker: th, original: c.history.Rules(), plans: copies, position: now.Position, bot: botName, legal: legal,
	}
}

// Think makes the choice. It fails only if ctx ends first, or the bot cannot be run at all.
func (t *Task) Think(ctx context.Context) (choice Choice, err error) {
	th := t.thinker
	th.mu.Lock()
	defer th.mu.Unlock()
	defer func() {
		if cause := recover(); cause != nil {
			th.original, err = nil, fmt.Errorf("the bot has a bug (%v)", cause)
		}
	}()
	if th.original != t.original {
		rules, err := th.builder.Build(t.plans.Plan, t.plans.Public)
		if err != nil {
			return Choice{}, err
		}
		th.original, th.rules = t.original, rules
	}
	view := th.rules.View(t.position, t.Seat).WithContext(ctx)
	i, fault := findBot(th.rules, t.bot).Choose(view, slices.Clone(t.legal))
	if ctx.Err() != nil {
		return Choice{}, ctx.Err()
	}
	if fault != nil {
		dice := view.Random()
		i = dice.IntN(len(t.legal))
	}
	return Choice{t.legal[i], th.rules.Format(t.legal[i]), fault}, nil
}
