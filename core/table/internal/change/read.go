package change

import (
	"strings"

	"houserules/core"
	"houserules/core/advice"
	"houserules/core/table/internal/parse"
	"houserules/core/text"
)

var usages = map[string]string{
	Set: "set NAME VALUE", Unset: "unset NAME", On: "on RULE", Off: "off RULE",
	Add: "add RULE", Drop: "drop RULE", Swap: "swap GAME [--fresh]",
}

// Recognize reports whether a line is meant as a change of rules.
func Recognize(language core.Language, typed string) bool {
	isRule, _ := language.Recognize(typed)
	return isRule || usages[text.Fold(parse.FirstWord(typed))] != ""
}

// Read splits the typed line into kind, target and text, unless that has been done.
func (a *Amendment) Read(language core.Language) error {
	if a.Kind != "" {
		return nil
	}
	if isRule, _ := language.Recognize(a.Typed); isRule {
		a.Kind = Rule
		return nil
	}
	verb, rest := parse.CutWord(a.Typed)
	a.Kind = text.Fold(verb)
	usage, ok := usages[a.Kind]
	if !ok {
		return core.Mistakef("%q does not change a rule. A change starts with forbid, allow, after, set, off, on, add or drop.", text.Line(a.Kind))
	}
	switch a.Kind {
	case Set:
		rest, a.Text = cutValue(rest)
	case Swap:
		rest, a.Text = cutFreshFlag(rest)
	}
	a.Target = text.Unquote(rest)
	lacksValue := a.Kind == Set && a.Text == ""
	if a.Target == "" || lacksValue {
		return &advice.Error{Problem: "That change is incomplete.", Remedy: advice.CompleteChange, Line: usage}
	}
	return nil
}

// cutValue splits "trick 5", "trick=5" or "trick to 5".
func cutValue(typed string) (name, value string) {
	name, value = parse.CutWord(strings.Replace(typed, "=", " ", 1))
	if word, rest := parse.CutWord(value); parse.SameWord(word, "to") {
		value = rest
	}
	return name, text.Unquote(value)
}

func cutFreshFlag(typed string) (game, flag string) {
	i := strings.Index(strings.ToLower(typed), FreshFlag)
	if i < 0 {
		return typed, ""
	}
	return strings.TrimSpace(typed[:i] + typed[i+len(FreshFlag):]), FreshFlag
}
