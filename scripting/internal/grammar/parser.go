package grammar

import (
	"cmp"
	"slices"
	"unique"

	"houserules/scripting/internal/english"
)

// Reading is one meaning of the words from some place up to End.
type Reading[M Meaning] struct {
	End     int
	Meaning M
	Cost    int // of a lenient reading: of the words that it got round, and of its guesses
	OfGame  int // how many of the words the game's own productions matched
}

// Parser finds every reading of one sentence. It works from the top down, and
// remembers each category's readings at each place, so it reads nothing twice. So a
// production cannot start with its own category. Set its fields before its first use.
type Parser[M Meaning] struct {
	// Scan, if set, matches the categories that no pattern can list, such as numbers.
	Scan func(category string, at int) []Reading[M]
	// Excludes, if set, leaves some phrases out.
	Excludes func(phrase M) bool
	// Lenient, if set, lets it skip, repair and supply words.
	Lenient *Leniency
	// PlainOnly keeps to the plain wording of the plain productions.
	PlainOnly bool
	// Terse lets "the", "is" and the like be left out, as people do in haste.
	Terse bool
	// LooksAhead makes it find [Parser.Wanted].
	LooksAhead bool
	// MaxWork is the number of matches that it may try.
	MaxWork int

	Words    []english.Word
	Work     int
	Furthest int      // the first word that nothing matched
	Wanted   []string // the words that would have matched there

	grammar *Grammar[M]
	stems   [][]symbol // of each word

	tables   map[symbol]*table[M]
	meanings []M // a state names one by its index, and 0 is none
	built    map[application[M]]int32
	states   []state // a stack, of which each match in progress uses the top
}

// table is what a parser knows of one category.
type table[M Meaning] struct {
	readings [][]state // by place
	isKnown  []bool
	viable   []viable[M]
}

// state is a pattern that has been matched as far as end. A finished one has its meaning in slots[0].
type state struct {
	end, cost, ofGame int16
	// Of a phrase in a lenient reading: its telling words that were said, and that were not.
	heard, supplied int8
	slots           [MaxSlots]int32
}

// application is a production with its slots filled.
type application[M Meaning] struct {
	*Production[M]
	slots [MaxSlots]int32
}

// Parser gives a parser for some words.
func (g *Grammar[M]) Parser(words []english.Word, maxWork int) *Parser[M] {
	p := &Parser[M]{Words: words, MaxWork: maxWork, grammar: g, tables: map[symbol]*table[M]{}, meanings: make([]M, 1), built: map[application[M]]int32{}}
	for _, word := range words {
		p.stems = append(p.stems, symbols(word.Stems))
	}
	return p
}

func symbols(stems []string) []symbol {
	made := make([]symbol, len(stems))
	for i, stem := range stems {
		made[i] = unique.Make(stem)
	}
	return made
}

// GaveUp reports whether it has done all the work that it may, so that readings may be missing.
func (p *Parser[M]) GaveUp() bool { return p.Work > p.MaxWork }

// Readings gives those of a category that start at a place.
func (p *Parser[M]) Readings(category string, at int) (readings []Reading[M]) {
	for _, s := range p.category(unique.Make(category), at) {
		readings = append(readings, Reading[M]{int(s.end), p.meanings[s.slots[0]], int(s.cost), int(s.ofGame)})
	}
	return readings
}

// Whole gives the readings of a category that take in every word.
func (p *Parser[M]) Whole(category string) []Reading[M] {
	return slices.DeleteFunc(p.Readings(category, 0), func(r Reading[M]) bool { return r.End != len(p.Words) })
}

// Want notes that a word could stand at a place.
func (p *Parser[M]) Want(at int, word string) {
	if p.LooksAhead && at == p.Furthest && word != "" && !slices.Contains(p.Wanted, word) {
		p.Wanted = append(p.Wanted, word)
	}
}

// Reach notes that the words before a place have matched something.
func (p *Parser[M]) Reach(at int) {
	if at > p.Furthest {
		p.Furthest, p.Wanted = at, nil
	}
}

func (p *Parser[M]) category(name symbol, at int) []state {
	t := p.tables[name]
	if t == nil {
		t = &table[M]{readings: make([][]state, len(p.Words)+1), isKnown: make([]bool, len(p.Words)+1)}
		p.tables[name], t.viable = t, p.findViable(name)
	}
	if t.isKnown[at] {
		return t.readings[at]
	}
	t.isKnown[at] = true
	var found []state
	if p.Scan != nil {
		for _, r := range p.Scan(name.Value(), at) {
			found = append(found, state{end: int16(r.End), slots: [MaxSlots]int32{p.keep(r.Meaning)}})
		}
	}
	for _, v := range t.viable {
		if at <= v.latest && !p.GaveUp() {
			found = p.apply(found, v.Production, at)
		}
	}
	if p.Lenient != nil {
		found = fewBest(found)
	}
	t.readings[at] = found
	return found
}

func (p *Parser[M]) keep(meaning M) int32 {
	if meaning == p.meanings[0] {
		return 0
	}
	p.meanings = append(p.meanings, meaning)
	return int32(len(p.meanings) - 1)
}

// apply adds the readings of one production to those that were found.
func (p *Parser[M]) apply(found []state, prod *Production[M], at int) []state {
	bottom := len(p.states)
	start := state{end: int16(at)}
	if prod.Guess {
		start.cost = guessCost
	}
	p.states = append(p.states, start)
	p.sequence(prod, prod.elements, bottom, start.end)
	for _, s := range p.states[bottom:] {
		if s.end == start.end || p.Lenient != nil && !p.Lenient.isWorthKeeping(s, at) {
			continue
		}
		if meaning := p.build(prod, s.slots); meaning != 0 {
			found = p.keepBest(found, state{end: s.end, cost: s.cost, ofGame: s.ofGame, slots: [MaxSlots]int32{meaning}})
		}
	}
	p.states = p.states[:bottom]
	return found
}

// buildWork is what making one meaning costs, in matches.
const buildWork = 25

func (p *Parser[M]) build(prod *Production[M], slots [MaxSlots]int32) int32 {
	meaning, ok := p.built[application[M]{prod, slots}]
	if ok {
		return meaning
	}
	var filled [MaxSlots]M
	for i, slot := range slots {
		filled[i] = p.meanings[slot]
	}
	p.Work += buildWork
	if made := prod.Build(filled); made == filled[0] {
		meaning = slots[0]
	} else {
		meaning = p.keep(made)
	}
	p.built[application[M]{prod, slots}] = meaning
	return meaning
}

// keepBest adds a reading, unless as good a one of the same words and meaning is there.
func (p *Parser[M]) keepBest(found []state, s state) []state {
	for i, other := range found {
		if other.end == s.end && p.meanings[other.slots[0]].Key() == p.meanings[s.slots[0]].Key() {
			if compareReadings(s, other) < 0 {
				found[i] = s
			}
			return found
		}
	}
	return append(found, s)
}

func compareReadings(a, b state) int {
	return cmp.Or(cmp.Compare(a.end, b.end), cmp.Compare(a.cost, b.cost), cmp.Compare(b.ofGame, a.ofGame))
}

// sequence takes the states from bottom up through some elements, and leaves in their
// place those that come out. No word is skipped at the place where they began.
func (p *Parser[M]) sequence(prod *Production[M], elements []element, bottom int, began int16) {
	for i := range elements {
		e, top := &elements[i], len(p.states)
		if top == bottom {
			return
		}
		for j := bottom; j < top; j++ {
			s := p.states[j]
			p.advance(prod, e, s)
			if e.optional || p.Terse && e.isOmissible {
				p.states = append(p.states, s)
			}
			if p.Lenient != nil {
				p.getRound(prod, e, s, s.end > began)
			}
		}
		p.states = p.states[:bottom+p.thin(p.states[bottom:], top-bottom)]
	}
}

// advance matches one element, and pushes each way to do that.
func (p *Parser[M]) advance(prod *Production[M], e *element, s state) {
	p.Work++
	switch e.kind {
	case isWord:
		p.word(prod, e, s)
	case isChoice:
		p.choice(prod, e, s)
	default:
		for _, r := range p.category(prod.categoryOf(e), int(s.end)) {
			longer := s
			longer.end, longer.cost, longer.ofGame = r.end, s.cost+r.cost, s.ofGame+r.ofGame
			if e.kind == isSlot {
				longer.slots[e.slot] = r.slots[0]
			}
			if p.Lenient == nil || int(longer.cost) <= p.Lenient.Budget {
				p.Reach(int(r.end))
				p.states = append(p.states, longer)
			}
		}
	}
}

func (p *Parser[M]) choice(prod *Production[M], e *element, s state) {
	for i, option := range e.choices {
		switch {
		case p.PlainOnly && (i > 0 || e.optional && !hasSlot(option)):
		case len(option) == 1 && option[0].kind == isWord:
			p.word(prod, &option[0], s)
		case option[0].kind == isWord && !p.LooksAhead && !p.mayBe(int(s.end), option[0].symbol):
		default:
			p.states = append(p.states, s)
			p.sequence(prod, option, len(p.states)-1, s.end)
		}
	}
}

func (p *Parser[M]) word(prod *Production[M], e *element, s state) {
	at := int(s.end)
	if !p.mayBe(at, e.symbol) {
		p.Want(at, cmp.Or(e.run, e.written))
		return
	}
	if p.Lenient != nil && !slices.Contains(p.stems[at], e.symbol) {
		s.cost += repairCost
	}
	if s.end++; prod.OfGame {
		s.ofGame++
	}
	if e.isTelling && p.Lenient != nil {
		s.heard++
	}
	p.Reach(at + 1)
	p.states = append(p.states, s)
}

// mayBe reports whether the word at a place has a stem, or may be a typo of it.
func (p *Parser[M]) mayBe(at int, stem symbol) bool {
	return at < len(p.stems) && (slices.Contains(p.stems[at], stem) || p.Lenient != nil && slices.Contains(p.Lenient.repairs[at], stem))
}

// maxStates bounds the ways in which one pattern is matched at once, in a lenient reading.
const maxStates = 12

// thin moves the states from some index on to the start of the list, without those
// that another makes needless. It gives how many are left.
func (p *Parser[M]) thin(states []state, from int) int {
	kept := states[:0]
	for _, s := range states[from:] {
		i := 0
		for i < len(kept) && (kept[i].end != s.end || kept[i].slots != s.slots) {
			i++
		}
		if p.Work += i / 8; i == len(kept) && (p.Lenient == nil || i < maxStates) {
			kept = append(kept, s)
			continue
		}
		if i == len(kept) {
			i = p.Lenient.worst(kept)
			if p.Lenient.promise(s) <= p.Lenient.promise(kept[i]) {
				continue
			}
		} else if compareReadings(s, kept[i]) >= 0 {
			continue
		}
		kept[i] = s
	}
	return len(kept)
}
