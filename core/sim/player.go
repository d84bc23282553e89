package sim

import (
	"sync/atomic"

	"houserules/core"
	"houserules/core/bot"
	"houserules/core/journal"
	"houserules/core/table"
)

// player plays one side's games. Either kind plays the very game that the same
// bots play at a table with the same seed.
type player interface {
	// play records a game in g, and gives the reason if it has no result.
	play(seed uint64, g *game) error
}

func newPlayer(s *side, halted *atomic.Bool) (player, error) {
	t, err := open(s.recipe)
	if err != nil {
		return nil, err
	}
	rules := t.Rules()
	if rules.Spec.Amends || s.searches {
		return newTablePlayer(t, halted), nil
	}
	bots, err := findBots(rules, t.Seats())
	return newFastPlayer(rules, bots, halted), err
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

// fastPlayer plays in place, with no history and no story.
type fastPlayer struct {
	rules   *core.Rules
	playout *core.Playout
	bots    []bot.Bot
	talkers []seatedTalker
	halted  *atomic.Bool
	game    *game
}

type seatedTalker struct {
	bot.Talker
	seat int
}

func newFastPlayer(rules *core.Rules, bots []bot.Bot, halted *atomic.Bool) *fastPlayer {
	f := &fastPlayer{rules: rules, bots: bots, halted: halted}
	f.playout = rules.NewPlayout(f.answer)
	for seat, b := range bots {
		if talker, ok := b.(bot.Talker); ok {
			f.talkers = append(f.talkers, seatedTalker{talker, seat})
		}
	}
	return f
}

func (f *fastPlayer) answer(v core.View, options []core.Move) (int, error) {
	f.game.decide(len(options))
	return f.bots[v.Seat()].Choose(v, options)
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
		if f.talkers != nil && (p.Turns() != g.turn || g.round == 0) {
			if err := f.talk(); err != nil {
				return err
			} else if p.Result() != nil {
				break
			}
		}
		if !g.reach(p) {
			return errEndless
		}
		seat, legal, err := f.playout.Legal()
		switch {
		case err != nil:
			return err
		case len(legal) == 0:
			return errStuck
		case f.halted.Load():
			return errHalted
		}
		choice := 0
		if len(legal) > 1 {
			if choice, err = f.bots[seat].Choose(f.rules.View(p, seat), legal); err != nil {
				return err
			}
		}
		g.decide(len(legal))
		if err := f.playout.Play(&legal[choice]); err != nil {
			return err
		}
	}
	g.finish(p)
	return nil
}

func (f *fastPlayer) talk() error {
	for _, talker := range f.talkers {
		moves, err := talker.Talk(f.rules.View(f.playout.Position(), talker.seat))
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
	table  *table.Table
	ids    []string // of the rules that a game starts with
	halted *atomic.Bool
}

func newTablePlayer(t *table.Table, halted *atomic.Bool) *tablePlayer {
	t.Forget()
	p := &tablePlayer{table: t, halted: halted}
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
		if p.halted.Load() {
			return errHalted
		}
		if t.Position().Question() == nil && !g.reach(t.Position()) {
			return errEndless
		}
		choices, moved, err := t.Advance()
		if moved {
			g.decide(len(choices.Legal))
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
	g.finish(t.Position())
	return nil
}
