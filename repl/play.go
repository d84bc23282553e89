package repl

import (
	"errors"
	"fmt"
	"io/fs"

	"houserules/core"
	"houserules/core/table"
	"houserules/repl/internal/prompt"
	"houserules/repl/internal/room"
	"houserules/repl/internal/store"
	"houserules/repl/internal/terminal"
	"houserules/repl/internal/wire"
)

// front is a terminal, and the sitting that is played at it.
type front struct {
	Options
	*terminal.Terminal
	keyboard *room.Keyboard
}

func newFront(o Options) *front {
	f := &front{Options: o, Terminal: o.openTerminal(), keyboard: &room.Keyboard{Sitting: o.sitting(), MayInvite: true}}
	f.keyboard.Disk.Editor = f.Edit
	return f
}

func (o Options) openTerminal() *terminal.Terminal {
	return terminal.Open(terminal.Options{In: o.In, Out: o.Out, Err: o.Err, JSON: o.JSON, Open: o.Open, StateDir: o.StateDir})
}

func (f *front) close() {
	f.keyboard.Saves.Close()
	f.Close()
}

func (f *front) complain(err error) { f.Complain(prompt.Describe(err)) }

// Play starts a game, and runs the prompt until its input ends.
func Play(o Options, game string, flags TableFlags) error {
	f := newFront(o)
	defer f.close()
	if err := o.deal(f.keyboard.Sitting, game, flags); err != nil {
		return err
	}
	return f.begin()
}

// deal gives a sitting its first game.
func (o Options) deal(s *room.Sitting, game string, flags TableFlags) error {
	recipe, err := flags.Recipe(o.Recipe(game))
	if err != nil {
		return err
	}
	t, err := table.New(recipe)
	if err != nil && isSave(game) {
		return core.Mistakef("%q is a saved game. To go on with it: %s", game, store.ResumeCommand(game))
	}
	if err != nil {
		return err
	}
	err = s.Start(t, o.Save)
	if errors.Is(err, fs.ErrExist) && isSave(o.Save) {
		return fmt.Errorf("%w\nThat file is a saved game. To go on with it: %s", err, store.ResumeCommand(o.Save))
	}
	return err
}

// begin introduces a game that was just dealt, and plays it.
func (f *front) begin() error {
	first := f.firstMoves()
	if !f.JSON {
		first.Lines = append(f.Screen().Opening(f.keyboard.Snapshot("").Rules, true), first.Lines...)
	}
	for _, doubt := range f.speaker().Doubts() {
		first.Lines = append(first.Lines, "Warning: "+doubt.Error())
	}
	return f.Share(f.keyboard, first)
}

// firstMoves lets the bots begin. Ctrl-C may cut that short.
func (f *front) firstMoves() wire.Outcome {
	ctx, done := f.Work()
	defer done()
	return f.keyboard.Begin(ctx).Outcome
}

func (f *front) speaker() table.Person {
	return f.keyboard.Table.Person(f.keyboard.Prompt().Name, table.Access{SharedKeyboard: true})
}
