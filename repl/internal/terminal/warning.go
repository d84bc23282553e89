package terminal

import (
	"cmp"
	"context"
	"sync"

	"houserules/repl/internal/wire"
)

// askWithWarnings reads a line. Meanwhile the last change of rules is playtested, and
// at a terminal any warning appears above the prompt. alone is whoever has the screen
// to themselves, or "".
//
// Piped lines that have come already are not kept waiting for a playtest, so none is
// started for them. That also keeps a script's output the same on every run.
func (s *shared) askWithWarnings(prompt, alone string) (string, error) {
	if s.Interactive() || s.console.MustWait() {
		s.keyboard.Playtest()
	}
	if !s.Interactive() {
		return s.Ask(prompt)
	}
	if await := s.keyboard.Warning(alone); await != nil {
		ctx, stop := context.WithCancel(context.Background())
		var waiting sync.WaitGroup
		waiting.Go(func() { s.Print(await(ctx)...) })
		defer waiting.Wait()
		defer stop()
	}
	return s.Ask(prompt)
}

// lateWarning gives the warning, if one is ready, that goes with the reply to a piped line.
func (s *shared) lateWarning(before wire.Prompt, outcome wire.Outcome) []string {
	if s.Interactive() || outcome.Quit {
		return nil
	}
	alone := ""
	if before.Private || outcome.Hush {
		alone = cmp.Or(outcome.SpokenFor, before.Name)
	}
	await := s.keyboard.Warning(alone)
	if await == nil {
		return nil
	}
	noWaiting, stop := context.WithCancel(context.Background())
	stop()
	return await(noWaiting)
}

// aloneAt gives whose prompt it is, if nobody else reads it.
func aloneAt(p wire.Prompt) string {
	if p.Private {
		return p.Name
	}
	return ""
}
