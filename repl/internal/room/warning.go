package room

import (
	"context"
	"slices"
	"time"

	"houserules/core/sim"
	"houserules/core/snapshot"
	"houserules/core/table"
	"houserules/repl/internal/prompt"
	"houserules/repl/internal/wire"
)

// playtestLimit ends the playtest of rules that are very slow. Others end long
// before, when they have played a fixed number of moves.
const playtestLimit = 30 * time.Second

// playtests are the quick playtests of people's changes of rules. They run beside the
// table, and nothing ever waits for one.
type playtests struct {
	mark     int // the table's changes that have been looked at
	untold   []*playtest
	cutShort *table.Trial // the last that was stopped before it could tell
}

type playtest struct {
	*table.Trial
	stop    context.CancelFunc
	done    chan struct{}
	finding *sim.Finding // set before done is closed
	told    bool
}

// start playtests the changes that have been made since it last looked.
func (ps *playtests) start(t *table.Table) {
	ps.dropOutdated()
	for _, trial := range t.TrialsSince(ps.mark) {
		if ps.cutShort != nil {
			trial.TakeOver(ps.cutShort)
		}
		ctx, stop := context.WithTimeout(context.Background(), playtestLimit)
		p := &playtest{Trial: trial, stop: stop, done: make(chan struct{})}
		ps.untold = append(ps.untold, p)
		go p.run(ctx)
	}
	ps.mark = t.Changes()
}

func (p *playtest) run(ctx context.Context) {
	defer close(p.done)
	defer func() { _ = recover() }() // a bug here must not end the game, and costs only a warning
	if before, after, err := p.Rules(); err == nil {
		p.finding = sim.Vet(ctx, before, after)
	}
}

func (p *playtest) isDone() bool {
	select {
	case <-p.done:
		return true
	default:
		return false
	}
}

// warning gives the lines for a playtest that is done, if it has any, and just once.
func (p *playtest) warning(wayBack string) []string {
	if p.told || p.finding == nil {
		p.told = true
		return nil
	}
	p.told = true
	return prompt.Warning(p.finding, p.IsOfSeveral(), wayBack)
}

// dropOutdated stops the playtests of changes that have been undone, or followed by another.
func (ps *playtests) dropOutdated() {
	ps.untold = slices.DeleteFunc(ps.untold, func(p *playtest) bool {
		if !p.told && p.IsCurrent() {
			return false
		}
		if p.stop(); !p.told {
			ps.cutShort = p.Trial
		}
		return true
	})
}

func (ps *playtests) stopAll() {
	for _, p := range ps.untold {
		p.stop()
	}
	ps.untold = nil
}

// Playtest starts the quick playtest of any change of rules that has not had one.
func (k *Keyboard) Playtest() { k.playtests.start(k.Table) }

// Warning gives a function that waits for a playtest's warning, or nil if none can come.
func (k *Keyboard) Warning(alone string) func(context.Context) []string {
	k.playtests.dropOutdated()
	i := slices.IndexFunc(k.playtests.untold, func(p *playtest) bool {
		return !p.IsPrivate || p.Author == alone || len(k.Table.People()) == 1
	})
	if i < 0 {
		return nil
	}
	p, l := k.playtests.untold[i], k.newLine(context.Background(), wire.Request{}, &wire.Outcome{})
	l.Who = k.person(p.Author)
	wayBack := l.OfferWayBack(p.WayBack())
	return func(ctx context.Context) []string {
		select {
		case <-p.done:
		case <-ctx.Done():
		}
		if !p.isDone() {
			return nil
		}
		return p.warning(wayBack)
	}
}

// warnOfChanges starts the playtests of new changes, and tells each author what the
// finished ones have found. The room's ticker brings it here often enough.
func (r *Room) warnOfChanges() {
	s := r.sitting
	if s.Table == nil || !s.Warns {
		return
	}
	s.playtests.start(s.Table)
	for _, p := range s.playtests.untold {
		if !p.isDone() {
			continue
		}
		speaker := p.Author
		if hosts := slices.IndexFunc(r.people, func(p *person) bool { return p.atTerminal }); hosts >= 0 && slices.Contains(r.unclaimedSeats(), p.Author) {
			speaker = r.people[hosts].Name // it was typed with "as"
		}
		l := &prompt.Line{Who: s.Table.Person(p.Author, table.Access{}), NextSpeaker: func() string { return speaker }}
		byUndo, line := p.WayBack()
		for _, event := range warningEvents(p.warning(l.OfferWayBack(byUndo, line)), byUndo, line) {
			r.tell(event, func(to *person) bool { return to.Name == speaker })
		}
	}
}

// warningEvents gives a warning with its way back twice: as a line to send, for a
// screen with buttons, and as advice on what to type.
func warningEvents(said []string, byUndo bool, line string) []snapshot.Event {
	if said == nil {
		return nil
	}
	events := []snapshot.Event{{Kind: snapshot.Warned, Text: said[0], Private: true}}
	if byUndo {
		line = "undo"
	}
	for _, advice := range said[1:] {
		events[0].Remedy = ":" + line
		events = append(events, snapshot.Event{Kind: snapshot.Advised, Text: advice, Private: true})
	}
	return events
}
