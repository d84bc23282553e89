package sim

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"houserules/core"
	"houserules/core/journal"
	"houserules/core/text"
)

// sentence gives what one of the house rules that were asked for was read as, or nil for a file.
func (s *side) sentence(ref string) *core.Sentence {
	if i := slices.IndexFunc(s.sentences, func(r journal.Reading) bool { return r.Line == ref }); i >= 0 {
		return s.sentences[i].Sentence
	}
	return nil
}

// nameOf names a house rule. A sentence is named by its read-back, so that a misreading shows.
func (s *side) nameOf(ref string) string {
	if sentence := s.sentence(ref); sentence != nil {
		return `"` + text.Line(strings.TrimSuffix(sentence.ReadBack, ".")) + `"`
	}
	return core.NameOf(ref)
}

// withSettingsApart gives the house rules and settings that were asked for, with each
// sentence that changes a setting as that setting, so that a comparison can change it again.
func (s *side) withSettingsApart(read journal.Header) (with, set []string) {
	for _, ref := range s.asked.With {
		sentence := s.sentence(ref)
		switch {
		case sentence != nil && strings.HasPrefix(sentence.Command, "set "):
		case sentence != nil && strings.HasPrefix(sentence.Command, "add "):
			with = append(with, strings.TrimPrefix(sentence.Command, "add ")) // a setting may be that file's
		default:
			with = append(with, ref)
		}
	}
	return with, read.Set
}

var wordPattern = regexp.MustCompile(`[\pL\pN]+`)

// withReplaySeats gives a sentence in which each seat has the name of the bot that takes it in a replay.
func (s *side) withReplaySeats(ref string) string {
	if s.sentence(ref) == nil {
		return ref
	}
	return wordPattern.ReplaceAllStringFunc(ref, func(word string) string {
		if i := slices.IndexFunc(s.asked.Seats, func(seat journal.Seat) bool { return text.Fold(seat.Name) == text.Fold(word) }); i >= 0 {
			return "Bot" + strconv.Itoa(i+1)
		}
		return word
	})
}
