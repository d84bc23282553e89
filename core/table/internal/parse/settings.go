package parse

import (
	"fmt"
	"slices"
	"strconv"

	"houserules/core"
	"houserules/core/advice"
	"houserules/core/journal"
	"houserules/core/text"
)

// LookUp finds a declaration by its id, or by a short name that only it has.
func LookUp[T any](what, name string, items []T, decl func(T) core.Decl) (T, error) {
	var found []T
	var ids, known []string
	for _, item := range items {
		d := decl(item)
		known = append(known, d.Name)
		if SameWord(d.Name, name) || SameWord(d.ID(), name) {
			found, ids = append(found, item), append(ids, d.ID())
		}
	}
	givesWay := func(item T) bool { return decl(item).GivesWay }
	if firm := slices.DeleteFunc(slices.Clone(found), givesWay); len(firm) == 1 {
		return firm[0], nil
	}
	var none T
	switch {
	case len(found) == 1:
		return found[0], nil
	case len(found) > 1:
		return none, core.Mistakef("%s could be %s: type the one you mean.", name, text.List(ids, "or"))
	}
	problem := fmt.Sprintf("There is no %s %q.", what, text.Line(name))
	if hint := text.DidYouMean(name, known); hint != "" {
		return none, core.Mistake(problem + hint)
	}
	if len(known) > 0 && len(known) <= maxListed {
		return none, core.Mistakef("%s There is %s.", problem, text.List(known, "and"))
	}
	return none, &advice.Error{Problem: problem, Remedy: advice.ListRules}
}

// maxListed is the most names that a message lists.
const maxListed = 12

// FindSetting finds a setting by its id or its name.
func FindSetting(spec *core.Spec, name string) (core.Setting, error) {
	return LookUp("setting", name, spec.Settings, func(s core.Setting) core.Decl { return s.Decl })
}

var truths = map[string]bool{"true": true, "yes": true, "on": true, "false": false, "no": false, "off": false}

// Setting reads a value for a setting. A player's name stands for their seat's number.
func Setting(spec *core.Spec, seats []journal.Seat, name, word string) (core.Setting, core.Value, error) {
	s, err := FindSetting(spec, name)
	if err != nil {
		return s, core.Value{}, err
	}
	var value core.Value
	want := ""
	switch s.Defaults[spec.Game.MinSeats].Kind() {
	case core.KindNumber:
		want = "a whole number from " + strconv.Itoa(s.Min)
		if s.Max < core.MaxNumber {
			want += " to " + strconv.Itoa(s.Max)
		}
		if n, err := strconv.ParseInt(text.Fold(word), 10, 32); err == nil {
			value = core.Number(int(n))
		} else if i := slices.IndexFunc(seats, func(s journal.Seat) bool { return SameWord(s.Name, word) }); i >= 0 {
			value = core.Number(i + 1)
		}
	case core.KindBool:
		want = "true or false"
		if truth, ok := truths[text.Fold(word)]; ok {
			value = core.Bool(truth)
		}
	default:
		want, value = "a short text", core.Word(text.Line(word))
		if s.Choices != nil {
			want = text.List(s.Choices, "or")
		}
		if i := slices.IndexFunc(s.Choices, func(c string) bool { return SameWord(c, word) }); i >= 0 {
			value = core.Word(s.Choices[i])
		}
	}
	if !SuitsSetting(spec, s, value) {
		return s, value, core.Mistakef("%s takes %s, not %q.", s.Name, want, text.Line(word))
	}
	return s, value, nil
}

// SuitsSetting reports whether a value is of a setting's type, and within its range.
func SuitsSetting(spec *core.Spec, s core.Setting, v core.Value) bool {
	switch {
	case v.Kind() != s.Defaults[spec.Game.MinSeats].Kind():
		return false
	case v.Kind() == core.KindNumber:
		return v.Int() >= s.Min && v.Int() <= s.Max
	default:
		return len(v.Word()) <= core.MaxWord && (s.Choices == nil || slices.Contains(s.Choices, v.Word()))
	}
}
