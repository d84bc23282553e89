package room

import (
	"context"
	"errors"
	"fmt"
	"runtime"
	"slices"
	"strings"
	"time"

	"houserules/core"
	"houserules/core/snapshot"
	"houserules/core/table"
	"houserules/core/text"
	"houserules/repl/internal/prompt"
	"houserules/repl/internal/store"
	"houserules/repl/internal/wire"
)

const (
	// A line that holds the room for longer than heavyLine makes its sender wait
	// restFactor times as long before their next, so that the others get their turn.
	heavyLine  = 20 * time.Millisecond
	restFactor = 4
	// maxHold is how long a reply waits for bots that do not pause.
	maxHold = 2 * time.Second
)

// job is the work on one request.
type job struct {
	screen  *screen
	request wire.Request
	line    *prompt.Line
	steps   int // the length of the journal before it
}

// takeLines runs on the screen's own goroutine, so whatever waits here holds up
// nobody else.
func (s *screen) takeLines() {
	for {
		select {
		case <-s.ctx.Done():
			return
		case request := <-s.inbox:
			if s.person.pace.Wait(s.ctx) != nil || s.take(request) != nil {
				return
			}
		}
	}
}

func (s *screen) take(request wire.Request) error {
	r, j := s.room, &job{screen: s, request: request}
	ctx, stop := s.startWork()
	defer stop()
	var isSlow bool
	if err := s.doFairly(func() { isSlow = r.begin(ctx, j) }); err != nil || !isSlow {
		return err
	}
	s.person.doSlowWork(j.line)
	return r.do(func() {
		j.steps = r.journalLength()
		catching(j.line, j.line.Resume)
		r.finish(j)
	})
}

// doFairly runs a line's work in the room, and then rests if that was heavy. A
// person's screens go one at a time, so that more of them get no larger share.
func (s *screen) doFairly(work func()) error {
	s.person.speaking <- struct{}{}
	defer func() { <-s.person.speaking }()
	var took time.Duration
	err := s.room.do(func() {
		started := time.Now()
		work()
		took = time.Since(started)
	})
	if took > heavyLine {
		select {
		case <-time.After(restFactor * took):
		case <-s.room.ctx.Done():
		}
	}
	return err
}

// doSlowWork lets each person have one playtest or the like at a time.
func (p *person) doSlowWork(l *prompt.Line) {
	p.working <- struct{}{}
	defer func() { <-p.working }()
	catching(l, l.DoSlowWork)
}

// catching turns a bug in the work on a line into its error.
func catching(l *prompt.Line, work func()) {
	defer func() {
		if cause := recover(); cause != nil {
			l.Err = prompt.InternalError(cause)
		}
	}()
	work()
}

// begin does the quick part of a request, and reports whether slow work is left.
func (r *Room) begin(ctx context.Context, j *job) (isSlow bool) {
	p := j.screen.person
	if !slices.Contains(p.screens, j.screen) || j.answerAgain() {
		return false
	}
	j.line = r.newLine(ctx, j)
	catching(j.line, func() {
		switch line := text.Clean(j.request.Line); {
		case j.request.Run != "" && j.request.Run != r.run:
			j.line.Err = core.Mistake("The room was restarted before it answered. Look at the table, and try that again if it did not count.")
		case p.recent.isDoubleTap(j.request):
			j.line.Err = core.Mistake("That line came twice, and counted once.")
		case j.request.Type == wire.Look:
			j.line.Found, j.line.Err = r.look(j)
		case r.gathering != nil:
			r.takeWhileGathering(j, line)
		case j.request.Type == wire.Complete:
			j.line.Completions = j.line.Complete(line)
		case j.request.Type == wire.Build:
			j.line.Next = j.line.NextWords(line)
		case j.request.Rule:
			j.line.Secret = j.line.Who.HasSecrets()
			j.line.TakeRule(line)
		default:
			r.takeAtTable(j, line)
		}
	})
	if j.line.Err == nil && j.line.IsSlow() {
		p.recent.begin(j)
		return true
	}
	r.finish(j)
	return false
}

func (r *Room) newLine(ctx context.Context, j *job) *prompt.Line {
	p := j.screen.person
	l := &prompt.Line{
		Ctx: ctx, Screen: screenOf(j.request), Scripts: r.sitting.guestScripts(), Sent: j.request.File, Place: r.commands(j.screen),
		NextSpeaker: func() string { return p.Name }, PlaytestJobs: max(1, runtime.GOMAXPROCS(0)/2), Buttons: j.request.Buttons,
	}
	if j.request.Watch {
		l.OnProgress = func(progress wire.Progress) {
			_ = r.do(func() { r.sendProgress(j.screen, progress) }) // a closed room has nobody left to tell
		}
	}
	if j.screen.isTerminal {
		l.Scripts, l.Disk = r.sitting.Scripts, &r.sitting.Disk
	}
	if r.sitting.Table != nil {
		r.speakAs(l, p.Name, j.screen)
		l.Snapshot = func() *snapshot.Snapshot { return r.withRoom(l.Who.Snapshot(), r.describePeople()) }
	}
	j.steps = r.journalLength()
	return l
}

// speakAs gives a line the rights of a name at a screen.
func (r *Room) speakAs(l *prompt.Line, name string, s *screen) {
	l.Who = r.sitting.Table.Person(name, table.Access{Open: r.seesEveryCard(s.person), Disk: s.isTerminal})
	l.Mark, l.Offers = l.Who.Mark(), r.sitting.offersTo(name)
}

func (r *Room) takeAtTable(j *job, line string) {
	l, p := j.line, j.screen.person
	if strings.TrimSpace(line) == "" {
		r.bots.lookedAt = -1 // a bot that was held up tries again
		return
	}
	if spokenFor, isAs := cutAs(line); isAs && (!l.Who.Rulebook().HasVerb(line) || strings.HasPrefix(line, ":")) {
		said, err := r.speakFor(j, spokenFor)
		if err != nil {
			l.Secret = l.Who.HasSecrets()
			l.TakeInstead(line, err) // "as soon as ..."
			return
		}
		line = said
	}
	if j.screen.isTerminal && !r.sitting.NoWatch {
		r.watchFiles()
		l.WatchDraft()
		r.passFeedOn() // a reload ends any request before this line can agree to it
		j.steps = r.journalLength()
	}
	l.Secret = l.Who.HasSecrets()
	switch word, rest := prompt.CutWord(line); {
	case text.Fold(word) == "say" && sayIsChat(l.Who, line):
		line = ":chat " + rest
	case text.Fold(word) == "answer" && r.request != nil && l.Who.Question() == nil && slices.Contains([]string{"yes", "no"}, text.Fold(rest)):
		line = ":" + rest
	}
	if l.Who.Name() == p.Name && l.Who.IsMove(line) {
		r.takeSeatBack(p)
	}
	l.Take(line)
	if l.Moved && l.Err != nil {
		l.Err = r.withFirstMover(j, line)
	}
}

// sayIsChat reports whether a line that starts with "say" is chat. It is not if it
// could answer the speaker's question, or if they are playing a game that has that move.
func sayIsChat(who table.Person, line string) bool {
	if who.Rulebook().HasVerb("say") {
		return !who.HasSeat() || who.IsOver()
	}
	q := who.Question()
	return q == nil || q.Takes.Type != snapshot.FreeText && !who.IsMove(line)
}

// speakFor lets the terminal speak for a person who has no screen of their own.
func (r *Room) speakFor(j *job, rest string) (line string, err error) {
	if !j.screen.isTerminal {
		return "", j.line.NeedsDisk("as", "Everyone else speaks for themselves.")
	}
	free := r.unclaimedSeats()
	name, line := prompt.CutName(rest, slices.Concat(r.names(), free))
	switch {
	case name == "" && free == nil:
		return "", core.Mistake("Everyone here has their own screen, and speaks for themselves.")
	case name == "":
		_, _, err := cutPerson(rest, free)
		return "", err
	case name != j.screen.person.Name && !slices.Contains(free, name):
		return "", &core.Refusal{Reason: name + " has their own screen, and speaks for themselves."}
	case line == "":
		line = ":show"
	}
	r.speakAs(j.line, name, j.screen)
	return line, nil
}

// finish queues a job's reply. Any step that it made is in the save by now.
func (r *Room) finish(j *job) {
	l, p := j.line, j.screen.person
	if r.gathering == nil && j.request.Type == wire.Line {
		catching(l, l.Finish)
	}
	if r.gathering == nil && l.Who.Name() != p.Name {
		l.Say(snapshot.Lines(slices.DeleteFunc(l.Heard, func(e snapshot.Event) bool { return !e.Private }))...)
	}
	if errors.Is(l.Err, store.ErrNotSaved) && !p.Host {
		r.tellHosts(p.Name + " could not go on. " + l.Err.Error())
	}
	reply, to := l.Reply, j.screen
	reply.ID, reply.Error = j.request.ID, prompt.Describe(withoutSavePath(l.Err, p))
	// A move that fails may still have made the silent steps of those who wait.
	if madeStep := r.journalLength() != j.steps && (l.Err == nil || len(l.Heard) > 0); madeStep {
		p.recent.noteStep(j.request, p.view)
		if r.bots.delay == 0 && p.holdUntil.IsZero() {
			p.holdUntil = time.Now().Add(maxHold)
		}
	}
	if j.request.Type == wire.Line {
		to = p.recent.keep(j, reply)
	}
	to.replies = append(to.replies, reply)
	if r.sitting.Saves.Path()+keysSuffix != r.keys.path && j.screen.isTerminal {
		r.saveKeys() // "save" may have moved the game
	}
}

// withoutSavePath keeps the place of the host's save from a guest.
func withoutSavePath(err error, to *person) error {
	if errors.Is(err, store.ErrNotSaved) && !to.Host {
		return fmt.Errorf("%w on the host's machine. Ask the host to see to that, and try again.", store.ErrNotSaved)
	}
	return err
}
