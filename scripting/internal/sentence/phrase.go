package sentence

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"houserules/core"
	"houserules/core/text"
	"houserules/scripting/internal/grammar"
)

// Phrase is some ways to say one thing, and the Lua that it stands for. Its code
// is templates, in which {slot} stands for what was said there.
type Phrase struct {
	Name    string
	Is      string   // its part in a sentence; "" is a whole rule
	Says    []string // patterns; the first is the read-back
	Example string   // a sentence for the help, which uses it
	Text    string   // added to the read-back, to name defaults and limits

	On    []string
	When  string // a condition; for a "who", on each player
	Seat  string // the one seat that a "who" stands for, or that an event is about
	Setup string // statements that When needs first
	After string
	// ForNext takes the place of After when the next player is the subject.
	ForNext                    string
	UsesForNext, WaivesForNext []string
	// UsesForBans, of the phrase "play", are libraries that come with any ban on playing.
	UsesForBans []string
	Waives      []string
	Each        bool // an event's When is tried on every seat
	// NeverDeclined marks an effect that nobody need be asked about after "may".
	NeverDeclined bool

	Means  string   // a change of rules such as "set target {number}", or another sentence
	Script string   // whole declarations, for what needs more than one rule
	Uses   []string // libraries that its code needs
	Needs  []string // piles, settings, actions or files without which the phrase is left out
	Lacks  []string // and those with which it is

	Where map[string][]core.Value // the fields of a group of cards
	With  map[string][]core.Value // constants for its code, and defaults for its slots

	IsShipped bool
	General   bool // it is part of the grammar, and not a game's own
}

// What a phrase can be.
const (
	isRule       = "rule"       // a whole sentence
	isAct        = "act"        // a move, which can be forbidden, allowed or reacted to
	isPermission = "permission" // a way to move that can only be allowed
	isEvent      = "event"      // something that happens to a player, and can only be reacted to
	isMoment     = "moment"     // a time in the game, such as the start of a round
	isEffect     = "effect"     // something that a player does as a consequence
	isPenalty    = "penalty"    // an effect that, with no subject, may as well be meant for the next player
	isClause     = "clause"     // a consequence with a subject of its own
	isState      = "state"      // something that is true of a player
	isCondition  = "condition"  // something that is true of the table
	isWho        = "who"        // some players
	isHow        = "how"        // where or when a card is played
	isAmount     = "amount"     // a comparison with a number
	isCards      = "cards"      // a group of cards
	isImpossible = "impossible" // words for what no rule can do; its Text says why
)

// Kinds lists what a phrase can be.
var Kinds = []string{isRule, isAct, isPermission, isEvent, isMoment, isEffect, isPenalty, isClause, isState, isCondition, isWho, isHow, isAmount, isCards, isImpossible}

// slotCategories gives the category of each kind of slot. A card's field is one too.
var slotCategories = map[string]string{
	"cards": "cards", "number": "number", "count": "count", "points": "integer", "text": "text", "who": "one", "name": "name",
	"named": "named-cards", "period": "every", "saying": "saying", "field": "field", "pile": "pile", "amount": isAmount, "how": isHow,
}

func (p *part) categoriesOf(pattern *grammar.Pattern) (categories []string) {
	for _, slot := range pattern.Slots {
		category := cmp.Or(slotCategories[slotKind(slot)], "field:"+slotKind(slot))
		if category == "one" && !p.isConsequence() {
			category = "known-one" // a condition cannot ask who is meant
		}
		categories = append(categories, category)
	}
	return categories
}

// everyone is the general phrase for all the players.
const everyone = "everyone"

// part is a phrase that is ready to use.
type part struct {
	Phrase
	key        string // its terms' op
	patterns   []*grammar.Pattern
	categories []string // of its slots
	slots      []string // those of its read-back
	defaults   []*term
}

// slotKind takes the digit off a second slot of one kind, such as {cards2}.
func slotKind(slot string) string { return strings.TrimRight(slot, "23456789") }

var placeholder = regexp.MustCompile(`\{([a-z_][a-z_0-9]*)(?::([^{}]+))?\}`)

// builtInFills are the placeholders that any phrase's code may use.
var builtInFills = []string{"play", "top", "played", "heap", "target", "rule", "var", "says", "best", "worst", "against",
	"scale", "worth", "dealt", "goal", "draw", "question"}

func (v *Vocabulary) compile(phrase Phrase) (*part, error) {
	p := &part{Phrase: phrase}
	p.Is = cmp.Or(p.Is, isRule)
	for _, says := range phrase.Says {
		compiled, err := grammar.Compile(says)
		if err != nil {
			return nil, err
		}
		for _, slot := range compiled.Slots {
			if slotCategories[slotKind(slot)] == "" && !slices.Contains(v.deck.fields, slotKind(slot)) {
				return nil, fmt.Errorf("there is no slot {%s}.%s", slot, text.DidYouMean(slot, slices.Concat(slices.Collect(maps.Keys(slotCategories)), v.deck.fields)))
			}
		}
		p.patterns = append(p.patterns, compiled)
	}
	if p.patterns == nil {
		return nil, errors.New(`a phrase needs words, as in: says = "clear the table"`)
	}
	p.slots, p.categories = p.patterns[0].Slots, p.categoriesOf(p.patterns[0])
	for _, slot := range p.slots {
		p.defaults = append(p.defaults, v.defaultFor(slotKind(slot), p.With[slot]))
	}
	if p.Is == isCards && !p.IsShipped && p.Where != nil && v.deck.group("", p.Where) == nil {
		return nil, errors.New("no card has the fields in its where")
	}
	return p, p.check()
}

// defaultFor gives what a slot stands for when it is left out, from the phrase's `with`.
func (v *Vocabulary) defaultFor(kind string, given []core.Value) *term {
	switch {
	case kind == "cards":
		return v.make(opAnyCard)
	case len(given) != 1:
		return nil
	case given[0].Kind() == core.KindNumber:
		return leaf("number", wordsOf(given[0]))
	case kind == "who":
		return v.make(wordsOf(given[0]))
	case kind == "text":
		return leaf("text", wordsOf(given[0]))
	}
	return nil
}

// slotIndex finds a slot among those of the read-back. A {saying} is a {text} that needs no quotes.
func (p *part) slotIndex(slot string) int {
	if slot == "saying" {
		slot = "text"
	}
	return slices.Index(p.slots, slot)
}

// with gives the term for a phrase whose slots are filled, in the order of its read-back.
func (p *part) with(args []*term) *term {
	filled := make([]*term, len(p.slots))
	copy(filled, args)
	for i := range filled {
		filled[i] = firstOf(filled[i], p.defaults[i])
	}
	t := compound(p.key, filled...)
	t.part = p
	return t
}

// productions gives a production for each of the phrase's patterns.
func (p *part) productions() (all []*production) {
	bare := p.with(nil)
	for i, pattern := range p.patterns {
		all = append(all, &production{Pattern: pattern, Categories: p.categoriesOf(pattern), Phrase: bare, Plain: i == 0, OfGame: !p.General, Build: func(filled slots) *term {
			args := make([]*term, len(p.slots))
			if p.Is == isImpossible {
				return p.with(args)
			}
			for j, slot := range pattern.Slots {
				args[p.slotIndex(slot)] = filled[j]
			}
			return p.with(args)
		}})
	}
	return all
}

func (p *part) isConsequence() bool { return p.Is == isEffect || p.Is == isPenalty || p.Is == isClause }

// isNeighbor reports whether a phrase is one seat that takes no question or chance to find.
func (p *part) isNeighbor() bool {
	return p.Is == isWho && p.Seat != "" && !strings.Contains(p.Seat, "g:ask") && !strings.Contains(p.Seat, "g:random")
}

// isAboutRound reports whether a moment is no one seat's.
func (p *part) isAboutRound() bool {
	return !slices.ContainsFunc(p.On, func(on string) bool { return strings.HasPrefix(on, "turn_") })
}

// overlaid gives a phrase with the keys of a later one of the same name. Their
// patterns add up, so that a game can say what "play" waives, or add a synonym.
func overlaid(earlier, later Phrase) Phrase {
	later.Is, later.Text, later.Says = cmp.Or(later.Is, earlier.Is), cmp.Or(later.Text, earlier.Text), slices.Concat(earlier.Says, later.Says)
	later.When, later.Seat, later.Setup = cmp.Or(later.When, earlier.When), cmp.Or(later.Seat, earlier.Seat), cmp.Or(later.Setup, earlier.Setup)
	if later.After+later.Means+later.Script == "" {
		later.After, later.Means, later.Script = earlier.After, earlier.Means, earlier.Script
	}
	if later.ForNext == "" && later.After == earlier.After {
		later.ForNext = earlier.ForNext
	}
	if later.ForNext == earlier.ForNext {
		later.UsesForNext, later.WaivesForNext = earlier.UsesForNext, earlier.WaivesForNext
	}
	if later.On == nil {
		later.On = earlier.On
	}
	if later.Waives == nil {
		later.Waives = earlier.Waives
	}
	if later.With == nil {
		later.With = earlier.With
	}
	if later.Where == nil {
		later.Where = earlier.Where
	}
	later.UsesForBans = slices.Concat(earlier.UsesForBans, later.UsesForBans)
	if later.Uses == nil {
		later.Uses = earlier.Uses
	}
	later.Each, later.NeverDeclined, later.General = later.Each || earlier.Each, later.NeverDeclined || earlier.NeverDeclined, earlier.General
	return later
}
