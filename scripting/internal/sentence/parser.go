package sentence

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"houserules/core"
	"houserules/core/text"
)

// production is one way to word a category.
type production struct {
	pattern
	// build gives the meaning, or nil if the parts make no sense together.
	build func(slots [maxSlots]*term) *term

	plain  bool // read-backs and the builder use it
	guess  bool // it only makes offers
	ofGame bool // the game's own phrase, which beats the general grammar

	part     *part    // if it is a phrase
	isPhrase bool     // an offer may supply a word of it that was left out
	stems    []string // of a phrase: those of its words that say something
}

// grammar is the productions of each category.
type grammar map[string]*productions

// productions are indexed by their first word, since a deck brings hundreds.
type productions struct {
	all         []*production
	byStem      map[string][]*production
	byLaterStem map[string][]*production // the phrases in byStem, by their other words
	general     []*production            // those that start with no single word
}

func (g grammar) add(category string, p *production) {
	if g[category] == nil {
		g[category] = &productions{byStem: map[string][]*production{}, byLaterStem: map[string][]*production{}}
	}
	list := g[category]
	list.all = append(list.all, p)
	if first := p.elements[0].stem; first != "" {
		list.byStem[first] = append(list.byStem[first], p)
		for _, stem := range p.stems {
			list.byLaterStem[stem] = append(list.byLaterStem[stem], p)
		}
	} else {
		list.general = append(list.general, p)
	}
}

// match is one reading of the words from some place up to end.
type match struct {
	end     int
	meaning *term
	cost    int // of the words that were skipped or repaired, and of guesses
	ofGame  int // the words that the game's own phrases matched
}

// progress is a pattern that has been matched in part.
type progress struct {
	match
	slots [maxSlots]*term
	// Of a phrase in a lenient reading: its telling words that were there, and that were not.
	heard, supplied int
}

// maxWork bounds the matches that are tried for one sentence.
const maxWork = 400_000

// parser finds every reading of a sentence. It works from the top down, and
// remembers each category's readings at each place, so it reads nothing twice.
type parser struct {
	grammar grammar
	tokens  []token
	// lenient, if set, lets it skip and repair words, for offers.
	lenient *leniency
	// plainOnly keeps to the wordings of read-backs, for the builder.
	plainOnly bool
	// looksAhead notes the words that could have come next.
	looksAhead bool
	// excludes, if set, leaves some phrases out.
	excludes func(*part) bool
	// speaker is whom "I" and "me" stand for, if anyone.
	speaker *term

	known    map[place][]match
	work     int
	furthest int      // the first word that nothing matched
	wanted   []string // the words that would have matched there
}

type place struct {
	category string
	at       int
}

func newParser(g grammar, tokens []token) *parser {
	return &parser{grammar: g, tokens: tokens, known: map[place][]match{}}
}

func (p *parser) gaveUp() bool { return p.work > maxWork }

// readings gives the meanings of the whole sentence.
func (p *parser) readings() []match {
	return slices.DeleteFunc(slices.Clone(p.category("sentence", 0)), func(m match) bool { return m.end != len(p.tokens) })
}

func (p *parser) category(name string, at int) []match {
	key := place{name, at}
	if found, ok := p.known[key]; ok {
		return found
	}
	p.known[key] = nil // a phrase that starts with its own category matches nothing
	found := p.scan(name, at)
	for _, prod := range p.candidates(name, at) {
		if prod.guess && p.lenient == nil || p.plainOnly && !prod.plain || p.excludes != nil && prod.part != nil && p.excludes(prod.part) {
			continue
		}
		start := progress{match: match{end: at}}
		if prod.guess {
			start.cost = guessCost
		}
		for _, done := range p.sequence(prod, prod.elements, []progress{start}, at) {
			if done.supplied > done.heard || done.end == at {
				continue
			}
			if done.meaning = prod.build(done.slots); done.meaning != nil {
				found = keepBest(found, done.match)
			}
		}
	}
	if p.lenient != nil {
		found = fewBest(found)
	}
	p.known[key] = found
	return found
}

func (p *parser) candidates(name string, at int) []*production {
	list := p.grammar[name]
	if list == nil || p.gaveUp() {
		return nil
	}
	if at == len(p.tokens) {
		if p.looksAhead {
			return list.all // to learn what could come next
		}
		return nil
	}
	if p.lenient != nil {
		return p.lenientCandidates(list, at)
	}
	candidates := slices.Clip(list.general)
	for _, stem := range p.stemsAt(at) {
		candidates = append(candidates, list.byStem[stem]...)
	}
	return candidates
}

// lenientCandidates adds the phrases whose first word may have been left out or
// said otherwise: those that have a word which comes soon.
func (p *parser) lenientCandidates(list *productions, at int) []*production {
	const soon = 4
	candidates := slices.Clone(list.general)
	for _, stem := range p.stemsAt(at) {
		candidates = append(candidates, list.byStem[stem]...)
	}
	for i := at; i < min(len(p.tokens), at+soon); i++ {
		for _, stem := range p.stemsAt(i) {
			for _, prod := range list.byLaterStem[stem] {
				if !slices.Contains(candidates, prod) {
					candidates = append(candidates, prod)
				}
			}
		}
	}
	return candidates
}

func (p *parser) stemsAt(at int) []string {
	if p.lenient != nil {
		return slices.Concat(p.tokens[at].stems, p.lenient.repairs[at])
	}
	return p.tokens[at].stems
}

// keepBest adds a match, unless as good a one of the same words and meaning is there.
func keepBest(found []match, m match) []match {
	for i, other := range found {
		if other.end == m.end && other.meaning.key == m.meaning.key {
			if m.cost < other.cost || m.cost == other.cost && m.ofGame > other.ofGame {
				found[i] = m
			}
			return found
		}
	}
	return append(found, m)
}

// readingsKept is how many lenient readings of the same words are worth going on with.
const readingsKept = 3

func fewBest(found []match) (kept []match) {
	slices.SortStableFunc(found, func(a, b match) int {
		return cmp.Or(cmp.Compare(a.end, b.end), cmp.Compare(a.cost, b.cost), cmp.Compare(b.ofGame, a.ofGame))
	})
	for i, m := range found {
		if i < readingsKept || found[i-readingsKept].end != m.end {
			kept = append(kept, m)
		}
	}
	return kept
}

// sequence matches some elements of a production that began at start.
func (p *parser) sequence(prod *production, elements []element, states []progress, start int) []progress {
	for _, e := range elements {
		var next []progress
		if e.choices == nil {
			for _, state := range states {
				next = p.advance(next, prod, e, state, state.end > start)
			}
		}
		for i, choice := range e.choices {
			if !p.plainOnly || i == 0 && (!e.optional || hasSlot(choice)) {
				next = append(next, p.sequence(prod, choice, states, start)...)
			}
		}
		if e.optional {
			next = append(next, states...)
		}
		if states = cheapest(next); len(states) == 0 {
			return nil
		}
	}
	return states
}

func hasSlot(elements []element) bool {
	return slices.ContainsFunc(elements, func(e element) bool { return e.category != "" && e.slot >= 0 })
}

// maxStates bounds the partial matches of one pattern.
const maxStates = 24

// cheapest drops the partial matches that another makes needless.
func cheapest(states []progress) (kept []progress) {
	if len(states) < 2 {
		return states
	}
	slices.SortStableFunc(states, func(a, b progress) int { return cmp.Compare(a.cost, b.cost) })
	for _, state := range states {
		same := func(other progress) bool {
			return other.end == state.end && other.slots == state.slots && other.supplied <= state.supplied
		}
		if (len(kept) < maxStates || state.cost == 0) && !slices.ContainsFunc(kept, same) {
			kept = append(kept, state)
		}
	}
	return kept
}

// advance matches one word or slot, and adds each way to do that to next.
func (p *parser) advance(next []progress, prod *production, e element, state progress, maySkip bool) []progress {
	for skipped := 0; ; skipped++ {
		p.work++
		if e.category != "" {
			for _, m := range p.category(e.category, state.end) {
				longer := state
				longer.end, longer.cost, longer.ofGame = m.end, state.cost+m.cost, state.ofGame+m.ofGame
				if e.slot >= 0 {
					longer.slots[e.slot] = m.meaning
				}
				if p.lenient == nil || longer.cost <= p.lenient.budget {
					next = append(next, longer)
				}
			}
		} else if cost, ok := p.word(e, state.end); ok {
			longer := state
			longer.end, longer.cost = state.end+1, state.cost+cost
			if prod.ofGame {
				longer.ofGame++
			}
			if p.lenient != nil && !slices.Contains(smallWords, e.stem) {
				longer.heard++
			}
			next = append(next, longer)
		} else if p.lenient != nil && prod.isPhrase && skipped == 0 {
			next = p.supply(next, e, state)
		}
		if p.lenient == nil || !maySkip || skipped == maxSkippedInARow || state.end >= len(p.tokens)-1 || p.gaveUp() {
			return next
		}
		if state.cost += p.lenient.weights[state.end]; state.cost > p.lenient.budget {
			return next
		}
		state.end++
	}
}

// supply goes on as if a word of a phrase had been said.
func (p *parser) supply(next []progress, e element, state progress) []progress {
	switch {
	case slices.Contains(negations, e.stem):
		return next
	case slices.Contains(smallWords, e.stem):
		state.cost += supplySmallCost
	default:
		state.cost += supplyCost
		state.supplied++
	}
	if state.supplied > 1 || state.cost > p.lenient.budget {
		return next
	}
	return append(next, state)
}

func (p *parser) word(e element, at int) (cost int, ok bool) {
	switch {
	case at < len(p.tokens) && slices.Contains(p.tokens[at].stems, e.stem):
		p.reach(at + 1)
		return 0, true
	case at < len(p.tokens) && p.lenient != nil && slices.Contains(p.lenient.repairs[at], e.stem):
		return repairCost, true
	}
	p.want(at, cmp.Or(e.run, e.shown))
	return 0, false
}

func (p *parser) reach(at int) {
	if at > p.furthest {
		p.furthest, p.wanted = at, nil
	}
}

func (p *parser) want(at int, word string) {
	if at == p.furthest && word != "" && p.looksAhead && !slices.Contains(p.wanted, word) {
		p.wanted = append(p.wanted, word)
	}
}

// scan matches the categories that no pattern can list.
func (p *parser) scan(category string, at int) []match {
	var t token
	if at < len(p.tokens) {
		t = p.tokens[at]
	}
	if holds, isTest := p.testPlace(category, at); isTest {
		if holds {
			return []match{{end: at, meaning: anyWording}}
		}
		return nil
	}
	var meaning *term
	switch {
	case category == "name" && slices.Contains(t.stems, "i"):
		meaning = p.speaker
	case category == "number" && t.isNumber && !t.plural && !t.ordinal && t.number >= 0,
		category == "integer" && t.isNumber && !t.plural && !t.ordinal,
		category == "ordinal" && t.ordinal:
		meaning = leaf("number", strconv.Itoa(t.number))
	case category == "text" && t.quoted && t.typed != "":
		meaning = leaf("text", t.typed)
	case category == "words":
		return p.bareSayings(at)
	case category == "number" || category == "integer":
		p.want(at, core.AnyNumber)
	case category == "text":
		p.want(at, core.AnyWords)
	}
	if meaning == nil {
		return nil
	}
	p.reach(at + 1)
	return []match{{end: at + 1, meaning: meaning}}
}

var (
	endsSaying   = stemsOf("or and but when whenever if after before on unless otherwise else every each for to with in at as then until while out aloud twice")
	describesOne = stemsOf("the a your something anything nothing what which that how who it")
)

const longestBareSaying = 5 // words

// bareSayings reads words that must be said, though they have no quotes. They stop
// before any word that may start the rest of the rule.
func (p *parser) bareSayings(at int) (found []match) {
	var words []string
	for _, t := range p.tokens[at:min(len(p.tokens), at+longestBareSaying)] {
		if t.quoted || slices.Contains(endsSaying, t.stems[0]) || words == nil && (t.isNumber && t.plural || slices.Contains(describesOne, t.stems[0])) {
			break
		}
		words = append(words, t.typed)
		found = append(found, match{end: at + len(words), meaning: leaf("text", strings.ReplaceAll(strings.Join(words, " "), " 's", "'s"))})
		if t.beforePause {
			break
		}
	}
	return found
}

// testPlace answers for the classes that take no word, but look at the one before.
func (p *parser) testPlace(class string, at int) (holds, isTest bool) {
	var before token
	if at > 0 {
		before = p.tokens[at-1]
	}
	switch class {
	case "<pause>":
		return before.beforePause, true
	case "<no-pause>":
		return !before.beforePause, true
	case "<plural>":
		return before.plural || !before.isNumber && strings.HasSuffix(text.Fold(before.typed), "s"), true
	case "<no-count>": // in "two sevens" and "3 cards", the number names no card
		hasArticle := at > 1 && slices.Contains(p.tokens[at-2].stems, "a")
		return !before.isNumber || before.plural || hasArticle, true
	}
	return false, false
}
