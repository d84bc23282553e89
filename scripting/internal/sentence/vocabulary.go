// Package sentence reads house rules in plain English, and writes them as Lua.
//
// It knows the small words of English and no game. The rest of a game's
// [Vocabulary] comes from what the game declares, and from its phrases. One
// grammar serves three ways in: a sentence with one reading becomes a rule, any
// other gets offers, and a builder lists what may come next.
package sentence

import (
	"fmt"
	"slices"
	"strings"

	"houserules/core"
	"houserules/scripting/internal/grammar"
)

// Vocabulary is all that can be said of one set of rules. It belongs to one goroutine.
type Vocabulary struct {
	rules     *core.Rules
	deck      *deck
	play      *core.Action // the move that plays cards, or nil
	facts     facts
	parts     map[string]*part
	order     []*part
	grammar   grammar.Grammar[*term]
	examples  []string
	described []*description

	words    map[string]string   // every stem that the grammar has, with a way to write it
	starts   map[string][]string // the answers of startsOf
	meanings map[string]*term    // of the rules in force, by their text

	isLiteral bool // the words being read are the builder's, which mean just what they say
}

// PhraseError is a phrase that cannot be used.
type PhraseError struct {
	Index   int // in the list of phrases
	Problem error
}

func (e *PhraseError) Error() string { return e.Problem.Error() }

// New gives the vocabulary of some rules. A later phrase with the name of an
// earlier one adds to it. Phrases that cannot be used are left out, and listed.
func New(rules *core.Rules, phrases []Phrase) (*Vocabulary, []*PhraseError) {
	v := &Vocabulary{rules: rules, deck: newDeck(rules), parts: map[string]*part{}, meanings: map[string]*term{}, starts: map[string][]string{}}
	v.play = playAction(rules.Spec)
	v.facts = v.findFacts()
	v.addCards()
	v.addTable()
	var problems []*PhraseError
	declared := v.declaredPhrases()
	for i, phrase := range append(declared, phrases...) {
		if err := v.addPhrase(phrase); err != nil && i >= len(declared) {
			problems = append(problems, &PhraseError{i - len(declared), err})
		}
	}
	if draw := v.parts[v.facts["draw"]+"-move"]; draw != nil {
		v.parts[drawMove] = draw
	}
	for _, p := range v.order {
		v.addProductions(p)
	}
	v.addOwnVerbs()
	v.listKindsOfCard()
	v.addEnglish()
	v.grammar.Prune(scanned)
	return v, problems
}

func takesCards(p core.Param) bool { return p.Kind == core.OneCard || p.Kind == core.SomeCards }

// pileParam gives the name of the pile that the play move takes, or "".
func (v *Vocabulary) pileParam() string {
	if v.play != nil {
		if i := slices.IndexFunc(v.play.Params, func(p core.Param) bool { return p.Kind == core.OnePile }); i >= 0 {
			return v.play.Params[i].Name
		}
	}
	return ""
}

func (v *Vocabulary) addPhrase(phrase Phrase) error {
	key := phrase.Name
	if !phrase.General {
		key = "phrase " + key // which is no op of the grammar's
	}
	earlier := v.parts[key]
	if general := v.parts[phrase.Name]; earlier == nil && general != nil {
		earlier = general
	}
	if earlier == nil && phrase.Says == nil && (phrase.IsShipped || phrase.Is == "" && !hasCode(phrase)) {
		return nil // it adds to a phrase that these rules have no use for
	}
	addsTo := earlier != nil && (phrase.Says == nil || phrase.Is == earlier.Is || phrase.Is == "" && !hasCode(phrase))
	if addsTo {
		phrase, key = overlaid(earlier.Phrase, phrase), earlier.key
	} else if v.parts[key] != nil {
		key += fmt.Sprint(len(v.order))
	}
	if !v.canUse(phrase) {
		return nil
	}
	p, err := v.compile(phrase)
	if err != nil {
		return err
	}
	if phrase.Example != "" && !slices.Contains(v.examples, phrase.Example) {
		v.examples = slices.Insert(v.examples, 0, phrase.Example)
	}
	if p.key = key; addsTo {
		*earlier = *p
	} else {
		v.parts[key], v.order = p, append(v.order, p)
	}
	return nil
}

func hasCode(p Phrase) bool {
	return p.On != nil || p.When+p.After+p.Means+p.Script != "" || p.Where != nil
}

// canUse reports whether the rules have all that a phrase is about.
func (v *Vocabulary) canUse(p Phrase) bool {
	code := strings.Join(slices.Concat([]string{p.When, p.After, p.Setup, p.Script, p.Means}, p.On, p.Needs), " ")
	lacks := func(fill string, has bool) bool { return !has && strings.Contains(code, "{"+fill+"}") }
	if lacks("play", v.play != nil) || lacks("played", v.play != nil) || lacks("target", v.pileParam() != "") || lacks("top", v.facts["heap"]+v.pileParam() != "") {
		return false
	}
	for name, fact := range v.facts {
		if lacks(name, fact != "") {
			return false
		}
	}
	if slices.ContainsFunc(p.Lacks, v.has) {
		return false
	}
	needs := slices.DeleteFunc(slices.Clone(p.Needs), placeholder.MatchString)
	if words := strings.Fields(v.facts.fillIn(p.Means)); len(words) > 1 && slices.Contains([]string{"set", "unset", "on", "off"}, words[0]) {
		needs = append(needs, words[1])
	}
	return !slices.ContainsFunc(needs, func(name string) bool { return !v.has(name) })
}

func (v *Vocabulary) has(name string) bool {
	spec := v.rules.Spec
	if word, asksOfScores := strings.CutPrefix(name, "scored "); asksOfScores {
		return slices.ContainsFunc(spec.Rules, func(rule core.Rule) bool {
			return rule.File != core.TypedFile && givesPoints(rule) && strings.Contains(rule.Source, word)
		})
	}
	if name == "teams" && spec.Game.Teams > 0 {
		return true
	}
	named := func(d core.Decl) bool { return d.Name == name || d.ID() == name }
	_, isFile := spec.File(name)
	return isFile || slices.Contains(v.deck.fields, name) ||
		slices.ContainsFunc(spec.Settings, func(s core.Setting) bool { return named(s.Decl) }) ||
		slices.ContainsFunc(spec.Rules, func(r core.Rule) bool { return named(r.Decl) }) ||
		slices.ContainsFunc(spec.Piles, func(p core.PileDecl) bool { return named(p.Decl) }) ||
		slices.ContainsFunc(spec.Actions, func(a core.Action) bool { return named(a.Decl) })
}

// addProductions puts a phrase into each category that it belongs to.
func (v *Vocabulary) addProductions(p *part) {
	categories := []string{p.Is}
	switch {
	case p.Is == isRule && isCommand(p.Means):
		categories = []string{"change"}
	case strings.HasPrefix(p.Name, ignoring):
		categories = []string{"check"}
	case p.Is == isPermission:
		categories = []string{"allowable"}
	case p.Is == isAct && p.key != "play" && len(v.waivedBy(p.with(nil))) > 0:
		categories = append(categories, "allowable")
	case p.Is == isHow && len(v.waivedBy(v.make("play", nil, p.with(nil)))) > 0:
		categories = append(categories, "allowable-how")
	case p.Is == isWho && p.Seat == "":
		categories = []string{"group"}
	case p.Is == isWho && !p.isNeighbor():
		categories = []string{"single"}
	case p.Is == isWho:
		categories = []string{"single", "neighbor"}
	}
	for _, prod := range p.productions() {
		if p.Is == isCards {
			group := v.deck.group(p.patterns[0].Plainest(nil), p.Where)
			if group != nil && len(v.deck.members(group.cards.faces)) == 1 {
				// A nickname, such as "the queen", comes before the cards that its words would name.
				group, prod.Plain = v.deck.face(v.deck.members(group.cards.faces)[0].Face), false
			} else if same := v.deck.withValue(p.Where, p.patterns[0].Plainest(nil)); same != nil {
				group, prod.Plain, prod.Phrase = same, false, nil // only other words for a field's value
			} else {
				prod.Plain, prod.Phrase = prod.Plain && group != nil, nil
			}
			prod.Build, categories = func(slots) *term { return group }, []string{"card-word"}
		}
		if p.Is == isRule && prod.Plain {
			// There are too many to list among the first words of the builder.
			listed := *prod
			v.grammar.Add("ready-made", &listed)
			prod.Plain = false
		}
		for _, category := range categories {
			v.grammar.Add(category, prod)
		}
	}
}

func (v *Vocabulary) actionsOf(p *part) (names []string) {
	for _, on := range p.On {
		if on == "{play}" {
			on = v.play.Name
		}
		names = append(names, v.facts.fillIn(on))
	}
	return names
}
