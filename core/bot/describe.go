package bot

import (
	"slices"

	"houserules/core"
)

var builtInTexts = map[string]string{
	Random: "Makes any legal move. The easiest to beat.",
	Search: "Guesses the hidden cards, and plays its moves out before it picks one.",
	Expert: "The strongest. It guesses the hidden cards, and plays its moves out before it picks one.",
}

// Describe says how a bot plays under some rules.
func Describe(rules *core.Rules, name string) string {
	for _, declared := range slices.Backward(rules.Spec.Bots) {
		if declared.Name == name {
			return declared.Text
		}
	}
	return builtInTexts[name]
}
