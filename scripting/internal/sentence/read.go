package sentence

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"houserules/core"
)

// Limits on a sentence.
const (
	maxWords = 40
	maxBytes = 400
)

var tooLong = fmt.Sprintf("That is too long for one rule: the limit is %d words, or %d bytes. Say one thing at a time.", maxWords, maxBytes)

func isTooLong(sentence string) bool {
	return len(sentence) > maxBytes || len(tokenize(sentence)) > maxWords
}

// occasion is when a sentence is said.
type occasion struct {
	core.Occasion
	isTrial bool // it is read only to learn whether it would work
}

// Read turns a sentence into a change of rules. Its error is a [*core.Unclear],
// or a [core.Mistake] for a sentence that is understood and cannot be used.
func (v *Vocabulary) Read(sentence string, at core.Occasion) (core.Sentence, error) {
	return v.read(sentence, occasion{Occasion: at})
}

func (v *Vocabulary) works(sentence string) bool {
	_, err := v.read(sentence, occasion{Occasion: core.Occasion{NoOffers: true}, isTrial: true})
	return err == nil
}

func (v *Vocabulary) read(sentence string, at occasion) (core.Sentence, error) {
	if isTooLong(sentence) {
		return core.Sentence{}, &core.Unclear{Message: tooLong}
	}
	p, meanings := v.parse(sentence, at)
	tokens := p.tokens
	switch {
	case p.gaveUp():
		return core.Sentence{}, &core.Unclear{Message: "That can be read in too many ways. Say it in fewer words.", Understood: len(tokens)}
	case len(meanings) == 1:
		return v.carryOut(meanings[0], tokens, at)
	case len(meanings) > 1:
		return core.Sentence{}, &core.Unclear{Message: "That could mean more than one thing.", Offers: v.linesFor(meanings, at), Understood: len(tokens), IsWhole: true}
	case at.NoOffers:
		return core.Sentence{}, &core.Unclear{Message: "That is not a rule.", Understood: p.furthest}
	}
	return core.Sentence{}, v.explain(p, at)
}

// parse gives the likeliest meanings of a sentence: as it stands, or else in plainer words.
func (v *Vocabulary) parse(sentence string, at occasion) (*parser, []*term) {
	p := v.parser(tokenize(sentence), at)
	meanings := v.likeliest(p)
	if meanings != nil {
		return p, meanings
	}
	if plainer := tokenize(reworded(sentence)); !sameWords(plainer, tokenize(sentence)) && len(plainer) <= maxWords {
		p = v.parser(plainer, at)
		meanings = v.likeliest(p)
	}
	return p, meanings
}

func (v *Vocabulary) parser(tokens []token, at occasion) *parser {
	p := newParser(v.grammar, v.withCardNouns(tokens))
	if slices.Contains(v.rules.Options.Seats, at.Speaker) {
		p.speaker = leaf(opName, at.Speaker)
	}
	return p
}

// kindsOfField are the names of fields that say what a card is like, and not what it is.
var kindsOfField = stemsOf("color suit rank number kind value size type shape class group symbol element")

// withCardNouns lets a game's own word for a card, such as "animal", stand for "card".
func (v *Vocabulary) withCardNouns(tokens []token) []token {
	tokens = slices.Clone(tokens)
	for i, t := range tokens {
		isField := func(field string) bool { return slices.Contains(t.stems, stem(field)) && v.deck.isOnFaces(field) }
		if !t.quoted && !slices.Contains(kindsOfField, t.stems[0]) && slices.ContainsFunc(v.deck.fields, isField) && !v.names(t) {
			tokens[i].stems = append(slices.Clip(t.stems), "card")
		}
	}
	return tokens
}

// likeliest gives the reading that is said just as it would be read back, or as the
// builder would make it. Failing that, it keeps those with the most words from the
// game's own phrases.
func (v *Vocabulary) likeliest(p *parser) []*term {
	readings := p.readings()
	if len(readings) > 1 {
		if i := slices.IndexFunc(readings, func(m match) bool { return sameWords(tokenize(readBack(m.meaning)), p.tokens) }); i >= 0 {
			return []*term{readings[i].meaning}
		}
		plain := newParser(v.grammar, p.tokens)
		plain.plainOnly = true
		if built := plain.readings(); len(built) == 1 {
			return []*term{built[0].meaning}
		}
	}
	return v.mostOfGame(readings)
}

func (v *Vocabulary) mostOfGame(readings []match) (meanings []*term) {
	most := 0
	for _, m := range readings {
		most = max(most, m.ofGame)
	}
	var lines []string
	for _, m := range readings {
		if line := v.lineFor(m.meaning); m.ofGame == most && !slices.Contains(lines, line) {
			meanings, lines = append(meanings, m.meaning), append(lines, line)
		}
	}
	return meanings
}

func sameWords(a, b []token) bool {
	return slices.EqualFunc(a, b, func(x, y token) bool {
		return slices.Equal(x.stems[:min(1, len(x.stems))], y.stems[:min(1, len(y.stems))]) && (!x.quoted || x.typed == y.typed)
	})
}

// lineFor gives what a meaning comes to: a command, or else its read-back.
func (v *Vocabulary) lineFor(t *term) string {
	if t.part == nil || t.part.Means == "" {
		return readBack(t)
	}
	return placeholder.ReplaceAllStringFunc(v.facts.fillIn(t.part.Means), func(whole string) string {
		name := placeholder.FindStringSubmatch(whole)[1]
		if i := slices.Index(t.part.slots, name); i >= 0 {
			return say(t.args[i])
		}
		return wordsOf(t.part.With[name][0])
	})
}

const maxOffers = 3

// linesFor gives the read-backs of the first few meanings that would work.
func (v *Vocabulary) linesFor(meanings []*term, at occasion) (lines []string) {
	for _, t := range meanings {
		if line := readBack(t); !at.isTrial && len(lines) < maxOffers && v.wouldWork(offer{line: line, effect: v.lineFor(t)}) {
			lines = append(lines, line)
		}
	}
	return lines
}

var commands = []string{"set", "unset", "on", "off", "add", "drop"}

func isCommand(line string) bool {
	words := strings.Fields(line)
	return len(words) > 1 && len(words) <= 3 && slices.Contains(commands, words[0])
}

var smallWords = stemsOf(`a the you your is to of on in at and or if when whenever can may must have do it that this for with every each any
	i we they he she them us there then just some someone anyone whoever lets rule then get make be play card player person now from by as so`)

func isSmall(t token) bool { return len(t.stems) == 1 && slices.Contains(smallWords, t.stems[0]) }

// nameFor names a rule after the first words of its sentence that say something.
func nameFor(tokens []token, taken []string) string {
	const mostWords, mostLetters = 4, 12
	var words []string
	for _, t := range tokens {
		word := strings.Map(func(r rune) rune {
			if unicode.IsLetter(r) || unicode.IsDigit(r) {
				return unicode.ToLower(r)
			}
			return -1
		}, t.typed)
		if letters := []rune(word); word != "" && word != "s" && !isSmall(t) && !t.quoted && len(words) < mostWords {
			words = append(words, string(letters[:min(len(letters), mostLetters)]))
		}
	}
	if len(words) < 2 {
		words = append([]string{"rule"}, words...)
	}
	base := strings.Join(words, "-")
	name := base
	for n := 2; slices.Contains(taken, name); n++ {
		name = base + "-" + itoa(n)
	}
	return name
}
