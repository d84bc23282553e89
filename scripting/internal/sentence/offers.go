package sentence

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"houserules/core"
	"houserules/core/text"
)

// What a lenient reading costs. The cheapest readings become the offers.
const (
	skipSmallCost    = 1
	skipUnknownCost  = 2
	skipKnownCost    = 3
	skipNamingCost   = 5 // a card, a number or a player
	skipNegationCost = 7
	repairCost       = 1
	supplySmallCost  = 1 // a word of a phrase that was not said
	supplyCost       = 3
	guessCost        = 3

	maxSkippedInARow = 4
)

// leniency is what it costs to get round each word of a sentence.
type leniency struct {
	weights []int      // of skipping it
	repairs [][]string // the stems that it may be a typo of
	total   int
	budget  int
}

var negations = stemsOf("not no never only unless except without nobody banned illegal")

// knownWords lists every word that some pattern has.
func (v *Vocabulary) knownWords() map[string]string {
	if v.words != nil {
		return v.words
	}
	v.words = map[string]string{}
	var collect func([]element)
	collect = func(elements []element) {
		for _, e := range elements {
			if word := text.Fold(e.shown); e.stem != "" && (v.words[e.stem] == "" || v.words[e.stem] == e.stem) {
				if v.words[e.stem] = e.stem; stem(word) == e.stem {
					v.words[e.stem] = word
				}
			}
			for _, choice := range e.choices {
				collect(choice)
			}
		}
	}
	for _, category := range slices.Sorted(maps.Keys(v.grammar)) {
		for _, prod := range v.grammar[category].all {
			if category != isImpossible {
				collect(prod.elements)
			}
		}
	}
	return v.words
}

func (v *Vocabulary) isKnown(t token) bool {
	return t.quoted || t.isNumber || isSmall(t) || slices.ContainsFunc(t.stems, func(stem string) bool { return v.knownWords()[stem] != "" })
}

func (v *Vocabulary) names(t token) bool {
	return t.quoted || t.isNumber || slices.ContainsFunc([]string{"card-word", "name"}, func(category string) bool {
		return v.grammar[category] != nil && v.grammar[category].byStem[t.stems[0]] != nil
	})
}

func (v *Vocabulary) leniencyFor(tokens []token) *leniency {
	l := &leniency{weights: make([]int, len(tokens)), repairs: make([][]string, len(tokens))}
	for i, t := range tokens {
		switch {
		case !v.isKnown(t):
			l.weights[i], l.repairs[i] = skipUnknownCost, v.nearWords(text.Fold(t.typed))
			if slices.ContainsFunc(l.repairs[i], func(stem string) bool { return slices.Contains(negations, stem) }) {
				l.weights[i] = skipNegationCost
			} else if l.repairs[i] != nil {
				l.weights[i] = skipKnownCost
			}
		case isSmall(t) && !t.isNumber:
			l.weights[i] = skipSmallCost
		case v.names(t):
			l.weights[i] = skipNamingCost
		case slices.Contains(negations, t.stems[0]):
			l.weights[i] = skipNegationCost
		default:
			l.weights[i] = skipKnownCost
		}
		l.total += l.weights[i]
	}
	// An offer accounts for more than half of what was said.
	l.budget = (l.total - 1) / 2
	return l
}

// nearWords gives the stems of the known words that a word may be a typo of.
func (v *Vocabulary) nearWords(word string) (stems []string) {
	const shortest, long = 3, 7
	most := 1
	if len(word) >= long {
		most = 2
	}
	for known, written := range v.knownWords() {
		isNear := func(form string) bool { return text.Distance(word, form) <= most }
		if len(word) >= shortest && len(written) >= shortest && (isNear(written) || isNear(written+"s")) {
			stems = append(stems, known)
		}
	}
	for n, name := range numberWords {
		if len(word) >= shortest && (text.Distance(word, name) <= 1 || text.Distance(word, name+"s") <= 1) {
			stems = append(stems, itoa(n))
		}
	}
	slices.Sort(stems)
	return stems
}

// offer is a line that would work, and how much of the sentence it fails to explain.
type offer struct {
	line, effect string
	doubt        float64
}

// offers gives up to three lines that come near a sentence, the likeliest first.
func (v *Vocabulary) offers(tokens []token, at occasion) (lines []string) {
	l := v.leniencyFor(tokens)
	found := append(v.lenientReadings(tokens, l, at), v.describedChanges(tokens, l, at.HouseRules)...)
	slices.SortStableFunc(found, func(a, b offer) int { return cmp.Compare(a.doubt, b.doubt) })
	const muchWorse = 0.3
	var effects []string
	for _, o := range found {
		if len(lines) < maxOffers && o.doubt <= found[0].doubt+muchWorse && !slices.Contains(effects, o.effect) && v.wouldWork(o) {
			lines, effects = append(lines, o.line), append(effects, o.effect)
		}
	}
	return lines
}

// lenientReadings reads a sentence with words skipped and typos repaired.
func (v *Vocabulary) lenientReadings(tokens []token, l *leniency, at occasion) (found []offer) {
	p := v.parser(tokens, at)
	p.lenient = l
	skipped := func(from, to int) (cost int) {
		for _, weight := range l.weights[from:to] {
			cost += weight
		}
		return cost
	}
	for start := 0; start < len(tokens) && skipped(0, start) <= l.budget; start++ {
		for _, m := range p.category("wish", start) {
			if cost := skipped(0, start) + m.cost + skipped(m.end, len(tokens)); cost <= l.budget {
				// Between equals, the game's own phrase is the likelier.
				doubt := (float64(cost) - float64(m.ofGame)/float64(2*len(tokens))) / float64(l.total)
				found = append(found, offer{readBack(m.meaning), v.lineFor(m.meaning), doubt})
			}
		}
	}
	return found
}

// wouldWork rules out an offer that would change nothing, or that is not one clear sentence.
func (v *Vocabulary) wouldWork(o offer) bool {
	if words := strings.Fields(o.effect); isCommand(o.effect) && !v.wouldChange(words) {
		return false
	}
	if isCommand(o.line) {
		return true
	}
	return v.works(o.line)
}

func (v *Vocabulary) wouldChange(command []string) bool {
	spec := v.rules.Spec
	named := func(d core.Decl) bool { return d.Name == command[1] || d.ID() == command[1] }
	switch command[0] {
	case "add":
		_, inForce := spec.File(command[1])
		return !inForce
	case "on", "off":
		i := slices.IndexFunc(spec.Rules, func(r core.Rule) bool { return named(r.Decl) })
		return i >= 0 && v.rules.IsOn(i) != (command[0] == "on")
	case "set":
		i := slices.IndexFunc(spec.Settings, func(s core.Setting) bool { return named(s.Decl) })
		if i < 0 || len(command) < 3 || v.rules.Show(v.rules.Setting(i)) == command[2] {
			return false
		}
		n, _, _ := readNumber(command[2])
		return v.rules.Setting(i).Kind() != core.KindNumber || n >= spec.Settings[i].Min && n <= spec.Settings[i].Max
	}
	return true
}

// explain says why a sentence has no reading, with any offers.
func (v *Vocabulary) explain(p *parser, at occasion) *core.Unclear {
	tokens := p.tokens
	unclear := &core.Unclear{Understood: p.furthest, Offers: v.offers(tokens, at)}
	if reason := v.impossibility(tokens); reason != "" {
		unclear.Message, unclear.IsWhole = reason, p.furthest > 1
		if !slices.ContainsFunc(unclear.Offers, func(line string) bool { return strings.Contains(line, `"`) }) {
			unclear.Offers = nil // nothing comes near, but for saying it in place of doing it
		}
		return unclear
	}
	var unknown []string
	for _, t := range tokens {
		if !v.isKnown(t) && !slices.Contains(unknown, `"`+text.Line(t.typed)+`"`) {
			unknown = append(unknown, `"`+text.Line(t.typed)+`"`)
		}
	}
	title := v.rules.Spec.Game.Title
	switch {
	case len(tokens) == 0:
		unclear.Message = "Say a rule."
	case len(unknown) > 0 && unclear.Offers == nil:
		unclear.Message = title + " has nothing called " + text.List(unknown[:min(len(unknown), maxOffers)], "or") + ". " + v.describeDeck()
	case len(unknown) > 0:
		unclear.Message = "That is not quite a rule: " + title + " has nothing called " + text.List(unknown[:min(len(unknown), maxOffers)], "or") + "."
	case p.furthest < len(tokens) && p.furthest > 0:
		unclear.Message = `That reads as a rule up to "` + text.Line(tokens[p.furthest-1].typed) + `", but not with "` + text.Line(tokens[p.furthest].typed) + `" next.`
	default:
		unclear.Message = "That is not a whole rule of " + title + "."
	}
	return unclear
}

// impossibility gives the reason, if a sentence has words for what no rule can do.
func (v *Vocabulary) impossibility(tokens []token) string {
	p := newParser(v.grammar, tokens)
	for at := range tokens {
		for _, m := range p.category(isImpossible, at) {
			// A word that this game has a use for is no sign of anything.
			if m.end > at+1 || !v.isKnown(tokens[at]) {
				words := strings.NewReplacer("{game}", v.rules.Spec.Game.Title, "{word}", text.Line(text.Fold(tokens[at].typed)), "{deck}", v.describeDeck())
				return strings.TrimSpace(words.Replace(m.meaning.part.Text))
			}
		}
	}
	return ""
}

// describeDeck lists the words that name cards.
func (v *Vocabulary) describeDeck() string {
	var words []string
	for _, field := range v.deck.fields {
		values := v.deck.values(field)
		switch {
		case len(values) == 0 || values[0].Kind() == core.KindBool:
		case values[0].Kind() == core.KindWord && len(values) <= maxListedValues:
			for _, value := range values {
				words = append(words, value.Word())
			}
		case v.deck.isOnFaces(field) && values[0].Kind() == core.KindNumber:
			least, most := slices.MinFunc(values, compareNumbers), slices.MaxFunc(values, compareNumbers)
			words = append(words, wordsOf(least)+" to "+wordsOf(most))
		}
	}
	if words == nil {
		return ""
	}
	return "Its cards go by " + text.List(words, "and") + "."
}

func compareNumbers(a, b core.Value) int { return cmp.Compare(a.Int(), b.Int()) }
