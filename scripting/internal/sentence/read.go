package sentence

import (
	"fmt"
	"slices"
	"strings"

	"houserules/core"
	"houserules/scripting/internal/english"
)

// Limits on a sentence.
const (
	maxWords = 60
	maxBytes = 400
)

var tooLong = fmt.Sprintf("That is too long for one rule: the limit is %d words, or %d bytes. Say one thing at a time.", maxWords, maxBytes)

func isTooLong(sentence string) bool {
	return len(sentence) > maxBytes || len(english.Split(sentence)) > maxWords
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

// works reports whether a sentence would change something.
func (v *Vocabulary) works(sentence string) bool {
	s, err := v.read(sentence, occasion{Occasion: core.Occasion{NoOffers: true}, isTrial: true})
	return err == nil && (s.Command == "" || v.wouldChange(strings.Fields(s.Command)))
}

func (v *Vocabulary) read(sentence string, at occasion) (core.Sentence, error) {
	if isTooLong(sentence) {
		return core.Sentence{}, &core.Unclear{Message: tooLong}
	}
	p, meanings := v.parse(sentence, at)
	said := p.Words
	switch {
	case p.GaveUp():
		return core.Sentence{}, &core.Unclear{Message: "That can be read in too many ways. Say it in fewer words.", Understood: len(said)}
	case len(meanings) == 1:
		if doubt := v.doubtAbout(meanings[0], sentence); doubt != "" {
			return core.Sentence{}, &core.Unclear{Message: doubt, Offers: v.linesFor(v.alternatives(meanings[0]), at), Understood: len(said), IsWhole: true}
		}
		return v.carryOut(meanings[0], said, at)
	case len(meanings) > 1:
		return core.Sentence{}, &core.Unclear{Message: "That could mean more than one thing.", Offers: v.linesFor(meanings, at), Understood: len(said), IsWhole: true}
	case at.NoOffers:
		return core.Sentence{}, &core.Unclear{Message: "That is not a rule.", Understood: p.Furthest}
	}
	return core.Sentence{}, v.explain(p, at)
}

// parse gives the likeliest meanings of a sentence: as it stands, or else in plainer
// words, or else with some small ones left out.
func (v *Vocabulary) parse(sentence string, at occasion) (*parser, []*term) {
	p := v.parser(english.Split(sentence), at.Speaker)
	meanings := v.likeliest(p)
	if meanings == nil {
		meanings = v.builtAs(p.Words)
	}
	if meanings != nil {
		return p, meanings
	}
	if plainer, differs := english.Reworded(sentence); differs && len(plainer) <= maxWords {
		p = v.parser(plainer, at.Speaker)
		meanings = v.likeliest(p)
	}
	if meanings == nil {
		terse := v.parser(p.Words, at.Speaker)
		terse.Terse = true
		meanings = v.likeliest(terse)
	}
	return p, meanings
}

// likeliest gives the reading that is said just as it would be read back. Failing
// that, it keeps those with the most words from the game's own phrases, and of
// several, the one that the builder would make.
func (v *Vocabulary) likeliest(p *parser) []*term {
	readings := p.Whole("sentence")
	if len(readings) > 1 {
		differs := func(r reading) bool {
			return isIndirect(r.Meaning) || !english.Same(english.Split(readBack(r.Meaning)), p.Words)
		}
		if exact := v.mostOfGame(slices.DeleteFunc(slices.Clone(readings), differs)); exact != nil {
			return exact[:1]
		}
	}
	meanings := v.mostOfGame(readings)
	// A game's whole sentence comes before one that is put together from its parts.
	isPutTogether := func(t *term) bool { return t.part == nil || t.part.General }
	if whole := slices.DeleteFunc(slices.Clone(meanings), isPutTogether); len(whole) > 0 {
		meanings = whole
	}
	if len(meanings) > 1 {
		if built := v.builtAs(p.Words); len(built) == 1 {
			return built
		}
	}
	return meanings
}

func (v *Vocabulary) mostOfGame(readings []reading) (meanings []*term) {
	most := 0
	for _, m := range readings {
		most = max(most, m.OfGame)
	}
	var lines []string
	for _, m := range readings {
		if line := v.lineFor(m.Meaning); m.OfGame == most && !slices.Contains(lines, line) {
			meanings, lines = append(meanings, m.Meaning), append(lines, line)
		}
	}
	return meanings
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
		if !at.isTrial && len(lines) < maxOffers && v.wouldWork(t) {
			lines = append(lines, readBack(t))
		}
	}
	return lines
}

var commands = []string{"set", "unset", "on", "off", "add", "drop"}

func isCommand(line string) bool {
	words := strings.Fields(line)
	return len(words) > 1 && len(words) <= 3 && slices.Contains(commands, words[0])
}
