package room

import (
	"context"
	"slices"
	"strings"

	"houserules/core/snapshot"
	"houserules/core/table"
	"houserules/core/text"
	"houserules/repl/internal/prompt"
	"houserules/repl/internal/render"
	"houserules/repl/internal/store"
	"houserules/repl/internal/wire"
)

// Keyboard runs a sitting whose people all type at one prompt. One seat at a time
// is asked to act, and the bots move before each reply. It is a [wire.Keyboard].
type Keyboard struct {
	*Sitting
	// MayInvite lets the "invite" command open a [Room].
	MayInvite bool

	last    string // who spoke last from their own prompt
	private string // whose private prompt is open
	partial string // a rule that needs more lines, with its "as NAME"

	mark        int // how much of the feed the replies have told
	creatorMark int // how much the creator has heard, whose notices wait for them
	room        *Room
}

// Result is an outcome, with its error as the engine gave it.
type Result struct {
	wire.Outcome
	Err error
}

func (k *Keyboard) person(name string) table.Person {
	return k.Table.Person(name, table.Access{SharedKeyboard: true, Disk: true, Open: k.Open})
}

// speaker gives whose prompt it is: the person who must act, if it is a person.
func (k *Keyboard) speaker() string {
	if k.private != "" {
		return k.private
	}
	people := k.Table.People()
	if actor := k.Table.Seats()[k.Table.Choices().Seat]; actor.Bot == "" {
		k.last = actor.Name
	} else if !slices.Contains(people, k.last) && people != nil {
		k.last = people[0]
	}
	return k.last
}

func (k *Keyboard) newLine(ctx context.Context, r wire.Request, outcome *wire.Outcome) *prompt.Line {
	l := &prompt.Line{
		Ctx: ctx, Who: k.person(k.speaker()), Screen: screenOf(r), Scripts: k.Scripts, Disk: &k.Disk, Place: k.commands(outcome),
		NextSpeaker: k.speaker, Mark: k.mark, TellsFeed: true, Private: k.private != "",
	}
	l.Snapshot = func() *snapshot.Snapshot { return l.Who.Snapshot() }
	return l
}

const (
	usualWidth         = 80
	minWidth, maxWidth = 10, 200
)

func screenOf(r wire.Request) render.Screen {
	if r.Width == 0 {
		r.Width = usualWidth
	}
	return render.Screen{Width: max(minWidth, min(r.Width, maxWidth)), Color: r.Color}
}

// Begin lets the bots make their first moves, and tells the story so far.
func (k *Keyboard) Begin(ctx context.Context) Result {
	return k.work(ctx, wire.Request{}, func(l *prompt.Line, _ *wire.Outcome) {
		l.Say(l.Who.Log()...)
		l.Say(notices(l.Who, 0)...)
		l.Mark = l.Who.Mark()
	})
}

// notices gives the part of a feed that is no part of the game's log.
func notices(who table.Person, mark int) []string {
	events, _ := who.Feed(mark)
	return snapshot.Lines(slices.DeleteFunc(events, func(e snapshot.Event) bool { return !isNotice(e) }))
}

func isNotice(e snapshot.Event) bool { return e.Kind == snapshot.Faulted || e.Kind == snapshot.Notice }

// Do takes one line.
func (k *Keyboard) Do(ctx context.Context, r wire.Request) wire.Outcome {
	return k.Take(ctx, r).Outcome
}

// Take is Do for a caller that wants the error itself.
func (k *Keyboard) Take(ctx context.Context, r wire.Request) Result {
	return k.work(ctx, r, func(l *prompt.Line, outcome *wire.Outcome) {
		line := text.Clean(r.Line)
		if k.partial != "" {
			line, k.partial = k.partial+"\n"+line, ""
		}
		k.take(l, line, outcome)
		if l.More {
			k.partial = line
		}
	})
}

func (k *Keyboard) work(ctx context.Context, r wire.Request, do func(*prompt.Line, *wire.Outcome)) (result Result) {
	l := &prompt.Line{}
	defer func() {
		// A step counts only once it is whole, so the game is safe to go on with.
		if cause := recover(); cause != nil {
			l.Err, result.Changed = prompt.InternalError(cause), true
		}
		result.Reply, result.Err = l.Reply, l.Err
		result.Error = prompt.Describe(l.Err)
	}()
	steps := len(k.Table.Journal().Entries)
	l = k.newLine(ctx, r, &result.Outcome)
	do(l, &result.Outcome)
	if result.Room != nil {
		return result // the table is the room's now
	}
	stepsAfterLine := len(k.Table.Journal().Entries)
	hasChanged := func() bool { return result.NewGame || steps != len(k.Table.Journal().Entries) }
	if !l.Quit && !l.More {
		k.advance(l, hasChanged)
	}
	l.Finish()
	l.Say(k.Saves.TakeWarnings()...)
	k.mark = l.Mark
	if l.Who.IsCreator() {
		k.creatorMark = l.Mark
	}
	result.Changed = hasChanged()
	result.Shown = l.ShowedTable && stepsAfterLine == len(k.Table.Journal().Entries)
	result.OwnNews = slices.ContainsFunc(l.Heard, func(e snapshot.Event) bool { return e.Private && !l.Who.IsCreator() })
	return result
}

// take works out who speaks, and passes on what they say.
func (k *Keyboard) take(l *prompt.Line, line string, outcome *wire.Outcome) {
	l.Secret = k.private != ""
	if strings.TrimSpace(line) == "" {
		if k.private == "" {
			l.Secret = l.Who.HasSecrets()
			k.watch(l)
		}
		k.private = ""
		return
	}
	seated := l.Who.Name()
	spokenFor, isAs := cutAs(line)
	if isAs {
		l.Secret = true
		name, said, err := cutPerson(spokenFor, k.Table.People())
		if err != nil {
			// After a mistyped name there may still be a secret.
			outcome.Hush = strings.Contains(spokenFor, " ") && k.person("").RulesMayBeSecret()
			l.Offers = k.offersTo(seated)
			l.TakeInstead(line, err) // "as soon as ..."
			return
		}
		l.Who, line, outcome.SpokenFor = k.person(name), said, name
		if said == "" {
			k.private = name
			l.Sayf("This is %s's private prompt. An empty line closes it.", name)
			return
		}
	}
	hasSecrets, question := l.Who.HasSecrets(), l.Who.Question()
	wordsSecretRule := question != nil && question.Private && question.Takes.Type == snapshot.RuleChange
	l.Secret = l.Secret || hasSecrets
	k.watch(l)
	steps := len(k.Table.Journal().Entries)
	l.Offers = k.offersTo(l.Who.Name())
	if times := k.waitsAskedFor(l, line); times > 0 {
		k.waitUpTo(l, times)
	} else {
		l.Take(line)
	}
	l.DoSlowWork()
	l.Resume()
	if outcome.Room == nil {
		mayHoldSecret := isAs || l.ChangesRules || wordsSecretRule && l.Moved
		onlyLooked := l.Lines != nil && l.Err == nil && !l.Quit && steps == len(k.Table.Journal().Entries)
		showsOthersView := onlyLooked && l.Who.Name() != seated && k.viewsDiffer()
		isPrivate := hasSecrets && mayHoldSecret || showsOthersView
		outcome.Hush = isPrivate && !l.More && !outcome.NewGame && len(k.Table.People()) > 1
	}
}

// viewsDiffer reports whether one person may know what another may not.
func (k *Keyboard) viewsDiffer() bool {
	onlooker := k.person("")
	return !onlooker.IsOver() && (onlooker.RulesMayBeSecret() || !k.Open && onlooker.Rulebook().OwnerOnly)
}

// watch takes in the files that were saved, and tells the creator of the secret
// notices that came while others were speaking.
func (k *Keyboard) watch(l *prompt.Line) {
	if l.Who.IsCreator() {
		missed, _ := l.Who.Feed(k.creatorMark)
		unheard, _ := l.Who.Feed(l.Mark)
		missed = missed[:max(0, len(missed)-len(unheard))]
		l.Say(snapshot.Lines(slices.DeleteFunc(missed, func(e snapshot.Event) bool { return !isNotice(e) || !e.Private }))...)
	}
	if !k.NoWatch {
		l.Who.Watch()
		l.CatchUp()
		l.WatchDraft()
	}
}

// Complete gives the ways to finish the last word of a line, as whole lines.
func (k *Keyboard) Complete(line string) []string {
	if k.Table == nil || k.partial != "" {
		return nil
	}
	return k.newLine(context.Background(), wire.Request{}, &wire.Outcome{}).Complete(line)
}

// Prompt tells whose prompt it is.
func (k *Keyboard) Prompt() wire.Prompt {
	return wire.Prompt{Name: k.speaker(), Private: k.private != "", More: k.partial != ""}
}

// Abandon drops an unfinished rule, or else closes a private prompt.
func (k *Keyboard) Abandon() {
	if k.partial == "" {
		k.private = ""
	}
	k.partial = ""
}

// Snapshot gives the table as a person sees it.
func (k *Keyboard) Snapshot(name string) *snapshot.Snapshot { return k.person(name).Snapshot() }

// Feed gives what a person has heard since a mark, and the mark for now.
func (k *Keyboard) Feed(name string, mark int) ([]snapshot.Event, int) {
	return k.person(name).Feed(mark)
}

// Report gives what "play --json" prints of the table. It alone lists the true
// moves under secret rules, as the first release did.
func (k *Keyboard) Report() wire.Report {
	choices := k.Table.Choices()
	actor := k.Table.Seats()[choices.Seat]
	viewer := k.person(actor.Name)
	// Where a bot is held up, or the game is over, its hand is still not for the people to see.
	if last := k.person(k.last); actor.Bot != "" && last.HasSeat() {
		viewer = last
	}
	report := wire.Report{Table: viewer.Snapshot(), Seat: actor.Name}
	if viewer.IsOver() {
		report.Seat = viewer.Name()
	}
	for _, move := range choices.Legal {
		report.Legal = append(report.Legal, k.Table.Rules().Format(move))
	}
	return report
}

// Close closes the room, if one was opened.
func (k *Keyboard) Close() {
	if k.room != nil {
		k.room.Close()
	}
	k.playtests.stopAll()
}

// Parting says how to go on with the game, or gives "".
func (k *Keyboard) Parting() string {
	if k.room != nil {
		return k.room.Parting()
	}
	switch {
	case k.Saves.Path() == "" || k.Table.Position().Result() != nil:
		return ""
	case k.isLatest():
		return "The game is saved. To go on with it: houserules resume"
	default:
		return "The game is saved. To go on with it: " + store.ResumeCommand(k.Saves.Path())
	}
}
