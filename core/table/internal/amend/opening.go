package amend

import (
	"errors"
	"slices"
	"strings"

	"houserules/core"
	"houserules/core/journal"
	"houserules/core/table/internal/change"
	"houserules/core/table/internal/parse"
	"houserules/core/table/internal/plans"
	"houserules/core/text"
)

// Opening reads the sentences among the house rules that a game is to start with.
type Opening struct {
	Language core.Language
	Library  core.Library
	Fill     func(core.Game) []journal.Seat // see [plans.Builder.FromHeader]
	// HouseRules lists those that an offer may add to some rules.
	HouseRules func(*core.Spec) []core.File
}

// IsSentence reports whether the name of a house rule is a rule in plain words
// instead. A file of that name wins.
func IsSentence(language core.Language, library core.Library, ref string) bool {
	_, readsSentences := language.(core.PlainWords)
	isPath := core.NameOf(ref) != ref && !strings.Contains(ref, `"`)
	if !readsSentences || isPath || len(strings.Fields(ref)) < 2 {
		return false
	}
	_, err := library(ref, core.Source{})
	_, isMissing := errors.AsType[core.Mistake](err)
	return isMissing
}

// Read gives a header in which each sentence has become a typed rule, a house rule,
// a setting or a switch. They are read in order, after all the files and settings.
func (o Opening) Read(h journal.Header) (journal.Header, error) {
	var files, sentences []string
	for _, ref := range h.With {
		if !IsSentence(o.Language, o.Library, ref) {
			files = append(files, ref)
		} else if !slices.Contains(sentences, ref) {
			sentences = append(sentences, ref)
		}
	}
	if sentences == nil {
		return h, nil
	}
	h.With, h.Set, h.On, h.Off = files, slices.Clone(h.Set), slices.Clone(h.On), slices.Clone(h.Off)
	// The table's own builder would journal the files that these trials read.
	builder := plans.NewBuilder(o.Language, plans.NewFiles(o.Library), h, false)
	for _, line := range sentences {
		p, err := builder.FromHeader(h, o.Fill)
		if err == nil {
			err = builder.Check(p)
		}
		if err != nil {
			return h, err
		}
		if err := o.add(&h, builder, p, line); err != nil {
			return h, explainOpening(line, err)
		}
	}
	return h, nil
}

// mostCommandWords is the length of "set NAME VALUE".
const mostCommandWords = 3

func (o Opening) add(h *journal.Header, builder *plans.Builder, p *plans.Plan, line string) error {
	rules := builder.Rules(plans.Known(p))
	vocabulary := builder.Vocabulary(plans.Known(p))
	at := core.Occasion{Turn: 1, Round: 1, Taken: ruleNames(rules), HouseRules: o.HouseRules(rules.Spec)}
	if people := slices.DeleteFunc(slices.Clone(p.Seats), func(s journal.Seat) bool { return s.Bot != "" }); len(people) == 1 {
		at.Speaker = people[0].Name
	}
	words, _ := change.CutSentencePrefix(o.Language, line)
	s, err := vocabulary.Read(words, at)
	if err != nil && change.IsCommand(words) && len(strings.Fields(words)) <= mostCommandWords {
		s, err = core.Sentence{ReadBack: words, Command: words}, nil // an offer such as "off RULE"
	}
	if err != nil {
		return err
	}
	if s.IsOneOff {
		return core.Mistake("That is done once, and so is no rule for a game to start with. Type it at the prompt, once the cards are dealt.")
	}
	var a change.Amendment
	if err := a.Become(s, o.Language); err != nil {
		return err
	}
	h.Sentences = append(slices.Clip(h.Sentences), journal.Reading{Line: line, Sentence: &s})
	return o.apply(h, rules, p, a.Change)
}

func (o Opening) apply(h *journal.Header, rules *core.Rules, p *plans.Plan, c journal.Change) error {
	switch c.Kind {
	case change.Rule:
		h.Typed = o.Language.Append(h.Typed, c.Text)
	case change.Add:
		if _, inForce := rules.Spec.File(c.Target); !inForce {
			h.With = append(h.With, c.Target)
		}
	case change.Set:
		if _, _, err := parse.Setting(rules.Spec, p.Seats, c.Target, c.Text); err != nil {
			return err
		}
		h.Set = append(h.Set, c.Target+"="+c.Text)
	case change.On, change.Off:
		i, err := findRule(rules, c.Target, false)
		if err != nil {
			return err
		}
		id := rules.Spec.Rules[i].ID()
		h.On, h.Off = plans.Without(h.On, id), plans.Without(h.Off, id)
		if c.Kind == change.On {
			h.On = append(h.On, id)
		} else {
			h.Off = append(h.Off, id)
		}
	default:
		return core.Mistakef("That means %q, which can only be typed at the prompt.", c.Kind+" "+c.Target)
	}
	return nil
}

// explainOpening names the sentence that an error is about, and lists any offers.
func explainOpening(line string, err error) error {
	unclear, ok := errors.AsType[*core.Unclear](err)
	if !ok {
		return core.Mistakef(`"%s": %v`, text.Line(line), err)
	}
	message := `"` + text.Line(line) + `" is no house rule or file, and no clear rule. ` + unclear.Message
	if len(unclear.Offers) > 0 {
		message += "\nIn its place, one of these would work:"
	}
	for _, offer := range unclear.Offers {
		message += "\n  " + text.Quote(strings.TrimPrefix(offer, change.Add+" "))
	}
	return core.Mistake(message)
}

// TellOpening gives the lines that read back the sentences that a game starts with.
func TellOpening(sentences []journal.Reading) (lines []string) {
	for _, reading := range sentences {
		if s := reading.Sentence; s != nil {
			lines = append(append(lines, strings.TrimSpace("House rule "+s.Name)+": "+asSentence(s.ReadBack)), s.Notes...)
		}
	}
	return lines
}
