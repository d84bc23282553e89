// Package manual lists, searches and shows the project's Markdown pages, as
// lines for a terminal.
package manual

import (
	"fmt"
	"path"
	"slices"
	"strings"

	"houserules/core"
	"houserules/core/text"
)

const (
	minWidth = 20
	maxWidth = 100 // longer lines are hard to read

	nearestShown = 3
)

// Style says how the manual is to be printed.
type Style struct {
	Width int
	Color bool
	// Command is what the reader types before a topic: "manual" at the prompt,
	// and "houserules manual" in a shell.
	Command string
}

// Show answers what was typed after the command. No words list the pages, a
// topic shows its page, and a topic and a heading show that section. Any other
// words are searched for. The error is a [core.Mistake], when nothing is found.
func Show(words []string, style Style) ([]string, error) {
	style.Width = min(max(style.Width, minWidth), maxWidth)
	words = strings.Fields(text.Clean(strings.Join(words, " ")))
	if len(words) == 0 {
		return style.contents(), nil
	}
	if t, rest, ok := cutTopic(words); ok {
		return style.showTopic(readPage(t), rest)
	}
	return style.searchAll(words)
}

// showTopic shows a page, or what the words after its topic ask for.
func (s Style) showTopic(p *page, words []string) ([]string, error) {
	if len(words) == 0 {
		return s.showPage(p), nil
	}
	if found, ok := p.findSection(words); ok {
		return s.showSection(p, found), nil
	}
	hits := search([]topic{p.topic}, words)
	if hits == nil { // the topic may be only the first word of a phrase
		hits = search(allTopics(), append([]string{p.name}, words...))
	}
	if hits == nil {
		return nil, s.noSuchSection(p, words)
	}
	return s.showHits(hits), nil
}

func (s Style) searchAll(words []string) ([]string, error) {
	hits := search(allTopics(), words)
	if hits == nil {
		return nil, s.noSuchTopic(words)
	}
	lines := s.showHits(hits)
	if near := nearest(strings.Join(words, "-"), Topics()); near != nil {
		lines = append(lines, "")
		lines = append(lines, wrap("For a whole page, type: "+unbroken(s.command(near[0])), s.Width)...)
	}
	return lines, nil
}

// command returns the line to type for a topic, and perhaps a section of it.
func (s Style) command(words ...string) string {
	return strings.TrimSpace(s.Command + " " + strings.Join(words, " "))
}

// contents lists the topics. It is kept to one screen of 80 columns and 24 rows.
func (s Style) contents() []string {
	lines := slices.Concat(
		wrap("To read a page, type: "+unbroken(s.command("tutorial")), s.Width),
		wrap("To read a section: "+unbroken(s.command("lua", "events")), s.Width),
		wrap("To search: "+unbroken(s.command("secret", "rule")), s.Width),
	)
	rows := [][]string{{"Topic", "What it covers"}}
	var games, others []string
	for _, t := range allTopics() {
		switch {
		case path.Dir(t.path) == gamesFolder:
			games = append(games, t.name)
		case slices.Contains(onlyNamed, t.name):
			others = append(others, t.name)
		default:
			rows = append(rows, []string{s.paint(codeColor, t.name), t.about})
		}
	}
	return slices.Concat(
		lines, []string{""}, s.table(rows, s.Width),
		wrap("Each game's rules: "+strings.Join(games, ", "), s.Width),
		wrap("Also: "+strings.Join(others, ", "), s.Width),
	)
}

func (s Style) showPage(p *page) []string {
	return renderer{Style: s, page: p, wholePage: true}.blocks(p.blocks, s.Width)
}

func (s Style) showSection(p *page, shown section) []string {
	lines := renderer{Style: s, page: p}.blocks(p.withSubsections(shown), s.Width)
	return slices.Concat(lines, []string{""}, wrap("For the whole page, type: "+unbroken(s.command(p.name)), s.Width))
}

func (s Style) noSuchTopic(words []string) error {
	problem := fmt.Sprintf("The manual has no topic %s, and no section mentions it.", quoteShort(words))
	if near := nearest(strings.Join(words, "-"), Topics()); near != nil {
		return core.Mistakef("%s Did you mean %s? Type: %s", problem, text.List(near, "or"), s.command(near[0]))
	}
	return core.Mistakef("%s The topics are %s. To see what each covers, type: %s", problem, text.List(Topics(), "and"), s.command())
}

func (s Style) noSuchSection(p *page, words []string) error {
	var anchors []string
	for _, section := range p.sections[1:] {
		anchors = append(anchors, section.anchor)
	}
	problem := fmt.Sprintf("The page %q does not mention %s.", p.name, quoteShort(words))
	if near := nearest(strings.Join(words, "-"), anchors); near != nil {
		return core.Mistakef("%s Did you mean the section %s? Type: %s", problem, text.List(near, "or"), s.command(p.name, near[0]))
	}
	return core.Mistakef("%s To read all of it, type: %s", problem, s.command(p.name))
}

// nearest returns the few names that typed may be a mistake for, the likeliest first.
func nearest(typed string, names []string) (near []string) {
	for range nearestShown {
		name := text.Suggest(typed, names)
		if name == "" {
			break
		}
		near = append(near, name)
		names = slices.DeleteFunc(slices.Clone(names), func(other string) bool { return other == name })
	}
	return near
}

func quoteShort(words []string) string { return fmt.Sprintf("%.60q", strings.Join(words, " ")) }
