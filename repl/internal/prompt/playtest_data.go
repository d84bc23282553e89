package prompt

import (
	"fmt"
	"slices"
	"strings"
	"sync"
	"time"

	"houserules/core/journal"
	"houserules/core/sim"
	"houserules/repl/internal/wire"
)

const progressInterval = 200 * time.Millisecond

// showProgress tells how far a playtest has got, until stop is called.
func (l *Line) showProgress(playtest *sim.Playtest) (stop func()) {
	if l.OnProgress == nil {
		return func() {}
	}
	var telling sync.WaitGroup
	stopped := make(chan struct{})
	telling.Go(func() {
		for {
			done, total := playtest.Progress()
			l.OnProgress(wire.Progress{Done: done, Total: total})
			select {
			case <-stopped:
				return
			case <-time.After(progressInterval):
			}
		}
	})
	return func() {
		close(stopped)
		telling.Wait()
	}
}

// gist gives the main findings of a report as data. said is what was told of it beforehand.
func gist(r *sim.Report, seats []journal.Seat, said []string) *wire.Playtest {
	p := &wire.Playtest{Deals: r.Games, Notes: []string{strings.Join(said, " "), r.Caveat()}}
	tested, figures := &r.Summary, r.FigureGrid()
	p.Verdict = fmt.Sprintf("%s of %s games finished.", sim.Whole(r.Finished), sim.Whole(r.Games))
	p.Plain = p.Verdict
	if r.Vs != nil {
		p.Plain = plainVerdict(r)
		tested, figures = &r.Vs.Summary, r.Vs.ChangeGrid()
		p.Deals, p.Verdict, p.Notes = max(r.Games, r.Vs.Games), r.Vs.Sentence, append(p.Notes, r.NewlyUnused())
	}
	for _, problem := range tested.Problems {
		p.Notes = append(p.Notes, tested.Tell(problem))
	}
	p.Notes = slices.DeleteFunc(p.Notes, func(note string) bool { return note == "" })
	if len(figures.Rows) > 0 {
		p.Figures = append([][]string{figures.Head}, figures.Rows...)
	}
	nameSeats(p, seats)
	return p
}

// plainVerdict says whether a change matters, and to which figures.
func plainVerdict(r *sim.Report) string {
	var changes []string
	for _, c := range r.Vs.Changes {
		if c.Significant {
			changes = append(changes, fmt.Sprintf("%s: %s before, %s now.", c.Title, c.Show(c.Before), c.Show(c.After)))
		}
	}
	switch {
	case r.Vs.NeverEnds && !r.NeverEnds:
		return "With the last change, the game no longer ends."
	case changes != nil:
		return "The last change makes a real difference.\n" + strings.Join(changes, "\n")
	case r.Vs.Pairs == 0:
		return "Too few games finished to tell what the last change does."
	}
	return "The last change makes no clear difference to who wins, or to how long a game takes."
}

// nameSeats calls each seat after whoever has it, where a report gives its number.
func nameSeats(p *wire.Playtest, seats []journal.Seat) {
	var pairs []string
	for i, seat := range seats {
		pairs = append(pairs, fmt.Sprintf("Seat %d ", i+1), seat.Name+"'s seat ", fmt.Sprintf("seat %d's ", i+1), seat.Name+"'s ")
	}
	for i, seat := range seats { // a team's number is that of its first seat
		pairs = append(pairs, fmt.Sprintf("Team %d ", i+1), seat.Name+"'s team ", fmt.Sprintf("team %d's ", i+1), seat.Name+"'s team's ")
	}
	names := strings.NewReplacer(pairs...)
	p.Plain, p.Verdict = names.Replace(p.Plain), names.Replace(p.Verdict)
	for _, row := range p.Figures {
		row[0] = names.Replace(row[0])
	}
}
