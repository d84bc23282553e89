package plans

import (
	"slices"
	"strings"

	"houserules/core"
)

// A sentence may become several declarations: the rule NAME, rules called
// NAME-something, and variables. [core.Language.Cut] takes them out together,
// which is how this file finds them.

// Paragraph gives the part of a typed script that goes when a name is dropped, or "".
func Paragraph(language core.Language, typed, name string) string {
	rest, _ := language.Cut(typed, name)
	kept := 0
	for kept < len(rest) && typed[kept] == rest[kept] {
		kept++
	}
	// What follows the paragraph may start as it does.
	start := strings.LastIndex(typed[:kept], "\n") + 1
	if _, found := language.Cut(typed[start:start+len(typed)-len(rest)], name); !found {
		return ""
	}
	return strings.TrimSpace(typed[start : start+len(typed)-len(rest)])
}

// IsSentence reports whether a paragraph is a sentence's. Only those start with a comment.
func IsSentence(paragraph string) bool { return strings.HasPrefix(paragraph, "--") }

// TypedSleeper gives the name of the typed rule that an id in Asleep stands for, if it
// is not that of a file or a library.
func (p *Plan) TypedSleeper(id string) (name string, isTyped bool) {
	name, isTyped = strings.CutPrefix(id, core.TypedFile+".")
	return name, isTyped && strings.Contains(p.Typed, name) && !strings.HasPrefix(name, core.ShippedPrefix)
}

// Owner gives the name of the sentence that a typed rule is part of, or else the rule's own.
func Owner(language core.Language, typed, name string) string {
	for i, letter := range name {
		if letter != '-' || !strings.Contains(typed, `"`+name[:i]+`"`) {
			continue
		}
		if _, isPart := language.Cut(Paragraph(language, typed, name[:i]), name); isPart {
			return name[:i]
		}
	}
	return name
}

// Parts lists the other rules in force that came of the same sentence as the rule called name.
func Parts(language core.Language, spec *core.Spec, name string) (parts []core.Rule) {
	file, _ := spec.File(core.TypedFile)
	return slices.DeleteFunc(slices.Clone(spec.Rules), func(rule core.Rule) bool {
		return rule.File != core.TypedFile || !strings.HasPrefix(rule.Name, name+"-") || Owner(language, file.Text, rule.Name) != name
	})
}
