package sentence

import (
	"slices"
	"strconv"
	"strings"

	"houserules/core"
	"houserules/core/text"
	"houserules/scripting/internal/english"
	"houserules/scripting/internal/grammar"
)

// The grammar of rules, whose meanings are terms.
type (
	parser     = grammar.Parser[*term]
	production = grammar.Production[*term]
	reading    = grammar.Reading[*term]
	slots      = [grammar.MaxSlots]*term
)

// maxWork bounds the matches that one parser tries.
const maxWork = 150_000

// parser gives a parser for some words. speaker is whom "I" and "me" stand for, if anyone.
func (v *Vocabulary) parser(words []english.Word, speaker string) *parser {
	p := v.grammar.Parser(v.withCardNouns(words), maxWork)
	s := scanner{parser: p}
	if slices.Contains(v.rules.Options.Seats, speaker) {
		s.speaker = leaf(opName, speaker)
	}
	p.Scan = s.scan
	return p
}

// kindsOfField are the names of fields that say what a card is like, and not what it is.
var kindsOfField = english.Stems("color suit rank number kind value size type shape class group symbol element")

// withCardNouns lets a game's own word for a card, such as "animal", stand for "card".
func (v *Vocabulary) withCardNouns(words []english.Word) []english.Word {
	words, title := slices.Clone(words), english.Stems(v.rules.Spec.Game.Title)
	for i, w := range words {
		isField := func(field string) bool { return v.deck.isOnFaces(field) && w.Is(english.Stem(field)) }
		isTitle := len(title) == 1 && w.IsAny(title) && strings.HasSuffix(v.rules.Spec.Game.Title, "s") // as in "Gems"
		if !w.IsAny(kindsOfField) && (isTitle || slices.ContainsFunc(v.deck.fields, isField)) && !v.names(w) {
			words[i].Stems = append(slices.Clip(w.Stems), "card")
		}
	}
	return words
}

// scanner matches the categories that no pattern can list.
type scanner struct {
	*parser
	speaker *term
}

var scanned = []string{"<gerund>", "<no-gerund>", "speaker", "number", "integer", "ordinal", "text", "words", "<pause>", "<no-pause>", "<plural>", "<singular>", "<no-count>", "<no-number>"}

func (s scanner) scan(category string, at int) []reading {
	if s.holdsAt(category, at) {
		return []reading{{End: at, Meaning: anyWording}}
	}
	if category == "speaker" && s.speaker != nil {
		return []reading{{End: at, Meaning: s.speaker}}
	}
	var w english.Word
	if at < len(s.Words) {
		w = s.Words[at]
	}
	if n, isTypo := s.mistypedNumber(at); isTypo && category == "number" {
		return []reading{{End: at + 1, Meaning: leaf("number", n)}}
	}
	var meaning *term
	isCount := w.IsNumber && !w.Plural && !w.Ordinal
	switch {
	case category == "name" && w.Is("i"):
		meaning = s.speaker
	case category == "number" && isCount && w.Number >= 0, category == "integer" && isCount, category == "ordinal" && w.Ordinal:
		meaning = leaf("number", strconv.Itoa(w.Number))
	case category == "text" && w.Quoted && w.Typed != "":
		meaning = leaf("text", w.Typed)
	case category == "words":
		return s.bareSayings(at)
	case category == "number" || category == "integer":
		s.Want(at, core.AnyNumber)
	case category == "text":
		s.Want(at, core.AnyWords)
	}
	if meaning == nil {
		return nil
	}
	s.Reach(at + 1)
	return []reading{{End: at + 1, Meaning: meaning}}
}

// mistypedNumber gives the number that a word may be a typo of, in a lenient reading.
func (s scanner) mistypedNumber(at int) (string, bool) {
	for n := range english.NumberNames() {
		if s.Lenient != nil && s.Lenient.MayBeTypo(at, itoa(n)) {
			return itoa(n), true
		}
	}
	return "", false
}

// holdsAt answers for the classes that take no word, but look at those around.
func (s scanner) holdsAt(class string, at int) bool {
	if at == 0 || class[0] != '<' {
		return false
	}
	before := s.Words[at-1]
	isPlural := before.Plural || !before.IsNumber && strings.HasSuffix(text.Fold(before.Typed), "s")
	switch class {
	case "<pause>":
		return before.BeforePause
	case "<no-pause>":
		return !before.BeforePause
	case "<plural>":
		return isPlural
	case "<gerund>", "<no-gerund>":
		isGerund := at < len(s.Words) && strings.HasSuffix(text.Fold(s.Words[at].Typed), "ing") && !s.namesCards(at, at+1)
		return isGerund == (class == "<gerund>")
	case "<singular>":
		return !isPlural
	case "<no-number>": // "draw two" and "draw fours" draw no 2 and no 4
		return at == len(s.Words) || !s.Words[at].IsNumber
	case "<no-count>": // in "two sevens" and "3 cards", the number names no card
		return !before.IsNumber || before.Plural || at > 1 && (s.Words[at-2].Is("a") || s.namesCards(at-2, at))
	}
	return false
}

func (s scanner) namesCards(from, to int) bool {
	return slices.ContainsFunc(s.Readings("card-word", from), func(r reading) bool { return r.End == to && r.Cost == 0 })
}

var (
	endsSaying = english.Stems("or and but when whenever if after before on unless otherwise else every each for to with in at as then until while out aloud twice " +
		"draw pick instead within without by first backwards loudly quietly politely quickly word name")
	describesSaying = english.Stems("the a your something anything nothing what which that how who it someone somebody any color suit number rank")
)

const longestBareSaying = 5 // words

// bareSayings reads words that must be said, though they have no quotes. They stop
// before any word that may start the rest of the rule.
func (s scanner) bareSayings(at int) (found []reading) {
	endsHere := func(r reading) bool { return r.End == at && r.Cost == 0 }
	if at == 0 || !slices.ContainsFunc(slices.Concat(s.Readings("<say>", at-1), s.Readings("<say>", max(0, at-2))), endsHere) {
		return nil
	}
	var words []string
	for _, w := range s.Words[at:min(len(s.Words), at+longestBareSaying)] {
		if w.Quoted || w.IsAny(endsSaying) || words == nil && (w.Plural || w.IsAny(describesSaying)) || strings.Contains(w.Typed, `"`) {
			break
		}
		words = append(words, w.Typed)
		found = append(found, reading{End: at + len(words), Meaning: leaf("text", strings.ReplaceAll(strings.Join(words, " "), " 's", "'s"))})
		if w.BeforePause {
			break
		}
	}
	return found
}
