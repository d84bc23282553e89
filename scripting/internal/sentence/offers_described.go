package sentence

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"houserules/core"
	"houserules/scripting/internal/english"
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
	for _, stem := range english.Stems(patternSigns.Replace(placeholder.ReplaceAllString(strings.Join(texts, " "), " "))) {
		d.stems[stem] = true
	}
	return d
}

func describePhrase(p *part, f facts) *description {
	d := newDescription(0, f.fillIn(p.Means))
	d.phrase = p
	for _, pattern := range p.patterns {
		for _, stem := range pattern.Telling() {
			d.stems[stem] = true
		}
	}
	return d
}

// remoteness is 0 if a sentence has all the words of one of a phrase's patterns. Without
// it, a phrase with many patterns would come near anything.
func (d *description) remoteness(isSaid func(stem string) bool) float64 {
	if d.phrase == nil {
		return 0
	}
	nearest := 0.0
	for _, pattern := range d.phrase.patterns {
		if slices.ContainsFunc(pattern.Telling(), isSaid) {
			nearest = max(nearest, pattern.Coverage(isSaid))
		}
	}
	if nearest < 0.5 {
		return 1
	}
	const weight = 0.4
	return weight * (1 - nearest)
}

// descriptions lists the game's phrases for whole rules, its settings and its switches.
func (v *Vocabulary) descriptions() []*description {
	if v.described != nil {
		return v.described
	}
	for _, p := range v.order {
		if p.Is == isRule {
			v.described = append(v.described, describePhrase(p, v.facts))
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
		if rule.Secret || rule.File == core.TypedFile || v.rules.Spec.SaysWhen(i) {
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

var loosening = english.Stems("not no never without allow can may free any even off ignore remove scrap stop fine ok okay optional")

const (
	// leastMatched is the share of a sentence's weight that a description must have.
	leastMatched = 0.4
	// descriptionDoubt makes a description less likely than a reading of as many words.
	descriptionDoubt = 0.05
	// unknownWeight is that of a word that no description has. It may be mere chat.
	unknownWeight = 1.2
	// strangeWeight is that of a word that the grammar does not have either.
	strangeWeight = 2
)

// describedChanges offers the changes whose descriptions have much of a sentence.
func (v *Vocabulary) describedChanges(said []english.Word, l *leniency, houseRules []core.File) (found []offer) {
	all := slices.Clip(v.descriptions())
	for _, file := range houseRules {
		d := newDescription(0.05, file.Name, file.Title, file.About)
		d.line, all = "add "+file.Name, append(all, d)
	}
	weights := wordWeights(said, l, all)
	stems := map[string]bool{}
	for i, w := range said {
		for _, stem := range slices.Concat(w.Stems, l.repairs[i]) {
			stems[stem] = true
		}
	}
	named := &mentioned{v.parser(said, ""), map[string][]filling{}}
	loosens := slices.ContainsFunc(said, func(t english.Word) bool { return !t.Quoted && slices.Contains(loosening, t.Stems[0]) })
	for _, d := range all {
		// Two words, such as "I pass", say too little to be matched with anything but a name.
		isNamed := func(w english.Word) bool { return !w.IsSmall() && w.IsAny(english.Stems(d.line)) }
		if d.loosens && !loosens || len(said) <= 2 && !slices.ContainsFunc(said, isNamed) {
			continue
		}
		if d.share(said, l, weights, nil) == 0 {
			continue
		}
		doubt := d.doubt + d.remoteness(func(stem string) bool { return stems[stem] })
		for _, f := range v.fillings(d, named) {
			if share := d.share(said, l, weights, f.used); share-doubt >= leastMatched {
				f.doubt = 1 - share + descriptionDoubt + doubt + f.doubt
				found = append(found, f.offer)
			}
		}
	}
	return found
}

// wordWeights makes a word count for more, the fewer descriptions have it.
func wordWeights(said []english.Word, l *leniency, all []*description) []float64 {
	weights := make([]float64, len(said))
	for i, t := range said {
		having := 0
		for _, d := range all {
			if d.has(t, l.repairs[i]) {
				having++
			}
		}
		switch {
		case l.Skipping(i, i+1) == skipNamingCost:
			weights[i] = 2
		case t.IsSmall():
			weights[i] = 0.1
		case having == 0 && l.Skipping(i, i+1) == skipUnknownCost:
			weights[i] = strangeWeight
		case having == 0:
			weights[i] = unknownWeight
		default:
			weights[i] = math.Log(1 + float64(len(all))/float64(having))
		}
	}
	return weights
}

func (d *description) has(t english.Word, repairs []string) bool {
	isThere := func(stem string) bool { return d.stems[stem] || d.loosens && slices.Contains(loosening, stem) }
	return slices.ContainsFunc(t.Stems, isThere) || slices.ContainsFunc(repairs, isThere)
}

// share gives how much of a sentence's weight is in a description's words, or in
// those that fill its slots. It is 0 unless they have a word that says something.
func (d *description) share(said []english.Word, l *leniency, weights []float64, used []int) float64 {
	var matched, total float64
	saysSomething := false
	for i, t := range said {
		total += weights[i]
		if has := d.has(t, l.repairs[i]); has || slices.Contains(used, i) {
			matched += weights[i]
			saysSomething = saysSomething || has && !t.IsSmall() && !t.IsNumber && !slices.Contains(loosening, t.Stems[0])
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
func (v *Vocabulary) fillings(d *description, named *mentioned) (found []filling) {
	switch {
	case d.phrase != nil:
		found = named.fill(d.phrase.categories)
		for i, f := range found {
			found[i].meaning = d.phrase.with(f.args)
		}
		return found
	case !d.isSetting:
		return []filling{{offer: offer{meaning: leaf(opChange, d.line)}}}
	case d.choices == nil:
		found = named.fill([]string{"number"})
		for i, f := range found {
			found[i].meaning = leaf(opChange, d.line+" "+f.args[0].text)
		}
		return found
	}
	for _, choice := range d.choices {
		at := slices.IndexFunc(named.Words, func(t english.Word) bool { return slices.Contains(t.Stems, english.Stem(choice)) })
		if line := d.line + " " + choice; at >= 0 || len(d.choices) <= 2 {
			found = append(found, filling{offer: offer{meaning: leaf(opChange, line)}, used: []int{at}})
		}
	}
	return found
}

// mentioned finds the things that a sentence names, wherever they stand.
type mentioned struct {
	*parser
	byCategory map[string][]filling
}

// fill fills slots of some categories with them, each used once.
func (named *mentioned) fill(categories []string) []filling {
	found := []filling{{}}
	for _, category := range categories {
		var longer []filling
		for _, f := range found {
			for n, m := range named.spans(category) {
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
func (named *mentioned) spans(category string) []filling {
	found, isKnown := named.byCategory[category]
	for at := 0; at < len(named.Words) && !isKnown; at++ {
		matches := named.Readings(category, at)
		if matches == nil || category == "count" && !named.Words[at].IsNumber {
			continue
		}
		longest := slices.MaxFunc(matches, func(a, b reading) int { return cmp.Compare(a.End, b.End) })
		f := filling{args: []*term{longest.Meaning}}
		for ; at < longest.End; at++ {
			f.used = append(f.used, at)
		}
		if at--; !longest.Meaning.is(opAnyCard) {
			found = append(found, f)
		}
	}
	named.byCategory[category] = found
	return found
}
