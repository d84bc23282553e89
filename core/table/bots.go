package table

import (
	"context"
	"errors"

	"houserules/core"
	"houserules/core/bot"
	"houserules/core/journal"
)

func isBot(seat journal.Seat) bool { return seat.Bot != "" }

// botAt gives a seat's bot, or nil for a person.
func (t *Table) botAt(seat int) bot.Bot {
	if !isBot(t.Seats()[seat]) {
		return nil
	}
	return findBot(t.Rules(), t.Seats()[seat].Bot)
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

// Advance lets the bots talk if a turn has just started, and then lets one
// bot move if one must. It gives the choices that it looked at, and reports
// whether a bot took one.
func (t *Table) Advance() (choices core.Choices, moved bool, err error) {
	return t.AdvanceContext(context.Background())
}

// AdvanceContext is [Table.Advance] for work that may be interrupted. Once ctx
// is done it gives that error, and the bot that was thinking makes no move.
func (t *Table) AdvanceContext(ctx context.Context) (choices core.Choices, moved bool, err error) {
	if err := t.talk(ctx); err != nil {
		return choices, false, err
	}
	choices = t.Choices()
	b := t.botAt(choices.Seat)
	if b == nil || len(choices.Legal) == 0 {
		return choices, false, nil
	}
	choices.Legal = choices.ForBots()
	rules := t.Rules()
	t.count(rules, choices.Activity)
	view := rules.View(t.Position(), choices.Seat).WithContext(ctx)
	i := -1
	if !t.brokenBots[choices.Seat] {
		i, err = b.Choose(view, choices.Legal)
	}
	if ctx.Err() != nil {
		return choices, false, ctx.Err()
	}
	if t.excuse(choices.Seat, err) {
		dice := view.Random()
		i = dice.IntN(len(choices.Legal))
	}
	err = t.Make(choices.Legal[i], true)
	return choices, err == nil, err
}

// excuse reports whether a seat's bot has faulted under the rules in force.
// A broken bot must not hold up the people at the table, so from its first
// fault it moves at random and says nothing.
func (t *Table) excuse(seat int, err error) bool {
	if err != nil {
		t.tellError(err)
		t.brokenBots[seat] = true
	}
	return t.brokenBots[seat]
}

func (t *Table) tellError(err error) {
	if fault, ok := errors.AsType[*core.Fault](err); ok {
		fault.Secret = fault.Secret || t.allowsSecrets(t.now())
		t.tellFaults([]*core.Fault{fault})
	}
}

func (t *Table) talk(ctx context.Context) error {
	m, n := t.now(), len(t.history)
	if m.position.Question() != nil || m.position.Result() != nil {
		return nil
	}
	// The turn started with this move if it had not before the move's questions.
	before := n - 2
	for before >= 0 && t.history[before].position.Question() != nil {
		before--
	}
	if m.talk || before >= 0 && t.history[before].position.Turns() == m.position.Turns() {
		return nil
	}
	for seat := range t.Seats() {
		talker, ok := t.botAt(seat).(bot.Talker)
		if !ok || t.brokenBots[seat] {
			continue
		}
		moves, err := talker.Talk(t.Rules().View(t.Position(), seat).WithContext(ctx))
		if ctx.Err() != nil {
			return ctx.Err()
		}
		t.excuse(seat, err)
		for _, move := range moves {
			err := t.Make(move, true)
			_, refused := errors.AsType[*core.Refusal](err)
			_, mistaken := errors.AsType[core.Mistake](err)
			if err != nil && !refused && !mistaken {
				return err
			}
		}
	}
	return nil
}
