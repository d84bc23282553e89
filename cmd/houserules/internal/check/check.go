// Package check finds mistakes in a script: it loads the script, reads its
// declarations, and has seeded bots play under it.
package check

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"houserules/core"
	"houserules/core/text"
	"houserules/repl"
)

// Finding is one thing that is wrong with a script.
type Finding struct {
	At      core.Place
	Message string
	Details []string // what shows it: the source line, or a command and the last moves
	// Note marks something that may well be as its author meant, and so is no failure.
	Note bool
}

// String gives "file:line: message", with the details under it.
func (f Finding) String() string {
	message := f.Message
	if f.Note {
		message = "note: " + message
	}
	return text.Clean(strings.Join(append([]string{f.At.String() + ": " + message}, f.Details...), "\n    "))
}

// Report is what came of checking one script.
type Report struct {
	Kind     core.FileKind
	Findings []Finding
	Games    int // that bots played
}

// Problems counts the findings that are more than notes.
func (r Report) Problems() (n int) {
	for _, f := range r.Findings {
		if !f.Note {
			n++
		}
	}
	return n
}

// checker is the work on one script.
type checker struct {
	language core.Language
	shelf    repl.Shelf
	file     core.File
	ref      string // what its user calls it
	shipped  bool   // it is a shipped script, or an unchanged copy of one
	moves    int    // for bots to make

	playCommand string
	reported    []source // those that have named a hidden card
	Report
}

// Script checks a script. ref is the name or path that it was found by, and
// playCommand is how the commands that show a fault are to start.
func Script(language core.Language, shelf repl.Shelf, source core.Source, ref, playCommand string) Report {
	c := &checker{language: language, shelf: shelf, ref: ref, playCommand: playCommand, moves: movesPerScript}
	return c.check(source)
}

func (c *checker) check(source core.Source) Report {
	source.Shipped = false // the loader looks for no typos in a shipped script
	c.file = c.language.Describe(source)
	c.Kind = c.file.Kind
	if shipped, err := c.shelf.Find(core.ShippedPrefix+source.Name, core.Source{}); err == nil && shipped.Text == source.Text {
		c.shipped, c.Kind = true, c.language.Describe(shipped).Kind
		c.file.Yields = shipped.Yields // so that it uses the shipped files, and has their phrases
	}
	switch {
	case strings.TrimSpace(source.Text) == "":
		c.add(Finding{Message: "the file is empty. Has it been saved?"})
	case c.Kind == core.PhraseFile: // its faults are reported for the games that it goes with
	default:
		if stacks := c.stacks(); stacks != nil {
			c.lint(stacks)
			c.playAll(stacks)
		}
	}
	slices.SortStableFunc(c.Findings, func(a, b Finding) int {
		return cmp.Or(cmp.Compare(a.At.File, b.At.File), cmp.Compare(a.At.Line, b.At.Line))
	})
	return c.Report
}

func (c *checker) lint(stacks []*stack) {
	for _, s := range stacks {
		for _, doubt := range s.spec.Doubts {
			finding := findingOf(doubt)
			finding.Note = s.spec.HasSheet(core.SheetName(doubt.File, doubt.At.File))
			c.add(finding)
		}
		for _, fault := range c.phraseFaults(s) {
			c.add(findingOf(fault))
		}
		for _, rule := range c.ownRules(s) {
			if strings.TrimSpace(rule.Text) == "" {
				c.add(Finding{At: rule.At, Message: fmt.Sprintf(`rule %q has no text. Say what it does, for the rulebook: text = "..."`, rule.Name)})
			}
		}
	}
}

// phraseFaults gives what keeps the script's own phrases out of the vocabulary.
func (c *checker) phraseFaults(s *stack) []*core.Fault {
	language, ok := c.language.(core.PlainWords)
	if !ok {
		return nil
	}
	var seats []string
	for n := range s.spec.Game.UsualSeats {
		seats = append(seats, "Bot"+strconv.Itoa(n+1))
	}
	rules, err := core.NewRules(s.spec, core.Options{Seats: seats})
	if err != nil {
		return nil // the bots' games report that
	}
	_, faults := language.Vocabulary(rules, c.find)
	return slices.DeleteFunc(faults, func(fault *core.Fault) bool { return !c.shipped && !c.owns(s, fault.File) })
}

// ownRules gives the rules that the script declares or replaces.
func (c *checker) ownRules(s *stack) []core.Rule {
	return slices.DeleteFunc(slices.Clone(s.spec.Rules), func(r core.Rule) bool { return !c.owns(s, r.Origin) })
}

// owns reports whether a file is the script, or is held inside it as in an export.
func (c *checker) owns(s *stack, name string) bool {
	file, _ := s.spec.File(name)
	return name == c.file.Name || name == c.file.Key() || file.Inside == c.file.Name
}

// add keeps a finding, unless another game has already shown the same.
func (c *checker) add(f Finding) {
	inScript := c.file.Path != "" && f.At.File == filepath.Base(c.file.Path)
	if f.At.File == "" || inScript {
		f.At.File = cmp.Or(shortPath(c.file.Path), c.file.Name+".lua")
	}
	if !f.Note {
		f.At.Line = max(f.At.Line, 1) // an editor needs a line to go to
	}
	if !slices.ContainsFunc(c.Findings, func(other Finding) bool { return other.At == f.At && other.Message == f.Message }) {
		c.Findings = append(c.Findings, f)
	}
}

// shortPath gives a path from the working folder, if it lies under it.
func shortPath(path string) string {
	here, _ := filepath.Abs(".") // with no working folder, the whole path serves
	if relative, err := filepath.Rel(here, path); err == nil && filepath.IsLocal(relative) {
		return relative
	}
	return path
}

func findingOf(err error) Finding {
	if refusal, ok := errors.AsType[*core.Refusal](err); ok {
		return Finding{At: refusal.At, Message: "no game can start. " + refusal.Reason}
	}
	fault, ok := errors.AsType[*core.Fault](err)
	if !ok {
		return Finding{Message: err.Error()}
	}
	unplaced := *fault
	unplaced.At = core.Place{}
	_, source, _ := strings.Cut(repl.Message(fault), "\n    ")
	f := Finding{At: fault.At, Message: unplaced.Error()}
	if source != "" {
		f.Details = []string{source}
	}
	return f
}
