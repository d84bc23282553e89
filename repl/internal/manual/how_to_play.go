package manual

import (
	"path"

	"github.com/yuin/goldmark/ast"
)

// HowToPlay gives the section "How to play" of a shipped game's page, as plain text
// with an entry for each paragraph or list item. It stops at the next heading, under
// which the page tells what to type. It gives nil if the game has no page.
func HowToPlay(game string) (points []string) {
	t, ok := topicAt(path.Join(gamesFolder, game+".md"))
	if !ok {
		return nil
	}
	p := readPage(t)
	s, ok := p.findSection([]string{"How to play"})
	if !ok {
		return nil
	}
	for _, block := range p.blocks[s.start:s.end] {
		switch block.Kind() {
		case ast.KindParagraph:
			points = append(points, p.plainText(block))
		case ast.KindList:
			for _, item := range children(block) {
				points = append(points, p.plainText(item))
			}
		}
	}
	return points
}
