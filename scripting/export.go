package scripting

import (
	"fmt"
	"slices"
	"strings"

	"houserules/core"
	"houserules/core/text"
	"houserules/scripting/internal/tokens"
)

// Export writes the rules in force as one variant. It refers to shipped files
// by name, and holds a copy of every other script and of every sheet.
func (l *Lua) Export(name string, r *core.Rules, asleep []string) string {
	spec := r.Spec
	var sections []string
	add := func(comment string, lines ...string) {
		if body := strings.TrimSpace(strings.Join(lines, "\n")); body != "" {
			sections = append(sections, comment+body)
		}
	}
	add("", "-- A variant of "+text.Line(spec.Game.Title)+". This file is all that it needs.", "-- Play it with: houserules play "+text.Line(name)+".lua")

	for _, sheet := range spec.Sheets {
		add("", "file "+tokens.Quote(sheet.Name)+" "+longString(sheet.Text))
	}

	var uses []string
	typed := ""
	for i, file := range spec.Files {
		switch {
		case file.Name == core.TypedFile:
			typed = file.Text
			continue
		case !file.Shipped && file.Inside == "":
			add("", "file "+tokens.Quote(file.Key())+" "+longString(file.Text))
		}
		brought := slices.ContainsFunc(spec.Files[:i], func(f core.File) bool { return slices.Contains(f.Uses, file.Key()) })
		if i > 0 && !brought {
			uses = append(uses, "use "+tokens.Quote(file.Key()))
		}
	}
	add("", "variant {", "  extends = "+tokens.Quote(spec.Files[0].Key())+",", "  title = "+tokens.Quote(text.Line(name))+",", "}")
	add("-- House rules\n", uses...)
	for _, id := range asleep {
		if short, ok := strings.CutPrefix(id, core.TypedFile+"."); ok {
			typed, _ = l.Cut(typed, short)
		}
	}
	typed, expiring := l.withoutExpiring(typed, spec)
	add("-- Rules typed at the table\n", typed)
	add("", expiring...)
	add("-- Settings\n", exportSettings(r)...)
	add("-- Switches\n", exportSwitches(r)...)
	return strings.Join(sections, "\n\n") + "\n"
}

// withoutExpiring cuts the typed rules that are timed or one-offs, since they count
// the turns and rounds of one game. It also gives lines that tell of the timed ones.
func (l *Lua) withoutExpiring(typed string, spec *core.Spec) (rest string, lines []string) {
	for i, rule := range spec.Rules {
		hasGoneWithItsSentence := !strings.Contains(typed, rule.Name)
		if !isTypedAndExpires(rule) || hasGoneWithItsSentence {
			continue
		}
		if rule.Expires.IsTimed() {
			lines = append(lines, "-- The rule "+rule.Name+" is left out, since it was only for part of one game.")
		}
		rest, found := l.Cut(typed, rule.Name)
		isWaived := slices.ContainsFunc(spec.Rules, func(other core.Rule) bool { return slices.Contains(other.Waives, i) })
		if isNeeded := isWaived && strings.Contains(rest, tokens.Quote(rule.Name)); found && !isNeeded {
			typed = rest
		} else {
			lines = append(lines, "off "+tokens.Quote(rule.Name))
		}
	}
	return typed, lines
}

func isTypedAndExpires(rule core.Rule) bool {
	return rule.File == core.TypedFile && !rule.Expires.Lasts()
}

// longString puts text in long brackets, with enough = signs that nothing in
// the text closes them.
func longString(s string) string {
	level := "="
	for strings.Contains(s+"]", "]"+level+"]") {
		level += "="
	}
	return "[" + level + "[\n" + s + "]" + level + "]"
}

// exportRef gives the name by which the export refers to a declaration. Typed
// rules become the export's own, so they need no file name.
func exportRef(d core.Decl) string {
	if d.File == core.TypedFile {
		return d.Name
	}
	return d.ID()
}

func exportSettings(r *core.Rules) (lines []string) {
	for i, s := range r.Spec.Settings {
		if _, changed := r.Options.Settings[s.ID()]; !changed {
			continue
		}
		key := s.Name
		shared := slices.ContainsFunc(r.Spec.Settings, func(o core.Setting) bool { return o.Name == s.Name && o.File != s.File })
		if shared || !tokens.IsLuaName(key) {
			key = "[" + tokens.Quote(exportRef(s.Decl)) + "]"
		}
		lines = append(lines, fmt.Sprintf("set { %s = %s }", key, tokens.Literal(r.Setting(i))))
	}
	return lines
}

func exportSwitches(r *core.Rules) (lines []string) {
	for i, rule := range r.Spec.Rules {
		if isTypedAndExpires(rule) {
			continue
		}
		if on := r.IsOn(i); on && rule.Off {
			lines = append(lines, "on "+tokens.Quote(exportRef(rule.Decl)))
		} else if !on && !rule.Off {
			lines = append(lines, "off "+tokens.Quote(exportRef(rule.Decl)))
		}
	}
	return lines
}
