package manual

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	mdtext "github.com/yuin/goldmark/text"

	"houserules/core/text/pages"
)

// A page is a topic's Markdown, parsed.
type page struct {
	topic
	source   []byte
	blocks   []ast.Node // its headings, paragraphs, lists and so on
	sections []section  // the first is the title, with the text under it
}

// A section is a heading and the blocks up to the next heading.
type section struct {
	title      string
	anchor     string // as in a link; "" for the page's first section
	level      int
	start, end int // in the page's blocks
}

func readPage(t topic) *page { return parsePage(t, pages.Read(t.path)) }

func parsePage(t topic, markdown string) *page {
	p := &page{topic: t, source: []byte(markdown), sections: []section{{title: t.about}}}
	parser := goldmark.New(goldmark.WithExtensions(extension.Table)).Parser()
	p.blocks = children(parser.Parse(mdtext.NewReader(p.source)))
	uses := map[string]int{}
	for i, block := range p.blocks {
		if heading, ok := block.(*ast.Heading); ok && i > 0 {
			title := p.plainText(heading)
			anchor := anchorOf(title)
			earlier := uses[anchor]
			uses[anchor]++
			if earlier > 0 {
				anchor = fmt.Sprintf("%s-%d", anchor, earlier)
			}
			p.sections = append(p.sections, section{title: title, anchor: anchor, level: heading.Level, start: i})
		}
		p.sections[len(p.sections)-1].end = i + 1
	}
	return p
}

var notInAnchor = sync.OnceValue(func() *regexp.Regexp { // Unicode classes are slow to compile
	return regexp.MustCompile(`[^\pL\pN _-]`)
})

// anchorOf names a heading as GitHub does in links.
func anchorOf(title string) string {
	return strings.ReplaceAll(notInAnchor().ReplaceAllString(strings.ToLower(title), ""), " ", "-")
}

// findSection returns the section that words name: by its whole heading, or by
// words that start only one heading.
func (p *page) findSection(words []string) (section, bool) {
	typed := anchorOf(strings.Join(words, " "))
	var started []section
	for _, s := range p.sections[1:] {
		if s.anchor == typed {
			return s, true
		}
		if typed != "" && strings.HasPrefix(s.anchor, typed) {
			started = append(started, s)
		}
	}
	if len(started) != 1 {
		return section{}, false
	}
	return started[0], true
}

// withSubsections returns the blocks of a section and of those under it.
func (p *page) withSubsections(s section) []ast.Node {
	next := slices.IndexFunc(p.sections, func(other section) bool { return other.start > s.start && other.level <= s.level })
	if next < 0 {
		return p.blocks[s.start:]
	}
	return p.blocks[s.start:p.sections[next].start]
}

func children(parent ast.Node) (nodes []ast.Node) {
	for node := parent.FirstChild(); node != nil; node = node.NextSibling() {
		nodes = append(nodes, node)
	}
	return nodes
}
