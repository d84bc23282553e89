// Package bot holds players for any game. A bot gets a seat's view and its
// legal moves, never the true state, so it follows any change of rules and
// cannot cheat.
package bot

import (
	"slices"

	"houserules/core"
	"houserules/core/text"
)

// Bot plays a seat. Its choices depend only on the seed and on what it sees.
type Bot interface {
	// Choose picks an index into legal, which is not empty. If the view's
	// context ends while the bot is thinking, it soon gives that context's error.
	Choose(v core.View, legal []core.Move) (int, error)
}

// Talker is a Bot that has table talk to make as each turn starts.
type Talker interface {
	Talk(v core.View) ([]core.Move, error)
}

// The names that mean something in every game.
const (
	Random = "random"
	Greedy = "greedy" // a game's quick bot
	Expert = "expert" // a game's strongest bot, or else Search
	Search = "search" // plays ahead in any game
)

// Names lists the bots that can play under some rules.
func Names(r *core.Rules) []string {
	names := []string{Random}
	add := func(name string) {
		if !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	for _, b := range r.Spec.Bots {
		add(b.Name)
	}
	add(Expert)
	add(Search)
	return names
}

// Quick names the bot for playing many games: the game's own, or else Random.
func Quick(r *core.Rules) string {
	if declared(r, Greedy) != nil {
		return Greedy
	}
	return Random
}

// LooksAhead reports whether a bot searches. Such a bot is slow, and must play
// at a table: it looks ahead from a question that is waiting for its answer, and
// a [core.Playout] never waits.
func LooksAhead(b Bot) bool { return b == search{} }

// Find gives the named bot. The empty name gives the best of the game's own.
func Find(r *core.Rules, name string) (Bot, error) {
	if name == "" {
		return bestDeclared(r), nil
	}
	if b := declared(r, name); b != nil {
		return b, nil
	}
	switch name {
	case Random:
		return random{}, nil
	case Search, Expert:
		return search{}, nil
	}
	names := Names(r)
	return nil, core.Mistakef("%s has no bot %q.%s There is %s.", r.Spec.Game.Name, text.Line(name), text.DidYouMean(name, names), text.List(names, "and"))
}

// bestDeclared gives the game's own strongest bot, or else the random one.
func bestDeclared(r *core.Rules) Bot {
	for _, name := range []string{Expert, Greedy} {
		if b := declared(r, name); b != nil {
			return b
		}
	}
	return random{}
}

func quick(r *core.Rules) Bot {
	if b := declared(r, Greedy); b != nil {
		return b
	}
	return random{}
}

// declared gives the scripts' bot of a name, or nil.
func declared(r *core.Rules, name string) Bot {
	script := declaration(r, name)
	switch {
	case script == nil:
		return nil
	case script.Talk != nil:
		return talker{scripted{script}}
	}
	return scripted{script}
}

// declaration gives the last bot of a name, so that a variant can bring its own.
func declaration(r *core.Rules, name string) *core.Bot {
	for i, b := range slices.Backward(r.Spec.Bots) {
		if b.Name == name {
			return &r.Spec.Bots[i]
		}
	}
	return nil
}

// knowsBest reports whether the game's quick bot asks not to be overruled on an action.
func knowsBest(r *core.Rules, action core.ActionID) bool {
	script := declaration(r, Greedy)
	return script != nil && slices.Contains(script.KnowsBest, action)
}

type random struct{}

func (random) Choose(v core.View, legal []core.Move) (int, error) {
	dice := v.Random()
	return dice.IntN(len(legal)), nil
}

// scripted is a bot that a game's script declares.
type scripted struct{ script *core.Bot }

func (s scripted) Choose(v core.View, legal []core.Move) (int, error) {
	// A game's bot knows how to play, but not how to invent a rule.
	q := v.Question()
	askedForRule := q != nil && q.Param.Kind == core.RuleChange
	if len(legal) == 1 || askedForRule {
		return random{}.Choose(v, legal)
	}
	return v.Choose(s.script, legal)
}

type talker struct{ scripted }

func (t talker) Talk(v core.View) ([]core.Move, error) { return v.Talk(t.script) }
