package sentence

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"houserules/core"
)

// Matching words to descriptions finds the right change too seldom to apply it, so
// it only makes offers.

// description is the words that go with one change, or with a phrase for a whole rule.
type description struct {
	stems map[string]bool
	doubt float64 // how much less likely it is than a phrase

	line   string // the change, unless it is a phrase
	phrase *part
	// A setting's line ends in a value, which is one of these or else a number.
	isSetting bool
	choices   []string
	loosens   bool // it switches a rule off, so the sentence must ask for less of something
}

func newDescription(doubt float64, texts ...string) *description {
	d := &description{stems: map[string]bool{}, doubt: doubt}
	for _, stem := range stemsOf(patternSigns.Replace(placeholder.ReplaceAllString(strings.Join(texts, " "), " "))) {
		d.stems[stem] = true
	}
	return d
}

// descriptions lists the game's phrases for whole rules, its settings and its switches.
func (v *Vocabulary) descriptions() []*description {
	if v.described != nil {
		return v.described
	}
	for _, p := range v.order {
		if p.Is == isRule {
			d := newDescription(0, slices.Concat(p.Says, []string{p.Example, v.facts.fillIn(p.Means)})...)
			d.phrase, v.described = p, append(v.described, d)
		}
	}
	for i, s := range v.rules.Spec.Settings {
		d := newDescription(0.08, s.Name, s.Text, v.textsThatShow(s))
		d.line, d.isSetting, d.choices = "set "+s.Name, true, s.Choices
		if value := v.rules.Setting(i); value.Kind() == core.KindBool {
			d.choices, d.loosens = []string{v.rules.Show(core.Bool(!value.Truth()))}, value.Truth()
		}
		v.described = append(v.described, d)
	}
	for i, rule := range v.rules.Spec.Rules {
		if rule.Secret || rule.File == core.TypedFile || rule.Name == core.TurnRule {
			continue
		}
		d := newDescription(0.1, rule.Name, rule.Text)
		if d.line, d.loosens = "on "+v.ruleName(rule), v.rules.IsOn(i); d.loosens {
			d.line = "off " + v.ruleName(rule)
		}
		// A rule that always acts is likely to be what makes the game go.
		if d.loosens && rule.Check == nil && rule.When == nil {
			d.doubt = 0.3
		}
		v.described = append(v.described, d)
	}
	return v.described
}

// textsThatShow gives the words of the rules that a setting is filled into.
func (v *Vocabulary) textsThatShow(s core.Setting) string {
	var texts []string
	for _, rule := range v.rules.Spec.Rules {
		if !rule.Secret && strings.Contains(rule.Text, "{"+s.Name+"}") {
			texts = append(texts, rule.Text)
		}
	}
	return strings.Join(texts, " ")
}

var loosening = stemsOf("not no never without allow can may free any even off ignore remove scrap stop fine ok okay optional")

const (
	// leastMatched is the share of a sentence's weight that a description must have.
	leastMatched = 0.4
	// descriptionDoubt makes a description less likely than a reading of as many words.
	descriptionDoubt = 0.05
	// unknownWeight is that of a word that no description has. It may be mere chat.
	unknownWeight = 1.2
)

// describedChanges offers the changes whose descriptions have much of a sentence.
func (v *Vocabulary) describedChanges(tokens []token, l *leniency, houseRules []core.File) (found []offer) {
	all := slices.Clip(v.descriptions())
	for _, file := range houseRules {
		d := newDescription(0.05, file.Name, file.Title, file.About)
		d.line, all = "add "+file.Name, append(all, d)
	}
	weights := wordWeights(tokens, l, all)
	loosens := slices.ContainsFunc(tokens, func(t token) bool { return !t.quoted && slices.Contains(loosening, t.stems[0]) })
	for _, d := range all {
		if d.loosens && !loosens {
			continue
		}
		for _, f := range v.fillings(d, tokens, d.share(tokens, l, weights, nil)) {
			if share := d.share(tokens, l, weights, f.used); share-d.doubt >= leastMatched {
				f.doubt = 1 - share + descriptionDoubt + d.doubt + f.doubt
				found = append(found, f.offer)
			}
		}
	}
	return found
}

// wordWeights makes a word count for more, the fewer descriptions have it.
func wordWeights(tokens []token, l *leniency, all []*description) []float64 {
	weights := make([]float64, len(tokens))
	for i, t := range tokens {
		having := 0
		for _, d := range all {
			if d.has(t, l.repairs[i]) {
				having++
			}
		}
		switch {
		case l.weights[i] == skipNamingCost:
			weights[i] = 2.5
		case isSmall(t):
			weights[i] = 0.3
		case having == 0:
			weights[i] = unknownWeight
		default:
			weights[i] = math.Log(1 + float64(len(all))/float64(having))
		}
	}
	return weights
}

func (d *description) has(t token, repairs []string) bool {
	isThere := func(stem string) bool { return d.stems[stem] || d.loosens && slices.Contains(loosening, stem) }
	return slices.ContainsFunc(t.stems, isThere) || slices.ContainsFunc(repairs, isThere)
}

// share gives how much of a sentence's weight is in a description's words, or in
// those that fill its slots. It is 0 unless they have a word that says something.
func (d *description) share(tokens []token, l *leniency, weights []float64, used []int) float64 {
	var matched, total float64
	saysSomething := false
	for i, t := range tokens {
		total += weights[i]
		if has := d.has(t, l.repairs[i]); has || slices.Contains(used, i) {
			matched += weights[i]
			saysSomething = saysSomething || has && !isSmall(t) && !t.isNumber && !slices.Contains(loosening, t.stems[0])
		}
	}
	if !saysSomething {
		return 0
	}
	return matched / total
}

// filling is a description with its slots filled from the words at some places.
type filling struct {
	offer
	args []*term
	used []int
}

// fillings gives each way to fill a description's slots that is worth offering.
func (v *Vocabulary) fillings(d *description, tokens []token, share float64) (found []filling) {
	switch {
	case share == 0:
		return nil
	case d.phrase != nil:
		found = v.fillSlots(d.phrase.slots, tokens)
		for i, f := range found {
			t := d.phrase.with(f.args)
			found[i].line, found[i].effect = readBack(t), v.lineFor(t)
		}
		return found
	case !d.isSetting:
		return []filling{{offer: offer{line: d.line, effect: d.line}}}
	case d.choices == nil:
		found = v.fillSlots([]string{"number"}, tokens)
		for i, f := range found {
			found[i].line = d.line + " " + f.args[0].text
			found[i].effect = found[i].line
		}
		return found
	}
	for _, choice := range d.choices {
		at := slices.IndexFunc(tokens, func(t token) bool { return slices.Contains(t.stems, stem(choice)) })
		if line := d.line + " " + choice; at >= 0 || len(d.choices) <= 2 {
			found = append(found, filling{offer: offer{line: line, effect: line}, used: []int{at}})
		}
	}
	return found
}

// fillSlots fills some slots with the things that a sentence names, each used once.
func (v *Vocabulary) fillSlots(slots []string, tokens []token) []filling {
	found := []filling{{}}
	for _, slot := range slots {
		var longer []filling
		for _, f := range found {
			for n, m := range v.spans(slotCategory(slotKind(slot)), tokens) {
				if n < maxOffers && !slices.ContainsFunc(m.used, func(i int) bool { return slices.Contains(f.used, i) }) {
					// What is said first is likelier to be the new value than the old.
					doubt := f.doubt + 0.01*float64(n)
					longer = append(longer, filling{offer{doubt: doubt}, slices.Concat(f.args, m.args), slices.Concat(f.used, m.used)})
				}
			}
		}
		found = longer
	}
	return found
}

// spans gives the things of a category that a sentence names, each at its longest.
func (v *Vocabulary) spans(category string, tokens []token) (found []filling) {
	p := newParser(v.grammar, tokens)
	for at := 0; at < len(tokens); at++ {
		matches := p.category(category, at)
		if matches == nil || category == "count" && !tokens[at].isNumber {
			continue
		}
		longest := slices.MaxFunc(matches, func(a, b match) int { return cmp.Compare(a.end, b.end) })
		f := filling{args: []*term{longest.meaning}}
		for ; at < longest.end; at++ {
			f.used = append(f.used, at)
		}
		if at--; !longest.meaning.is(opAnyCard) {
			found = append(found, f)
		}
	}
	return found
}
