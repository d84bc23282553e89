package sim

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Comparison is how other rules went, and how they differ from the first.
type Comparison struct {
	Summary
	Pairs    int64    `json:"pairs"` // deals that both sides finished
	Changes  []Change `json:"changes"`
	Sentence string   `json:"sentence"`
}

// Change is how one figure differs, over the deals that both sides finished.
type Change struct {
	Gauge
	Before     float64  `json:"before"`
	After      float64  `json:"after"`
	Difference Estimate `json:"difference"`
	P          float64  `json:"p"`
	// Significant allows for the number of figures that were compared.
	Significant bool `json:"significant"`
}

var finishedShare = Gauge{Name: "finished_share", Title: "Games finished", noun: "the share of games that finish", scale: 1, Share: true, ofGames: true}

func compare(base *Summary, other Summary, t *tally) Comparison {
	c := Comparison{Summary: other, Pairs: t.pairs, Changes: []Change{}}
	if !t.finishedShare.difference.isZero() {
		c.Changes = append(c.Changes, change(finishedShare, t.finishedShare, t.deals))
	}
	for _, g := range base.gauges() {
		p := t.changes[g.measure]
		shared := slices.ContainsFunc(other.gauges(), func(o Gauge) bool { return o.Name == g.Name })
		alwaysZero := p.before == 0 && p.difference.isZero()
		leftOut := g.optional && alwaysZero
		if t.pairs > 0 && shared && !leftOut {
			c.Changes = append(c.Changes, change(g, p, t.pairs))
		}
	}
	// Bonferroni's correction: the more figures are tested, the likelier it is that
	// one passes by luck, so each must pass a stricter test.
	tested := 0.0
	for _, change := range c.Changes {
		if !change.isNone() {
			tested++
		}
	}
	for i := range c.Changes {
		c.Changes[i].Significant = c.Changes[i].P*max(tested, 1) < chance
	}
	c.Sentence = capitalize(c.sentence(base))
	return c
}

func change(g Gauge, p paired, n int64) Change {
	per := g.scale * float64(n)
	c := Change{Gauge: g, Before: float64(p.before) / per, After: float64(p.before+p.difference.sum) / per, Difference: p.difference.mean(n, g.scale)}
	c.P = p.difference.pValue(n)
	if yesOrNo := g.ofGames && g.scale == 1; yesOrNo {
		c.P = p.difference.mcNemarP()
	}
	return c
}

// isNone reports whether the figure was the same on every deal.
func (c Change) isNone() bool { return c.Difference == Estimate{} }

// Amount gives the difference with its margin, as "+1.5 ± 0.20". For a share it
// is in percentage points.
func (c Change) Amount() string {
	size, margin := c.sizes()
	switch {
	case c.isNone():
		return "none"
	case c.Difference.Mean == 0:
		return "0 ± " + margin
	case c.Difference.Mean < 0:
		return "-" + size + " ± " + margin
	default:
		return "+" + size + " ± " + margin
	}
}

func (c Change) sizes() (size, margin string) {
	unit := 1.0
	if c.Share {
		unit = 100
	}
	return decimal(unit * math.Abs(c.Difference.Mean)), decimal(unit * (c.Difference.High - c.Difference.Mean))
}

// Verdict says whether the change is more than chance.
func (c Change) Verdict() string {
	switch {
	case c.isNone():
		return ""
	case c.Significant:
		return "more than chance"
	default:
		return "could be chance"
	}
}

// phrase gives "the win rate rises from 1.0% to 2.5% (by 1.5 ± 0.20 points)".
func (c Change) phrase() string {
	verb, unit := "rises", ""
	if c.Difference.Mean < 0 {
		verb = "falls"
	}
	if c.Share {
		unit = " points"
	}
	size, margin := c.sizes()
	if c.Difference.Mean == 0 {
		return fmt.Sprintf("%s stays at %s (± %s%s)", c.noun, c.Show(c.Before), margin, unit)
	}
	return fmt.Sprintf("%s %s from %s to %s (by %s ± %s%s)", c.noun, verb, c.Show(c.Before), c.Show(c.After), size, margin, unit)
}

// maxPhrases is the most changes that a sentence mentions.
const maxPhrases = 2

func (c *Comparison) sentence(base *Summary) string {
	lead := cmp.Or(c.lead, "from "+base.Label+" to "+c.Label) + ", "
	var significant []string
	for _, change := range c.Changes {
		if change.Significant && len(significant) < maxPhrases {
			significant = append(significant, change.phrase())
		}
	}
	differing := slices.IndexFunc(c.Changes, func(change Change) bool { return !change.isNone() })
	switch {
	case c.NeverEnds && !base.NeverEnds:
		return lead + fmt.Sprintf("the game no longer ends: %s of %s finished, against %s of %s.", Whole(c.Finished), Whole(c.Games), Whole(base.Finished), Whole(base.Games))
	case significant != nil:
		return lead + strings.Join(significant, " and ") + ", which is more than chance."
	case c.Pairs == 0:
		return "no deal was finished under both " + base.Label + " and " + c.Label + ", so there is nothing to compare."
	case differing < 0:
		return lead + "nothing changes: every figure is the same on all " + count(c.Pairs, "deal") + "."
	default:
		return lead + "nothing changes by more than chance in " + count(c.Pairs, "deal") + ": " + c.Changes[differing].phrase() + ", but luck alone could do that."
	}
}

func capitalize(sentence string) string {
	first, size := utf8.DecodeRuneInString(sentence)
	return string(unicode.ToUpper(first)) + sentence[size:]
}
