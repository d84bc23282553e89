package sim

import (
	"context"

	"houserules/core"
	"houserules/core/bot"
	"houserules/core/journal"
	"houserules/core/table"
)

// player plays one side's games, until its context ends. For a given seed, both
// kinds of player play exactly the game that the same bots play at a table.
type player interface {
	// play records a game in g, and gives the reason if it has no result.
	play(seed uint64, g *game) error
}

func newPlayer(ctx context.Context, s *side) (player, error) {
	t, err := open(s.recipe)
	if err != nil {
		return nil, err
	}
	rules := t.Rules()
	if rules.Spec.Amends || s.searches {
		return newTablePlayer(ctx, t), nil
	}
	bots, err := findBots(rules, t.Seats())
	return newFastPlayer(ctx, rules, bots), err
}

func findBots(rules *core.Rules, seats []journal.Seat) (bots []bot.Bot, err error) {
	for _, seat := range seats {
		b, err := bot.Find(rules, seat.Bot)
		if err != nil {
			return nil, err
		}
		bots = append(bots, b)
	}
	return bots, nil
}

// fastPlayer plays in place, with no history and no narration.
type fastPlayer struct {
	rules   *core.Rules
	playout *core.Playout
	bots    []bot.Bot
	talkers []seatedTalker
	ctx     context.Context
	game    *game
}

type seatedTalker struct {
	bot.Talker
	seat int
}

func newFastPlayer(ctx context.Context, rules *core.Rules, bots []bot.Bot) *fastPlayer {
	f := &fastPlayer{rules: rules, bots: bots, ctx: ctx}
	f.playout = rules.NewPlayout(f.answer)
	f.playout.SetContext(ctx)
	for seat, b := range bots {
		if talker, ok := b.(bot.Talker); ok {
			f.talkers = append(f.talkers, seatedTalker{talker, seat})
		}
	}
	return f
}

func (f *fastPlayer) answer(v core.View, options []core.Move) (int, error) {
	f.game.countDecision(len(options))
	choice, err := f.bots[v.Seat()].Choose(v, options)
	if err == nil {
		f.game.noteMove(f.rules, f.playout.Position(), &options[choice])
	}
	return choice, err
}

func (f *fastPlayer) play(seed uint64, g *game) error {
	f.game = g
	clear(f.playout.Activity())
	err := f.playout.Start(seed)
	if err == nil {
		err = f.playOn(g)
	}
	copy(g.activity, f.playout.Activity())
	return err
}

func (f *fastPlayer) playOn(g *game) error {
	p := f.playout.Position()
	for p.Result() == nil {
		if f.talkers != nil && g.isNewTurn(p) {
			if err := f.talk(); err != nil {
				return err
			}
			if p.Result() != nil {
				break
			}
		}
		if !g.mayGoOn(p) {
			return errEndless
		}
		seat, legal, err := f.playout.Legal()
		switch {
		case err != nil:
			return err
		case len(legal) == 0:
			return errStuck
		case f.ctx.Err() != nil:
			return f.ctx.Err()
		}
		choice := 0
		if len(legal) > 1 {
			if choice, err = f.bots[seat].Choose(f.rules.View(p, seat).WithContext(f.ctx), legal); err != nil {
				return err
			}
		}
		g.countDecision(len(legal))
		g.noteMove(f.rules, p, &legal[choice])
		if err := f.playout.Play(&legal[choice]); err != nil {
			return err
		}
	}
	g.finish(f.ctx, f.rules, p)
	return nil
}

func (f *fastPlayer) talk() error {
	for _, talker := range f.talkers {
		moves, err := talker.Talk(f.rules.View(f.playout.Position(), talker.seat).WithContext(f.ctx))
		if err != nil {
			return err
		}
		for _, move := range moves {
			if err := f.playout.Talk(move); err != nil {
				return err
			}
		}
	}
	return nil
}

// tablePlayer plays at a real table. That is slower, but only a table can
// change its rules, or hold a question open while a bot looks ahead.
type tablePlayer struct {
	table *table.Table
	ids   []string // of the rules that a game starts with
	ctx   context.Context
}

func newTablePlayer(ctx context.Context, t *table.Table) *tablePlayer {
	t.Forget()
	p := &tablePlayer{table: t, ctx: ctx}
	for _, rule := range t.Rules().Spec.Rules {
		p.ids = append(p.ids, rule.ID())
	}
	return p
}

func (p *tablePlayer) play(seed uint64, g *game) error {
	err := p.table.Restart(seed)
	if err == nil {
		err = p.playOn(g)
	}
	for i, id := range p.ids {
		g.activity[i] = p.table.Activity()[id]
	}
	return err
}

func (p *tablePlayer) playOn(g *game) error {
	t := p.table
	for t.Position().Result() == nil {
		if err := p.ctx.Err(); err != nil {
			return err
		}
		if t.Position().Question() == nil && !g.mayGoOn(t.Position()) {
			return errEndless
		}
		choices, moved, err := t.AdvanceWatched(p.ctx, func(move core.Move) { g.noteMove(t.Rules(), t.Position(), &move) })
		if moved {
			g.countDecision(len(choices.Legal))
		}
		switch {
		case len(t.Faults()) > 0:
			return t.Faults()[0]
		case err != nil:
			return err
		case !moved && t.Position().Result() == nil:
			return errStuck
		}
	}
	g.finish(p.ctx, t.Rules(), t.Position())
	return nil
}
