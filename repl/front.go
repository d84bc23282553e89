package repl

import (
	"context"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strings"

	"houserules/core"
	"houserules/repl/internal/console"
	"houserules/repl/internal/render"
)

// front runs a session over a terminal, a pipe or JSON.
type front struct {
	*Session
	console *console.Console
	outErr  error // why Out could not be written; nobody should play on blind

	seated string         // who has the keyboard, where people share it
	heard  map[string]int // by person: the steps that they have been told of
}

func newFront(o Options) *front {
	f := &front{Session: &Session{Options: o}, heard: map[string]int{}}
	options := console.Options{In: o.In, Out: o.Out, Plain: o.JSON, Complete: f.Complete}
	if o.StateDir != "" {
		options.History = filepath.Join(o.StateDir, "history")
	}
	f.console = console.Open(options)
	f.editor = f.console.Edit
	f.measure()
	return f
}

func (f *front) measure() {
	f.screen = render.Screen{Width: min(f.console.Width(), 100), Color: f.console.Color() && !f.JSON}
}

func (f *front) close() {
	f.saves.Close()
	f.console.Close()
}

func (f *front) print(lines ...string) {
	for _, passage := range lines {
		for line := range strings.SplitSeq(passage, "\n") {
			// Only plain prose can be too long here. What is laid out already fits.
			if f.console.Interactive() && !strings.Contains(line, "\x1b") && len([]rune(line)) >= f.screen.Width {
				line = f.wrap(line)
			}
			if _, err := fmt.Fprintln(f.Out, line); err != nil {
				f.outErr = err
			}
		}
	}
}

// wrap breaks a long line. A shell command at its end stays in one piece, to be copied.
func (f *front) wrap(line string) string {
	const program = "houserules "
	if strings.HasPrefix(strings.TrimSpace(line), program+"resume ") {
		return line
	}
	if prose, arguments, found := strings.Cut(line, ": "+program); found {
		return strings.Join(append(f.screen.Wrap(prose+":", "  "), "  "+program+arguments), "\n")
	}
	return strings.Join(f.screen.Prose(line), "\n")
}

func (f *front) complain(err error) {
	if err != nil {
		fmt.Fprintln(f.Err, strings.Join(f.screen.Error(err), "\n"))
	}
}

// interruptible does work that Ctrl-C may cut short.
func (f *front) interruptible(work func(context.Context) Reply) Reply {
	ctx, done := f.console.Work()
	defer done()
	return work(ctx)
}

// run plays until the input ends. first is what to say before the first prompt.
func (f *front) run(first Reply) error {
	first.changed = true
	if err := f.present(first); err != nil {
		return err
	}
	for {
		quit, err := f.exchange()
		if f.private != "" && f.console.Interactive() && !quit && err == nil {
			quit, err = f.inPrivate()
		}
		if !quit && err == nil {
			continue
		}
		if f.console.Interactive() && f.saves.Path() != "" && f.table.Position().Result() == nil {
			f.print("The game is saved. To go on with it: " + f.resumeCommand())
		}
		return err
	}
}

// exchange reads one line and answers it.
func (f *front) exchange() (quit bool, err error) {
	if f.outErr != nil {
		return true, f.outErr
	}
	prompt, offer := f.prompt()
	line, err := f.console.ReadLine(prompt)
	switch {
	case errors.Is(err, console.ErrInterrupted):
		f.interrupted()
		return false, nil
	case errors.Is(err, console.ErrTooLong):
		return false, f.present(Reply{Err: core.Mistake(err.Error())})
	case errors.Is(err, io.EOF):
		return f.endOfInput(), nil
	case err != nil:
		return true, err
	}
	if offer != "" && strings.TrimSpace(line) == "" {
		line = offer
	}
	f.measure()
	speaker, continued, wasPrivate := f.speaker(), f.partial != "", f.private != ""
	reply := f.interruptible(func(ctx context.Context) Reply { return f.Do(ctx, line) })
	// A refused move names a card that is still in someone's hand.
	shared := f.sharesKeyboard() && (reply.Err != nil || !reply.changed)
	if !reply.confidential && !shared && !continued && f.partial == "" {
		f.console.Remember(line)
	}
	if speaker == f.speaker() {
		f.heard[speaker] = f.table.Steps()
	}
	if f.console.Interactive() && wasPrivate != (f.private != "") {
		return reply.quit, nil // inPrivate draws both screens
	}
	return reply.quit, f.present(reply)
}

func (f *front) interrupted() {
	switch {
	case f.partial != "":
		f.partial = ""
		f.print("That rule is abandoned. The game is as it was.")
	case f.private != "":
		f.private = ""
	default:
		f.print(`Type "quit", or press Ctrl-D, to leave.`)
	}
}

func (f *front) endOfInput() (quit bool) {
	if f.partial != "" {
		f.complain(core.Mistake("The input ended in the middle of a rule, so it was not added."))
	}
	if f.console.Interactive() {
		f.print("")
	}
	quit = !f.console.Interactive() || f.partial == "" && f.private == ""
	f.partial, f.private = "", ""
	return quit
}

// prompt gives the prompt, and the move that Enter alone makes, if any.
func (f *front) prompt() (prompt, offer string) {
	name := f.speaker()
	switch {
	case !f.console.Interactive():
		return "", ""
	case f.partial != "":
		return "... ", ""
	case f.private != "":
		return name + " (private)> ", ""
	}
	if moves, judged := f.sight(name).Moves(); judged && len(moves) == 1 {
		offer = f.table.Rules().Format(moves[0])
		return name + " [Enter: " + offer + "]> ", offer
	}
	return name + "> ", ""
}

func (f *front) present(reply Reply) error {
	if f.JSON {
		return f.printJSON(reply)
	}
	speaker := f.speaker()
	if f.private == "" && f.sharesKeyboard() && f.seated != speaker && !reply.quit {
		f.handOver(speaker, reply)
		return nil
	}
	f.print(reply.Lines...)
	f.complain(reply.Err)
	if reply.changed && !reply.quit && f.private == "" {
		f.showTable(speaker)
	}
	return nil
}

func (f *front) showTable(name string) {
	f.print("")
	f.print(f.screen.Table(f.table, f.sight(name))...)
}

// sharesKeyboard reports whether several people with hidden hands use this terminal.
func (f *front) sharesKeyboard() bool {
	people := 0
	for _, seat := range f.table.Seats() {
		if seat.Bot == "" {
			people++
		}
	}
	hides := slices.ContainsFunc(f.table.Rules().Piles, func(p core.Pile) bool { return p.Seen == core.SeenByOwner })
	return f.console.Interactive() && !f.Open && people > 1 && hides && f.table.Position().Result() == nil
}

// handOver clears one person's cards away, and waits before it shows the next's.
func (f *front) handOver(name string, reply Reply) {
	if f.seated == "" {
		f.print(f.opening()...)
	} else {
		f.console.Clear()
		f.print(f.table.As("", false).Log(f.heard[f.seated])...)
	}
	// Any answer will do, and the end of the input is met again at the prompt.
	_, _ = f.console.ReadLine("Pass the keyboard to " + name + ", and press Enter. ")
	f.console.Clear()
	f.print(f.sight(name).Log(f.heard[name])...)
	f.complain(reply.Err)
	f.seated, f.heard[name] = name, f.table.Steps()
	f.showTable(name)
}

// inPrivate runs a private prompt, which leaves nothing on the screen.
func (f *front) inPrivate() (quit bool, err error) {
	steps := f.table.Steps()
	f.console.Private(func() {
		f.print("This is " + f.private + "'s private prompt. An empty line closes it.")
		for f.private != "" && !quit && err == nil {
			quit, err = f.exchange()
		}
	})
	if quit || err != nil {
		return quit, err
	}
	// The table is drawn whether or not anything changed, so that this tells nothing.
	return false, f.present(Reply{Lines: f.sight(f.speaker()).Log(steps), changed: true})
}

// opening introduces the game.
func (s *Session) opening() []string {
	book := s.sight("").Rulebook()
	lines := slices.Concat([]string{s.screen.Heading(book.Game.Title)}, s.screen.Wrap(book.Game.Text, ""))
	for _, file := range book.Files {
		if file.Kind == core.HouseFile && file.About != "" && (file.Name != creatorFile || s.table.Rules().Options.Host == "") {
			lines = append(lines, s.screen.Wrap(file.Name+": "+file.About, "  ")...)
		}
	}
	if host := s.table.Host(); host != "" {
		lines = append(lines, s.screen.Wrap(fmt.Sprintf(`%s is the creator, and may change the rules without notice. "as %[1]s" opens a private prompt.`, host), "")...)
	}
	return append(lines, `Type "help" for the moves and commands, or "rules" for the rules.`)
}
