package room

import (
	"fmt"
	"slices"
	"time"

	"houserules/core"
	"houserules/core/snapshot"
	"houserules/core/table"
	"houserules/core/text"
	"houserules/repl/internal/prompt"
)

// timeToAgree is how long the bots hold back for a request.
const timeToAgree = 30 * time.Second

// travel is undo or redo.
type travel struct {
	command, verb string
	inspect       func(table.Person) (table.Step, error)
	carryOut      func(table.Person) error
}

var (
	undo = &travel{"undo", "take back", table.Person.ToUndo, table.Person.Undo}
	redo = &travel{"redo", "bring back", table.Person.ToRedo, table.Person.Redo}
)

// request is an undo or a redo that the other players must agree to.
type request struct {
	*travel
	by             string
	prompt         string
	waiting        []string
	holdsBotsUntil time.Time
}

// askToTravel makes an undo or a redo at once where that wrongs nobody, and
// otherwise asks the other players.
func (r *Room) askToTravel(l *prompt.Line, t *travel) error {
	step, err := t.inspect(l.Who)
	if err != nil {
		return err
	}
	name := l.Who.Name()
	if open := r.request; open != nil {
		if open.travel == t && slices.Contains(open.waiting, name) {
			return r.agree(l)
		}
		return core.Mistakef("%s has asked to %s already. That is waiting for %s.", open.by, open.command, text.List(open.waiting, "and"))
	}
	others := slices.DeleteFunc(r.sitting.Table.People(), func(other string) bool { return other == name })
	isHarmless := step.Own && !step.ShowedCards
	if l.Who.IsCreator() || isHarmless || len(others) == 0 {
		return t.carryOut(l.Who)
	}
	asks := fmt.Sprintf("%s asks to %s the last step.", name, t.verb)
	if step.Told != "" {
		asks = fmt.Sprintf("%s asks to %s this step: “%s”", name, t.verb, text.Line(step.Told))
	}
	if step.CardsSeen {
		asks += " Cards were seen in it."
	}
	r.passFeedOn()
	r.request, r.changed = &request{travel: t, by: name, prompt: asks, waiting: others, holdsBotsUntil: time.Now().Add(timeToAgree)}, true
	for _, p := range r.people {
		if !slices.Contains(others, p.Name) {
			p.feed.add(snapshot.Event{Kind: snapshot.Room, Seat: name, Text: asks + " Waiting for " + text.List(others, "and") + " to agree."})
			continue
		}
		p.feed.add(snapshot.Event{Kind: snapshot.Room, Seat: name, Text: asks + " Do you agree?"},
			snapshot.Event{Kind: snapshot.Advised, Text: fmt.Sprintf(`Type "%s" or "%s".`, r.typable(p, "yes"), r.typable(p, "no"))})
	}
	return nil
}

// typable gives a command as a person must type it, if the game would take the word.
func (r *Room) typable(p *person, command string) string {
	if who := r.at(p); who.IsMove(command) || who.Question() != nil {
		return ":" + command
	}
	return command
}

func (r *Room) requestFor(name string) (*request, error) {
	if r.request == nil {
		return nil, core.Mistake("Nobody is asking you to agree to anything.")
	}
	if !slices.Contains(r.request.waiting, name) {
		return nil, core.Mistakef("That is waiting for %s.", text.List(r.request.waiting, "and"))
	}
	return r.request, nil
}

func (r *Room) agree(l *prompt.Line) error {
	open, err := r.requestFor(l.Who.Name())
	if err != nil {
		return err
	}
	open.waiting = slices.DeleteFunc(open.waiting, func(name string) bool { return name == l.Who.Name() })
	r.tellf("%s agrees.", l.Who.Name())
	r.changed = true
	if len(open.waiting) > 0 {
		return nil
	}
	r.request = nil
	return open.carryOut(r.sitting.Table.Person(open.by, table.Access{}))
}

// decline ends a request. Whoever made it can take it back this way too.
func (r *Room) decline(l *prompt.Line) error {
	isOwn := r.request != nil && r.request.by == l.Who.Name()
	if _, err := r.requestFor(l.Who.Name()); err != nil && !isOwn {
		return err
	}
	r.tellf("%s says no to the %s, so play goes on.", l.Who.Name(), r.request.command)
	r.request, r.changed = nil, true
	return nil
}

// lapseRequest ends a request that play has gone past.
func (r *Room) lapseRequest() {
	if open := r.request; open != nil {
		r.request, r.changed = nil, true
		r.tellf("Play has gone on, so %s's request to %s has lapsed.", open.by, open.command)
	}
}
