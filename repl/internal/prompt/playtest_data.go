package prompt

import (
	"fmt"
	"slices"
	"strings"
	"sync"
	"time"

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
func gist(r *sim.Report, said []string) *wire.Playtest {
	p := &wire.Playtest{Deals: r.Games, Notes: []string{strings.Join(said, " "), r.Caveat()}}
	tested, figures := &r.Summary, r.FigureGrid()
	p.Verdict = fmt.Sprintf("%s of %s games finished.", sim.Whole(r.Finished), sim.Whole(r.Games))
	if r.Vs != nil {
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
	return p
}
