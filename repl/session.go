package repl

// This file holds the first release's way to drive a table line by line. It is
// kept for the programs that use it, as a thin adapter over a shared keyboard.

import (
	"context"

	"houserules/core/table"
	"houserules/repl/internal/room"
	"houserules/repl/internal/wire"
)

// Session is people at a table who share one prompt, line by line.
type Session struct {
	Options
	keyboard *room.Keyboard
}

// Reply is what came of one line.
type Reply struct {
	Lines []string // for whoever spoke
	Err   error
}

// NewSession seats a session at a table, which it does not save.
func NewSession(o Options, t *table.Table) *Session {
	sitting := o.sitting()
	sitting.Table = t
	return &Session{o, &room.Keyboard{Sitting: sitting}}
}

// current heeds any options that have been changed since the last line.
func (s *Session) current() *room.Keyboard {
	s.configure(s.keyboard.Sitting)
	return s.keyboard
}

// Table gives the table in play.
func (s *Session) Table() *table.Table {
	if s.keyboard == nil {
		return nil
	}
	return s.keyboard.Table
}

// Begin lets the bots make their first moves, and tells the story so far.
func (s *Session) Begin(ctx context.Context) Reply { return replyOf(s.current().Begin(ctx)) }

// Do takes one line.
func (s *Session) Do(ctx context.Context, line string) Reply {
	return replyOf(s.current().Take(ctx, wire.Request{Line: line}))
}

// Complete gives the ways to finish the last word of a line, as whole lines.
func (s *Session) Complete(line string) []string {
	if s.keyboard == nil {
		return nil
	}
	return s.current().Complete(line)
}

func replyOf(result room.Result) Reply { return Reply{Lines: result.Lines, Err: result.Err} }
