package grammar

import (
	"slices"
	"unique"
)

// What a lenient reading pays, besides for the words that it skips.
const (
	repairCost      = 1
	guessCost       = 3
	supplyCost      = 3 // a word of a phrase that was not said
	supplySmallCost = 1

	maxSkippedInARow = 4
)

// Leniency is what it costs to get round each word of a sentence.
type Leniency struct {
	Budget int // for one reading

	before  []int      // by place: the cost of skipping every word before it
	repairs [][]symbol // the stems that each word may be a typo of
}

// NewLeniency takes the cost of skipping each word, and the stems that each may be a typo of.
func NewLeniency(costs []int, repairs [][]string) *Leniency {
	l := &Leniency{before: []int{0}}
	for i, cost := range costs {
		l.before, l.repairs = append(l.before, l.before[i]+cost), append(l.repairs, symbols(repairs[i]))
	}
	return l
}

// Skipping gives the cost of skipping the words between two places.
func (l *Leniency) Skipping(from, to int) int { return l.before[to] - l.before[from] }

// MayBeTypo reports whether the word at a place may be a typo of a stem.
func (l *Leniency) MayBeTypo(at int, stem string) bool {
	return at < len(l.repairs) && len(l.repairs[at]) > 0 && slices.Contains(l.repairs[at], unique.Make(stem))
}

// getRound pushes the ways to match an element that skip some words first, or that supply it.
func (p *Parser[M]) getRound(prod *Production[M], e *element, s state, maySkip bool) {
	var none M
	if supplied := s; prod.Phrase != none && !e.optional && !e.isNegation && e.kind != isSlot {
		if supplied.cost += supplySmallCost; e.isTelling {
			supplied.cost, supplied.supplied = s.cost+supplyCost, s.supplied+1
		}
		if supplied.supplied <= 1 && int(supplied.cost) <= p.Lenient.Budget {
			p.states = append(p.states, supplied)
		}
	}
	for skipped := 0; maySkip && skipped < maxSkippedInARow && int(s.end) < len(p.Words)-1; skipped++ {
		if s.cost += int16(p.Lenient.Skipping(int(s.end), int(s.end)+1)); int(s.cost) > p.Lenient.Budget {
			return
		}
		s.end++
		p.advance(prod, e, s)
	}
}

// isWorthKeeping reports whether a reading accounts for most of its words.
func (l *Leniency) isWorthKeeping(s state, start int) bool {
	return s.supplied <= s.heard && int(s.cost) <= l.Skipping(start, int(s.end))/2+supplySmallCost
}

// promise is higher for a state that has come further, and paid less for it.
func (l *Leniency) promise(s state) int { return l.before[s.end] - 2*int(s.cost) }

func (l *Leniency) worst(states []state) (index int) {
	for i, s := range states {
		if l.promise(s) < l.promise(states[index]) {
			index = i
		}
	}
	return index
}

// readingsKept is how many lenient readings of the same words are worth going on with.
const readingsKept = 3

func fewBest(found []state) (kept []state) {
	slices.SortStableFunc(found, compareReadings)
	for i, s := range found {
		if i < readingsKept || found[i-readingsKept].end != s.end {
			kept = append(kept, s)
		}
	}
	return kept
}
