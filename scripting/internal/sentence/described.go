package sentence

import (
	"slices"
	"strings"

	"houserules/core"
)

// Matching words to descriptions finds the right change too seldom to apply it, so
// it only makes offers, and is doubted more than a reading of the same words.
const (
	descriptionDoubt = 0.12
	leastMatched     = 0.5
)

var loosening = stemsOf("not no never without allow can may free any anytime even off ignore remove")

// describedChanges offers the house rules, settings and switches whose own words
// are most of a sentence's.
func (v *Vocabulary) describedChanges(tokens []token, l *leniency, houseRules []core.File) (found []offer) {
	var numbers []string
	for _, t := range tokens {
		if t.isNumber && !t.plural && !t.ordinal && t.number >= 0 {
			numbers = append(numbers, itoa(t.number))
		}
	}
	consider := func(line, effect, description string, extraDoubt float64) {
		if share := matchedShare(tokens, l, description); share >= leastMatched {
			found = append(found, offer{line, effect, 1 - share + descriptionDoubt + extraDoubt})
		}
	}
	for _, p := range v.order {
		if p.Is != isRule || p.General {
			continue
		}
		description := patternSigns.Replace(placeholder.ReplaceAllString(strings.Join(p.Says, " "), " ")) + " " + p.Text
		for _, t := range v.fillings(p, tokens, numbers) {
			consider(readBack(t), v.lineFor(t), description+" "+readBack(t)+" "+v.lineFor(t), 0)
		}
	}
	for i, s := range v.rules.Spec.Settings {
		values, value := numbers, v.rules.Setting(i)
		if value.Kind() == core.KindBool {
			values = []string{"true", "false"}
		} else if value.Kind() == core.KindWord {
			values = s.Choices
		}
		for _, value := range values {
			line := "set " + s.Name + " " + value
			consider(line, line, literalWords(s.Name)+" "+s.Text+" "+value+" "+v.textsThatShow(s), 0.03)
		}
	}
	for _, file := range houseRules {
		consider("add "+file.Name, "add "+file.Name, literalWords(file.Name)+" "+file.Title+" "+file.About, 0.03)
	}
	loosens := slices.ContainsFunc(tokens, func(t token) bool { return !t.quoted && slices.Contains(loosening, t.stems[0]) })
	for i, rule := range v.rules.Spec.Rules {
		description := literalWords(rule.Name) + " " + v.rules.Explain(rule.Text) + " " + strings.Join(loosening, " ")
		switch {
		case rule.Secret || rule.File == core.TypedFile:
		case !v.rules.IsOn(i):
			consider("on "+v.ruleName(rule), "on "+v.ruleName(rule), description, 0.05)
		case loosens && rule.Check != nil:
			consider("off "+v.ruleName(rule), "off "+v.ruleName(rule), description, 0.1)
		case loosens:
			consider("off "+v.ruleName(rule), "off "+v.ruleName(rule), description, 0.2)
		}
	}
	return found
}

// textsThatShow gives the words of the rules that a setting is filled into.
func (v *Vocabulary) textsThatShow(s core.Setting) string {
	var texts []string
	for _, rule := range v.rules.Spec.Rules {
		if !rule.Secret && strings.Contains(rule.Text, "{"+s.Name+"}") {
			texts = append(texts, placeholder.ReplaceAllString(rule.Text, " "))
		}
	}
	return strings.Join(texts, " ")
}

// fillings gives a whole-rule phrase with its slots filled from a sentence, in each
// way that is worth offering.
func (v *Vocabulary) fillings(p *part, tokens []token, numbers []string) (terms []*term) {
	choices := [][]*term{nil}
	for _, slot := range p.slots {
		var values []*term
		switch kind := slotKind(slot); kind {
		case "number", "count", "points":
			for _, number := range numbers {
				values = append(values, leaf("number", number))
			}
		default:
			values = v.longestOf(slotCategory(kind), tokens)
		}
		var longer [][]*term
		for _, args := range choices {
			for _, value := range values[:min(len(values), maxOffers)] {
				longer = append(longer, append(slices.Clone(args), value))
			}
		}
		choices = longer
	}
	for _, args := range choices {
		terms = append(terms, p.with(args))
	}
	return terms
}

// longestOf gives the first things of a category that a sentence names.
func (v *Vocabulary) longestOf(category string, tokens []token) (terms []*term) {
	p := newParser(v.grammar, tokens)
	for at := 0; at < len(tokens); at++ {
		if found := p.category(category, at); found != nil {
			longest := slices.MaxFunc(found, func(a, b match) int { return a.end - b.end })
			if at = longest.end - 1; !longest.meaning.is(opAnyCard) {
				terms = append(terms, longest.meaning)
			}
		}
	}
	return terms
}

// matchedShare gives how much of a sentence's weight is in words that a description has.
func matchedShare(tokens []token, l *leniency, description string) float64 {
	stems := stemsOf(description)
	var matched, total, words int
	for i, t := range tokens {
		if isSmall(t) {
			continue
		}
		weight := min(l.weights[i], skipNamingCost)
		total += weight
		if slices.ContainsFunc(slices.Concat(t.stems, l.repairs[i]), func(stem string) bool { return slices.Contains(stems, stem) }) {
			matched += weight
			if !t.isNumber && !slices.Contains(loosening, t.stems[0]) {
				words++
			}
		}
	}
	if words == 0 {
		return 0
	}
	return float64(matched) / float64(total)
}
