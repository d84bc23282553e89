// Package repl is the prompt at which people play and change the rules.
//
// A [Session] turns one typed line into a [Reply]. [Play], [Resume] and
// [Welcome] run one over a terminal, a pipe or JSON.
package repl

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"unicode"

	"houserules/core"
	"houserules/core/table"
	"houserules/core/text"
	"houserules/repl/internal/render"
	"houserules/repl/internal/store"
)

// Shelf finds scripts.
type Shelf interface {
	Find(ref string, from core.Source) (core.Source, error)
	All() []core.Source
}

// Options are what a session works with.
type Options struct {
	Language core.Language
	Shelf    Shelf

	In       io.Reader
	Out, Err io.Writer

	JSON    bool
	Open    bool // every card is face up
	Auto    bool // a person's only legal move is made for them
	NoWatch bool
	Salvage bool // go on with a damaged save without asking

	StateDir string // where saves and history go; "" keeps neither
	Save     string // a file to keep the game in as well
}

// Recipe gives the start of a table for a game.
func (o Options) Recipe(game string) table.Recipe {
	r := table.Recipe{Language: o.Language, Library: o.Shelf.Find}
	r.Game = game
	return r
}

// Session is people at a table, line by line.
type Session struct {
	Options
	screen render.Screen
	editor func(path string, line int) error
	table  *table.Table
	saves  store.Game

	last    string // who spoke last from their own prompt
	private string // whose private prompt is open
	partial string // a rule that needs more lines, with its "as NAME"
	draft   draft
	advised *core.Fault // the last that was met
	edited  string      // the file that was last opened
}

// Reply is what came of one line.
type Reply struct {
	Lines []string // for whoever spoke
	Err   error

	changed      bool // the table looks different
	confidential bool // the line must stay out of the history
	quit         bool
}

// NewSession seats a session at a table, which it does not save.
func NewSession(o Options, t *table.Table) *Session {
	return &Session{Options: o, table: t, screen: render.Screen{Width: 80}}
}

// Table gives the table in play.
func (s *Session) Table() *table.Table { return s.table }

// speaker gives whose prompt it is: the person who must act, if it is a person.
func (s *Session) speaker() string {
	if s.private != "" {
		return s.private
	}
	people := s.table.People()
	if actor := s.table.Seats()[s.table.Choices().Seat]; actor.Bot == "" {
		s.last = actor.Name
	} else if !slices.Contains(people, s.last) && people != nil {
		s.last = people[0]
	}
	return s.last
}

func (s *Session) sight(name string) table.Sight { return s.table.As(name, s.Open) }

// turn is the work on one line.
type turn struct {
	*Session
	ctx context.Context
	who table.Sight
	Reply
	heard   int  // the steps that the reply has told of
	faulted bool // a script's fault has held the game up
}

func (t *turn) say(lines ...string) { t.Lines = append(t.Lines, lines...) }

func (t *turn) sayf(format string, args ...any) { t.say(fmt.Sprintf(format, args...)) }

// catchUp tells what has happened at the table since it last did.
func (t *turn) catchUp() {
	t.changed = t.changed || t.heard != t.table.Steps()
	t.say(t.who.Log(t.heard)...)
	t.adviseOnLateChange()
	t.heard = t.table.Steps()
}

// Begin lets the bots make their first moves, and tells the story so far.
func (s *Session) Begin(ctx context.Context) Reply {
	return s.work(ctx, func(t *turn) error {
		t.heard = 0
		return nil
	})
}

// Do takes one line.
func (s *Session) Do(ctx context.Context, line string) Reply {
	return s.work(ctx, func(t *turn) error {
		if line = text.Clean(line); s.partial != "" {
			line, s.partial = s.partial+"\n"+line, ""
		}
		return t.take(line)
	})
}

func (s *Session) work(ctx context.Context, do func(*turn) error) (reply Reply) {
	t := &turn{Session: s, ctx: ctx, heard: s.table.Steps()}
	defer func() {
		// A step counts only once it is whole, so the game is safe to go on with.
		if cause := recover(); cause != nil {
			reply = Reply{Lines: t.Lines, Err: InternalError(cause), changed: true}
		}
	}()
	t.who = s.sight(s.speaker())
	t.Err = t.withTypableCommands(do(t))
	if !t.quit && s.partial == "" {
		t.advance()
	}
	t.catchUp()
	t.say(t.who.Notices()...)
	t.adviseOnFault()
	t.say(s.saves.TakeWarnings()...)
	return t.Reply
}

// InternalError puts a panic in words.
func InternalError(cause any) error {
	return fmt.Errorf("houserules has a bug, and could not do that (%s). Your game is as it was.", text.Line(fmt.Sprint(cause)))
}

// maxBotMoves bounds the bots' moves after one line, for a game that never ends.
const maxBotMoves = 20_000

// advance lets the bots move until a person must.
func (t *turn) advance() {
	for n := 0; n < maxBotMoves && t.ctx.Err() == nil; n++ {
		choices, moved, err := t.table.AdvanceContext(t.ctx)
		if errors.Is(err, context.Canceled) {
			break
		}
		if !moved && err == nil && t.Auto && len(choices.Legal) == 1 {
			if actor := t.sight(t.table.Seats()[choices.Seat].Name); !actor.Veiled() {
				moved, err = true, t.table.Make(choices.Legal[0], true)
			}
		}
		if err == nil && moved {
			if len(t.table.People()) == 0 {
				// Nobody is shown a seat's status lines, so their faults would go unseen.
				t.table.As(t.table.Seats()[choices.Seat].Name, false).Status()
			}
			continue
		}
		t.catchUp()
		if actor := t.table.Seats()[choices.Seat].Name; err != nil {
			t.sayf(`%s cannot move, and waits for a change of rules or an "%s". %s`, actor, t.typed("undo"), render.Message(t.who.Censor(err)))
			t.faulted = true
		} else if len(choices.Legal) == 0 && t.table.Position().Result() == nil && t.changed {
			t.say(render.Stuck(t.who))
		}
		return
	}
	if choices := t.table.Choices(); len(choices.Legal) > 0 && (t.Auto || t.table.Seats()[choices.Seat].Bot != "") {
		t.catchUp()
		t.say("The bots have paused. Press Enter to let them go on.")
	}
}

func cutWord(line string) (word, rest string) {
	line = strings.TrimLeftFunc(line, unicode.IsSpace)
	end := strings.IndexFunc(line, unicode.IsSpace)
	if end < 0 {
		return line, ""
	}
	return line[:end], strings.TrimFunc(line[end:], unicode.IsSpace)
}

// take works out who speaks, and passes on what they say.
func (t *turn) take(line string) error {
	whole := line
	t.confidential = t.private != ""
	if strings.TrimSpace(line) == "" {
		t.private = ""
		return nil
	}
	if word, rest := cutWord(line); text.Fold(strings.TrimPrefix(word, ":")) == "as" && rest != "--help" && rest != "-h" {
		name, said, err := t.cutName(rest)
		if t.confidential = true; err != nil {
			return err
		}
		if t.who, line = t.sight(name), said; said == "" {
			t.private = name
			t.sayf("This is %s's private prompt. An empty line closes it.", name)
			return nil
		}
	}
	t.confidential = t.confidential || t.who.HasSecrets()
	if !t.NoWatch {
		t.who.Watch()
		t.catchUp()
		t.say(t.who.Notices()...)
	}
	line = strings.TrimSpace(line)
	line, forced := strings.CutPrefix(line, ":")
	if word, ok := t.asksAbout(line, forced); ok {
		return t.help(word)
	}
	isRule, incomplete := t.Language.Recognize(line)
	switch isMove := !forced && t.isMove(line); {
	case incomplete:
		t.partial = whole
		return t.boundPartial()
	case isMove:
		return t.play(line)
	case isRule:
		return t.amend(line)
	}
	return t.command(line)
}

func (t *turn) play(line string) error {
	err := t.who.Play(line)
	if fault, ok := errors.AsType[*core.Fault](err); ok && fault.Rule != "" {
		t.faulted = true
		said := "That move was not made, because of the fault below."
		if t.who.MayAmend() {
			said += fmt.Sprintf(` Repair the rule, or type "%s".`, t.offer("off "+fault.Rule))
		}
		t.say(said)
	}
	return err
}

const maxPartial = 64 << 10

func (t *turn) boundPartial() error {
	if len(t.partial) > maxPartial {
		t.partial = ""
		return core.Mistake("That rule is too long to type. Put it in a file, and add the file.")
	}
	return nil
}

// cutName reads the name of a person at the table, which may be several words.
func (t *turn) cutName(line string) (name, rest string, err error) {
	people := t.table.People()
	typed, left := "", line
	for range maxName {
		var word string
		word, left = cutWord(left)
		typed = strings.TrimSpace(typed + " " + word)
		for _, person := range people {
			if word != "" && text.Fold(person) == text.Fold(strings.TrimRight(typed, ":,")) {
				name, rest = person, left
			}
		}
	}
	if name != "" {
		return name, rest, nil
	}
	first, _ := cutWord(line)
	return "", "", core.Mistakef("No person here is called %q.%s You can speak as %s.", first, text.DidYouMean(first, people), text.List(people, "or"))
}
