package table

import (
	"slices"
	"strconv"

	"houserules/core"
	"houserules/core/journal"
	"houserules/core/text"
)

// lookUp finds a declaration by its id, or by a short name that only it has.
func lookUp[T any](what, name string, items []T, decl func(T) core.Decl) (T, error) {
	var found []T
	var ids, known []string
	for _, item := range items {
		d := decl(item)
		if known = append(known, d.Name); sameWord(d.Name, name) || sameWord(d.ID(), name) {
			found, ids = append(found, item), append(ids, d.ID())
		}
	}
	var none T
	switch {
	case len(found) == 1:
		return found[0], nil
	case len(found) > 1:
		return none, core.Mistakef("%s could be %s: type the one you mean.", name, text.List(ids, "or"))
	}
	hint := text.DidYouMean(name, known)
	if hint == "" && len(known) > 0 && len(known) <= 12 {
		hint = " There is " + text.List(known, "and") + "."
	} else if hint == "" {
		hint = ` Type "rules" to see them.`
	}
	return none, core.Mistakef("There is no %s %q.%s", what, text.Line(name), hint)
}

func findSetting(spec *core.Spec, name string) (core.Setting, error) {
	return lookUp("setting", name, spec.Settings, func(s core.Setting) core.Decl { return s.Decl })
}

var truths = map[string]bool{"true": true, "yes": true, "on": true, "false": false, "no": false, "off": false}

// readSetting reads a value for a setting. A player's name stands for their seat's number.
func readSetting(spec *core.Spec, seats []journal.Seat, name, word string) (core.Setting, core.Value, error) {
	s, err := findSetting(spec, name)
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
		} else if i := slices.IndexFunc(seats, func(s journal.Seat) bool { return sameWord(s.Name, word) }); i >= 0 {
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
		if i := slices.IndexFunc(s.Choices, func(c string) bool { return sameWord(c, word) }); i >= 0 {
			value = core.Word(s.Choices[i])
		}
	}
	if !suits(spec, s, value) {
		return s, value, core.Mistakef("%s takes %s, not %q.", s.Name, want, text.Line(word))
	}
	return s, value, nil
}

func suits(spec *core.Spec, s core.Setting, v core.Value) bool {
	switch {
	case v.Kind() != s.Defaults[spec.Game.MinSeats].Kind():
		return false
	case v.Kind() == core.KindNumber:
		return v.Int() >= s.Min && v.Int() <= s.Max
	default:
		return len(v.Word()) <= core.MaxWord && (s.Choices == nil || slices.Contains(s.Choices, v.Word()))
	}
}
