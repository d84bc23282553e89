package sim

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"

	"houserules/core"
	"houserules/core/text"
)

// span is some evenly spaced values of a setting, as a flag gave them.
type span struct {
	flag, setting  string
	from, to, step int
}

var spanForm = regexp.MustCompile(`^\s*([^=]*?)\s*=\s*(-?\d{1,10})\s*\.\.\s*(-?\d{1,10})\s*(?::\s*(\d{1,10})\s*)?$`)

// readSpan reads NAME=A..B or NAME=A..B:STEP. It may have at most so many values.
func readSpan(flag, typed string, most int) (span, error) {
	match := spanForm.FindStringSubmatch(typed)
	if match == nil || match[1] == "" {
		return span{}, core.Mistakef("%s takes a setting and a range of whole numbers, as NAME=4..8 or NAME=100..500:50, not %q.", flag, text.Line(typed))
	}
	number := func(digits string) int {
		n, _ := strconv.Atoi(digits) // the pattern allows only what fits
		return n
	}
	s := span{flag, text.Line(match[1]), number(match[2]), number(match[3]), 1}
	if match[4] != "" {
		s.step = number(match[4])
	}
	switch {
	case s.from > s.to:
		s.from, s.to, s.step = s.to, s.from, max(s.step, 1)
		return s, core.Mistakef("A range runs upwards. Type: %s", s.suggestion(most))
	case s.step == 0:
		s.step = 2
		return s, core.Mistakef("A range takes steps of 1 or more, as in: %s", s.suggestion(most))
	case s.len() > most:
		return s, core.Mistakef("That range has more than %d values. Take it in steps, as in: %s", most, s.suggestion(most))
	}
	return s, nil
}

func (s span) len() int { return (s.to-s.from)/s.step + 1 }

func (s span) at(i int) int { return s.from + i*s.step }

func (s span) assignment(value int) string { return s.setting + "=" + strconv.Itoa(value) }

// suggestion writes the flag. It widens a step that would give more than so many values.
func (s span) suggestion(most int) string {
	if s.len() > most {
		s.step = (s.to - s.from) / 10
	}
	word := fmt.Sprintf("%s=%d..%d", s.setting, s.from, s.to)
	if s.step > 1 {
		word += ":" + strconv.Itoa(s.step)
	}
	return s.flag + " " + text.Quote(word)
}

// numberSetting finds a setting that can take a range, and gives its value in force.
func (s *side) numberSetting(name string) (setting core.Setting, inForce int, err error) {
	found := s.settingsCalled(name)
	isCard := slices.ContainsFunc(s.rules.Cards, func(c core.DeckCard) bool { return c.Face == text.Fold(name) })
	if len(found) == 0 && isCard {
		return setting, 0, core.Mistakef(`%s is a card, and only a setting can take a range. Give the card a rule that reads a setting, as step 4 of "houserules manual workshop" does.`, text.Line(name))
	}
	if len(found) != 1 {
		if _, err = open(s.withSetting(name + "=0")); err == nil { // the table has the best words for it
			err = core.Mistakef("There is no setting %q.", name)
		}
		return setting, 0, err
	}
	value := s.rules.Setting(found[0])
	if value.Kind() != core.KindNumber {
		return setting, 0, core.Mistakef("%s is not a number, so it has no range. To try another value, type: --vs %[1]s=VALUE", name)
	}
	return s.rules.Spec.Settings[found[0]], value.Int(), nil
}
