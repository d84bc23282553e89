package prompt

import (
	"cmp"
	"errors"
	"slices"
	"strings"
	"unicode"

	"houserules/core"
	"houserules/core/snapshot"
	"houserules/core/table"
	"houserules/core/text"
)

// A line that is not wholly a move, an answer or a command may be a rule in plain
// words. If it is not that either, the speaker hears of the reading that got further.

// rival is the other reading of a line that may be a sentence.
type rival struct {
	read       int          // how many of its words that reading understood
	isMove     bool         // the line starts as a move or an answer does
	namesCards bool         // a move's stray words are only cards
	isWeak     bool         // nothing suggests that this reading was meant
	fail       func() error // gives that reading's error
}

func failedWith(read int, err error) rival {
	return rival{read: read, fail: func() error { return err }}
}

// countWords counts the parts of a name such as red-5 apart, as a sentence may.
func countWords(line string) int {
	return len(strings.FieldsFunc(line, func(r rune) bool { return unicode.IsSpace(r) || r == '-' || r == ',' }))
}

// strayWords is the fewest words after a move or a command that are more than a slip.
const strayWords = 2

// sentenceOr takes a line as a sentence, or else gives the error that fits it best.
func (l *Line) sentenceOr(line string, other rival) error {
	if len(strings.Fields(line)) < strayWords && !l.isAskedForRule() || !l.readsSentences() {
		return other.fail()
	}
	s, err := l.Who.ReadSentence(line, l.houseRules())
	unclear, isUnclear := errors.AsType[*core.Unclear](err)
	stray := countWords(line) - other.read
	switch {
	case strings.EqualFold(s.Command, line):
		return other.fail()
	case err == nil && s.IsOneOff && other.isMove && stray <= strayWords:
		// "draw 2 cards" is more likely a slip than an order to the table.
		return l.offer(other.fail(), asRule, []string{s.ReadBack})
	case !isUnclear:
		return l.makeSentence(line, s, err)
	}
	hasStrayWords := stray >= strayWords && !table.LooksLikeCode(line)
	gotFurther := unclear.Understood > other.read
	isWordyMove := other.isMove && (stray == strayWords || other.namesCards) // "draw a card"
	switch {
	case unclear.IsWhole, hasStrayWords && gotFurther && !isWordyMove, other.isWeak && l.mayMakeRules():
		return l.makeSentence(line, s, err)
	case hasStrayWords && l.mayMakeRules():
		return l.offer(other.fail(), asRule, unclear.Offers)
	default:
		return other.fail()
	}
}

func (l *Line) readsSentences() bool {
	_, ok := l.Scripts.Language.(core.PlainWords)
	return ok
}

func (l *Line) isAskedForRule() bool {
	q := l.Who.Question()
	return q != nil && q.Takes.Type == snapshot.RuleChange
}

func (l *Line) isAskedForWords() bool {
	q := l.Who.Question()
	return q != nil && q.Takes.Type == snapshot.FreeText
}

func (l *Line) mayMakeRules() bool { return l.isAskedForRule() || l.Who.RequireRightToAmend() == nil }

// moveOrSentence takes a line that starts as a move or an answer does.
func (l *Line) moveOrSentence(line string) error {
	if l.isAskedForRule() {
		return l.answerWithRule(line)
	}
	move := l.Who.ReadAsMove(line)
	if move.IsWhole || move.HasVerb && len(strings.Fields(line)) <= strayWords {
		return l.play(line)
	}
	other := rival{read: countWords(line) - countWords(move.Rest), isMove: true, fail: func() error { return l.play(line) }}
	other.namesCards = move.RestIsCards
	if move.Mistake != nil && countWords(move.Rest) >= strayWords {
		other.fail = func() error { return move.Mistake }
	}
	return l.sentenceOr(line, other)
}

// answerWithRule answers a question that asks for a rule.
func (l *Line) answerWithRule(line string) error {
	err := l.play(line)
	if err == nil {
		l.adviseOnSentence()
		return nil
	}
	if first, rest := CutWord(line); text.Fold(first) == "answer" {
		line = rest
	}
	words, _ := l.Who.CutSentencePrefix(line)
	if _, isUnclear := errors.AsType[*core.Unclear](err); isUnclear {
		_, unclear := l.Who.ReadSentence(words, l.houseRules()) // with all the offers
		return l.withOffers(words, cmp.Or(unclear, err))
	}
	return l.orSentence(words, err)
}

// orSentence takes a line as a sentence if it has failed as a command, with err.
func (l *Line) orSentence(line string, err error) error {
	if err == nil || l.Sent != nil || strings.Contains(line, "\n") {
		return err
	}
	first, rest := CutWord(line)
	c, isCommand := l.findCommand(first)
	isScript, _ := l.Scripts.Language.Recognize(line)
	if namesOneThing := isCommand && c.Args != "" && !isScript && len(strings.Fields(rest)) == 1; namesOneThing {
		return err // "drop 4s-skip" must never make that rule
	}
	other := failedWith(1, err)
	if fault, ok := errors.AsType[*core.Fault](err); ok && fault.Source == line {
		other.read = countWords(line[:min(len(line), fault.Column)])
	} else if text.Fold(first) == "set" {
		other.read = 2 // and the setting
	}
	hasLongTail := isCommand && c.Args == "" && (len(strings.Fields(rest)) > strayWords || text.Fold(first) == "no")
	second, after := CutWord(rest)
	hasArticle := slices.Contains(articles, text.Fold(second)) && after != ""
	other.isWeak = (hasLongTail || hasArticle) && !table.LooksLikeCode(line)
	return l.sentenceOr(line, other)
}

// articles follow a command's word only in a sentence: "add a joker".
var articles = strings.Fields("a an the any all every your")

// TakeInstead takes a line as a sentence if it seems to be one, although its first
// words have been read as something else. Otherwise its error is err.
func (l *Line) TakeInstead(line string, err error) {
	l.Err = err
	if _, readErr := l.Who.ReadSentence(line, nil); readErr != nil {
		if unclear, ok := errors.AsType[*core.Unclear](readErr); !l.readsSentences() || ok && unclear.Understood < strayWords {
			return
		}
	}
	l.Err = l.sentence(line)
	l.keepOffers()
}

// sentence takes some words as a sentence, whatever else they could be.
func (l *Line) sentence(words string) error {
	s, err := l.Who.ReadSentence(words, l.houseRules())
	return l.makeSentence(words, s, err)
}

// makeSentence makes the change that some words were read as, or tells why they were not.
func (l *Line) makeSentence(words string, s core.Sentence, readErr error) error {
	l.ChangesRules = true
	if readErr != nil {
		if !l.mayMakeRules() {
			return l.Who.RequireRightToAmend()
		}
		return l.withOffers(words, readErr)
	}
	var err error
	if l.isAskedForRule() {
		if l.Who.IsMove(words) {
			words = table.SentencePrefix + words
		}
		err = l.play("answer " + words)
	} else {
		amend := func() error {
			_, err := l.Who.Amend(table.SentencePrefix + words)
			return err
		}
		if s.IsOneOff {
			err = l.changingCards(amend)
		} else {
			err = l.changing(s.JudgesMoves, amend)
		}
	}
	if err == nil {
		l.adviseOnSentence()
	}
	return err
}

// adviseOnSentence says what can be done with the sentence that the line has put in force, if any.
func (l *Line) adviseOnSentence() {
	l.CatchUp()
	s := l.Who.LatestSentence()
	switch {
	case s == nil || l.Who.IsOver() || l.Buttons:
	case s.Command != "" || s.IsOneOff:
		l.Sayf(`"%s" takes it back.`, l.Offer("undo"))
	case l.Disk == nil || l.Who.RulesMayBeSecret():
		l.Sayf(`"%s" shows its Lua, and "%s" takes it back.`, l.Offer("rules "+s.Name), l.Offer("undo"))
	default:
		l.Sayf(`"%s" shows its Lua, "%s" opens it, "%s" takes it back.`, l.Offer("rules "+s.Name), l.Offer("edit "+core.TypedFile), l.Offer("undo"))
	}
}
