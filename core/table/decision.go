package table

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"sync"

	"houserules/core"
	"houserules/core/bot"
	"houserules/core/journal"
)

// Decision is a choice that a bot has to make. It can be thought about on another
// goroutine, while the table goes on.
type Decision struct {
	thinker      *thinker
	moment       *moment // to tell whether the table has moved on
	lastMove     *moment
	rules        *core.Rules // to tell whether the thinker has them; never used
	plan, public *plan       // copies, for the thinker alone
	position     core.Position
	seat         int
	bot          string
	legal        []core.Move

	chosen core.Move
	line   string
	fault  error // the bot's, which then chose at random
}

// thinker has its own copy of a table's rules. Even reading rules runs their
// scripts and fills their caches, so two goroutines cannot share one set.
type thinker struct {
	mu       sync.Mutex
	builder  *Table
	original *core.Rules
	rules    *core.Rules
}

func (t *Table) newThinker() *thinker {
	builder := blank(Recipe{Header: t.header, Language: t.language, Uncached: t.uncached})
	builder.replaying = true // the plans hold every file
	return &thinker{builder: builder}
}

func (t *Table) newDecision(thinker *thinker, seat int, botName string, legal []core.Move) *Decision {
	m := t.now()
	d := &Decision{thinker: thinker, moment: m, lastMove: t.lastMove(), rules: t.Rules(), plan: m.plan.clone(), position: m.position, seat: seat, bot: botName, legal: legal}
	if d.public = d.plan; m.public != m.plan {
		d.public = m.public.clone()
	}
	return d
}

// Think makes the choice. It may be called on any goroutine, and touches no table.
// It fails only if ctx ends first, or the bot cannot be run at all.
func (d *Decision) Think(ctx context.Context) (err error) {
	th := d.thinker
	th.mu.Lock()
	defer th.mu.Unlock()
	defer func() {
		if cause := recover(); cause != nil {
			th.original, err = nil, fmt.Errorf("the bot has a bug (%v)", cause)
		}
	}()
	if th.original != d.rules {
		if th.rules, err = th.builder.build(d.plan, d.public); err != nil {
			return err
		}
		th.original = d.rules
	}
	view := th.rules.View(d.position, d.seat).WithContext(ctx)
	i, err := findBot(th.rules, d.bot).Choose(view, slices.Clone(d.legal))
	if ctx.Err() != nil {
		return ctx.Err()
	}
	if d.fault = err; err != nil {
		dice := view.Random()
		i = dice.IntN(len(d.legal))
	}
	d.chosen, d.line = d.legal[i], th.rules.Format(d.legal[i])
	return nil
}

// Advice gives the line that was chosen, or the bot's fault.
func (d *Decision) Advice() (string, error) { return d.line, d.fault }

// Waits reports whether the bot chose not to move out of turn. Nobody is told of that.
func (d *Decision) Waits() bool { return d.chosen.Action == core.Wait }

// NextDecision is [Table.Advance] for a table whose people have their own screens.
// It lets the bots talk, and gives the choice that a bot has to make, or nil. No
// bot waits for a person who might move out of turn: whoever is first counts.
func (t *Table) NextDecision(ctx context.Context) (*Decision, error) {
	if t.Position().Result() != nil || !slices.ContainsFunc(t.Seats(), isBot) {
		return nil, nil
	}
	if err := t.talk(ctx); err != nil {
		return nil, err
	}
	for {
		choices, seats := t.Choices(), t.Seats()
		switch {
		case len(choices.Legal) == 0:
			return nil, nil
		case isBot(seats[choices.Seat]):
			return t.botDecision(choices.Seat, choices.ForBots()), nil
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

// anyBotsDecision is for when several seats can act, and the first is a person.
func (t *Table) anyBotsDecision() *Decision {
	for seat, player := range t.Seats() {
		if isBot(player) {
			if moves := t.actualOutlook().movesOf(seat); len(moves) > 0 {
				return t.botDecision(seat, moves)
			}
		}
	}
	return nil
}

func (t *Table) botDecision(seat int, legal []core.Move) *Decision {
	if t.thinker == nil {
		t.thinker = t.newThinker()
	}
	name := t.Seats()[seat].Bot
	if t.brokenBots[seat] {
		name = bot.Random
	}
	return t.newDecision(t.thinker, seat, name, legal)
}

// ErrOutdated is for a decision about a position that the table has left.
var ErrOutdated = errors.New("the table has moved on")

// IsCurrent reports whether a decision is about the table as it stands. Talk does
// not outdate it, or a chatty table would never let a slow bot finish.
func (t *Table) IsCurrent(d *Decision) bool {
	for _, m := range slices.Backward(t.history) {
		if m == d.moment {
			return slices.Equal(d.plan.seats, t.Seats())
		}
		if !m.talk {
			break
		}
	}
	return false
}

// lastMove gives the last moment that a move or an answer led to, or else the deal.
func (t *Table) lastMove() *moment {
	for _, m := range slices.Backward(t.history) {
		if !m.talk && !m.waits && m.kind != journal.Amend {
			return m
		}
	}
	return nil
}

// FollowsSameMove reports whether nobody has moved between two decisions. earlier may be nil.
func (d *Decision) FollowsSameMove(earlier *Decision) bool {
	return earlier != nil && earlier.lastMove == d.lastMove
}

// Carry makes the move that a bot has thought of.
func (t *Table) Carry(d *Decision) error {
	if !t.IsCurrent(d) {
		return ErrOutdated
	}
	t.excuse(d.seat, d.fault)
	err := t.Make(d.chosen, true)
	if err != nil && d.moment != t.now() {
		return ErrOutdated // the talk since has made a difference after all
	}
	return err
}

// Seat gives the name of the seat that the decision is for.
func (d *Decision) Seat() string { return d.plan.seats[d.seat].Name }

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
	d := t.newDecision(t.newThinker(), seat, bot.Expert, legal)
	d.position = d.position.WithoutSeed()
	return d, nil
}
