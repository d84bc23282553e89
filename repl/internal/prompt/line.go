// Package prompt carries out what one person types at a table, and words the
// reply. It reaches the table only as a [table.Person], and the disk only through
// a [Disk], so it can give nobody more than they have a right to.
package prompt

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"unicode"

	"houserules/core"
	"houserules/core/snapshot"
	"houserules/core/table"
	"houserules/core/text"
	"houserules/repl/internal/render"
	"houserules/repl/internal/wire"
)

// Line is the work on one typed line. Its caller fills in the first part, calls
// [Line.Take], [Line.DoSlowWork], [Line.Resume] and [Line.Finish], and reads the second.
type Line struct {
	Ctx     context.Context
	Who     table.Person
	Screen  render.Screen
	Scripts Scripts
	Disk    *Disk      // nil for a guest
	Sent    *wire.File // a script that came with the line
	Offers  *Offers    // the speaker's own; it may be nil
	// Place has the commands of a shared keyboard or of a room.
	Place []Group
	// Snapshot gives the speaker's snapshot, with what the place adds to it.
	Snapshot func() *snapshot.Snapshot
	// NextSpeaker gives whose prompt the next line will be typed at.
	NextSpeaker func() string
	// Mark is how far the speaker's feed had got before the line.
	Mark         int
	TellsFeed    bool // the reply tells the feed too, since nothing else will
	Private      bool // the prompt cannot be scrolled back
	Buttons      bool // the screen has buttons, so the reply need not say what to type
	PlaytestJobs int  // 0 uses every core
	// OnProgress, if set, hears how far a playtest has got, on another goroutine.
	OnProgress func(wire.Progress)

	wire.Reply         // but for its Error
	Err          error // why the line was not carried out
	Heard        []snapshot.Event
	Moved        bool // the line was a move or an answer, made or not
	ChangesRules bool // the line was a change of rules, made or not
	ShowedTable  bool // the reply draws the table
	Faulted      bool // a script's fault has held the game up

	offersMade []string

	slow func()
	then func() error
}

// Say adds to the reply.
func (l *Line) Say(lines ...string) { l.Lines = append(l.Lines, lines...) }

// Sayf adds to the reply.
func (l *Line) Sayf(format string, args ...any) { l.Say(fmt.Sprintf(format, args...)) }

// CatchUp takes in what has happened at the table since it last did.
func (l *Line) CatchUp() {
	events, next := l.Who.Feed(l.Mark)
	for _, event := range events {
		l.Faulted = l.Faulted || event.Kind == snapshot.Faulted
	}
	l.Heard = append(l.Heard, events...)
	if l.TellsFeed {
		l.Say(snapshot.Lines(events)...)
	}
	l.adviseOnLateChange()
	l.Mark = next
}

// Take carries a line out, or as much of it as is quick. If it is the start of a
// rule that needs more lines, it only sets More.
func (l *Line) Take(line string) {
	l.Err = l.take(line)
	l.keepOffers()
}

func (l *Line) take(line string) error {
	line, forced := strings.CutPrefix(strings.TrimSpace(line), ":")
	if word, ok := l.asksAbout(line, forced); ok {
		return l.help(word)
	}
	isRule, incomplete := l.Scripts.Language.Recognize(line)
	switch {
	case incomplete && len(line) > wire.MaxLine:
		return core.Mistake("That rule is too long to type. Put it in a file, and add the file.")
	case incomplete:
		l.More = true
		return nil
	case l.picksOffer(line):
		return l.pick(line)
	}
	if !forced && !isRule {
		line = l.respelled(line)
	}
	switch {
	case !forced && l.isMove(line):
		return l.moveOrSentence(line)
	case isRule:
		return l.orSentence(line, l.amend(line))
	}
	if words, isMarked := l.Who.CutSentencePrefix(line); isMarked && (forced || !l.isAskedForWords()) {
		return l.rule(words)
	}
	return l.command(line)
}

// respelled gives the move that a line means. A command's word counts only if the game
// has it as another word for a move, and the rest of the line fits that move.
func (l *Line) respelled(line string) string {
	word, rest := CutWord(line)
	_, isCommand := l.findCommand(word)
	if isCommand && rest == "" {
		return line
	}
	move := l.Who.Respell(line)
	if keepsWord := strings.HasSuffix(move, line); isCommand && keepsWord {
		return line
	}
	return move
}

// later leaves some work for [Line.DoSlowWork], and the rest of the command for after it.
func (l *Line) later(slow func(), then func() error) { l.slow, l.then = slow, then }

// IsSlow reports whether [Line.DoSlowWork] has anything to do.
func (l *Line) IsSlow() bool { return l.slow != nil }

// DoSlowWork runs a playtest, a bot's advice or an editor, if the line asked for
// one. That touches no table, so it need not hold the other people up.
func (l *Line) DoSlowWork() {
	if l.slow != nil {
		l.slow()
	}
}

// Resume does the part of a command that follows its slow work.
func (l *Line) Resume() {
	if l.then != nil {
		l.Err = l.then()
	}
}

// Finish ends the reply with the latest news, and with any advice.
func (l *Line) Finish() {
	l.Err = l.withAdvice(l.Err)
	l.CatchUp()
	l.adviseOnFault()
}

func (l *Line) play(line string) error {
	l.Moved = true
	err := l.Who.Play(line)
	if fault, ok := errors.AsType[*core.Fault](err); ok && fault.Rule != "" {
		l.Faulted = true
		said := "That move was not made, because of the fault below."
		if l.Who.MayAmend() && !l.Buttons {
			said += fmt.Sprintf(` Repair the rule, or type "%s".`, l.Offer("off "+fault.Rule))
		}
		l.Say(said)
	}
	return err
}

// NeedsDisk gives the refusal of a command that a guest has no disk for.
func (l *Line) NeedsDisk(command, instead string) error {
	return &core.Refusal{Reason: strings.TrimSpace(`Only the terminal that started the program can use "` + command + `". ` + instead)}
}

// CutWord splits a line after its first word.
func CutWord(line string) (word, rest string) {
	line = strings.TrimLeftFunc(line, unicode.IsSpace)
	end := strings.IndexFunc(line, unicode.IsSpace)
	if end < 0 {
		return line, ""
	}
	return line[:end], strings.TrimFunc(line[end:], unicode.IsSpace)
}

// CutName reads one of some names from the start of a line. A name may be
// several words, and the longest wins. It gives "" if there is none.
func CutName(line string, names []string) (name, rest string) {
	typed, left := "", line
	for range maxNameWords {
		var word string
		word, left = CutWord(left)
		typed = strings.TrimSpace(typed + " " + word)
		for _, known := range names {
			if word != "" && text.Fold(known) == text.Fold(strings.TrimRight(typed, ":,")) {
				name, rest = known, left
			}
		}
	}
	return name, rest
}

const maxNameWords = 15
