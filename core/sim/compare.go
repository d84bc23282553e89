package sim

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"houserules/core/text"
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

	pairs int64
	same  bool // it was the same on both sides in each of them
}

var finishedShare = Gauge{Name: "finished_share", Title: "Games finished", noun: "the share of games that finish", scale: 1, Share: true, ofGames: true}

func compare(base *Summary, other Summary, t *tally) Comparison {
	c := Comparison{Summary: other, Pairs: t.pairs, Changes: []Change{}}
	if !t.finishedShare.difference.isZero() {
		c.Changes = append(c.Changes, change(finishedShare, t.finishedShare))
	}
	for _, g := range other.gauges {
		was := slices.IndexFunc(base.gauges, func(b Gauge) bool { return b.Name == g.Name })
		p := t.changes[g.measure]
		alwaysZero := p.before.isZero() && p.difference.isZero()
		if was < 0 || p.difference.n == 0 || g.goalOnly || base.gauges[was].goalOnly || g.optional && alwaysZero {
			continue
		}
		if !base.gauges[was].ofGames && g.ofGames { // a script's figure, which is a number on one side
			g.ofGames, g.Share = false, false
		}
		g.Title = base.gauges[was].Title
		c.Changes = append(c.Changes, change(g, p))
	}
	// Bonferroni's correction: the more figures are tested, the likelier it is that
	// one passes by luck, so each must pass a stricter test.
	tested := 0.0
	for _, change := range c.Changes {
		if !change.same {
			tested++
		}
	}
	for i := range c.Changes {
		c.Changes[i].Significant = c.Changes[i].P*max(tested, 1) < chance && !c.Changes[i].Difference.covers(0)
	}
	c.Sentence = text.Capitalized(c.sentence(base))
	return c
}

func change(g Gauge, p paired) Change {
	d := p.difference
	per := g.scale * float64(d.n)
	return Change{
		Gauge: g, Before: float64(p.before.sum) / per, After: float64(p.before.sum+d.sum) / per,
		Difference: g.difference(p), P: d.pValue(), pairs: d.n, same: d.isZero(),
	}
}

// Amount gives the difference with its interval, as "+1.5 ± 0.20", or as
// "+80.0 (35.0 to 100.0)" if that is uneven. For a share it is in percentage points.
func (c Change) Amount() string {
	amount := c.inUnits(c.Difference.Mean)
	if c.Difference.Mean > 0 {
		amount = "+" + amount
	}
	switch {
	case c.pairs == 1:
		return amount
	case c.Difference.isEven():
		return amount + " ± " + c.margin()
	default:
		return amount + " (" + c.ends() + ")"
	}
}

func (c Change) inUnits(x float64) string {
	if c.Share {
		return decimal(100 * x)
	}
	return decimal(x)
}

func (c Change) margin() string { return c.inUnits(c.Difference.High - c.Difference.Mean) }

func (c Change) ends() string {
	return c.inUnits(c.Difference.Low) + " to " + c.inUnits(c.Difference.High)
}

// Verdict says whether the change is more than chance.
func (c Change) Verdict() string {
	switch {
	case c.same:
		return "no deal differed"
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
	phrase := fmt.Sprintf("%s %s from %s to %s", c.noun, verb, c.Show(c.Before), c.Show(c.After))
	by := "by " + c.inUnits(math.Abs(c.Difference.Mean)) + " "
	if c.Difference.Mean == 0 {
		phrase, by = c.noun+" stays at "+c.Show(c.Before), ""
	}
	switch {
	case c.pairs == 1:
		return phrase
	case c.Difference.isEven():
		return phrase + " (" + by + "± " + c.margin() + unit + ")"
	default:
		return phrase + " (a change of " + c.ends() + unit + ")"
	}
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
	differing := slices.IndexFunc(c.Changes, func(change Change) bool { return !change.same })
	switch {
	case c.NeverEnds && !base.NeverEnds:
		return lead + fmt.Sprintf("the game no longer ends: %s of %s finished, against %s of %s.", Whole(c.Finished), Whole(c.Games), Whole(base.Finished), Whole(base.Games))
	case significant != nil:
		return lead + strings.Join(significant, " and ") + ", which is more than chance."
	case c.Pairs == 0:
		return "no deal was finished under both " + base.Label + " and " + c.Label + ", so there is nothing to compare."
	case differing < 0:
		unseen := Gauge{Share: true}.Show(rate(0, float64(c.Pairs)).High)
		return lead + "nothing changes: every figure is the same on all " + count(c.Pairs, "deal") + ". A change to as many as " + unseen + " of deals could still have been missed."
	default:
		return lead + "nothing changes by more than chance in " + count(c.Pairs, "deal") + ": " + c.Changes[differing].phrase() + ", but luck alone could do that."
	}
}
