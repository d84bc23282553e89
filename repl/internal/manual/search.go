package manual

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/yuin/goldmark/ast"
	tableast "github.com/yuin/goldmark/extension/ast"

	"houserules/core/text"
)

const (
	hitsShown = 15
	// wordsBefore is how much of a passage is shown before the word that was found.
	wordsBefore = 3

	// A section scores 1 for each passage with one of the words, and these besides.
	phraseScore  = 10
	headingScore = 100
)

// A hit is a section that has all the words that were searched for.
type hit struct {
	topic   topic
	section section
	context string
	score   int
}

// search returns the sections that have all the words, the best first.
func search(topics []topic, words []string) (hits []hit) {
	words = keyWords(words)
	for _, t := range topics {
		p := readPage(t)
		for _, s := range p.sections {
			if h, ok := match(p, s, words); ok {
				hits = append(hits, h)
			}
		}
	}
	slices.SortStableFunc(hits, func(a, b hit) int { return cmp.Compare(b.score, a.score) })
	return hits
}

// smallWords are the words of a question that do not say what it is about.
var smallWords = strings.Fields("a an are can do does how i is it me my of the to what where why you")

// keyWords gives the words to search for, in lowercase.
func keyWords(typed []string) []string {
	words := strings.Fields(strings.ToLower(strings.Join(typed, " ")))
	var kept []string
	for _, word := range words {
		if word = strings.TrimRight(word, "?"); word != "" && !slices.Contains(smallWords, word) {
			kept = append(kept, word)
		}
	}
	if kept == nil {
		return words
	}
	return kept
}

func match(p *page, s section, words []string) (hit, bool) {
	passages := p.passages(p.blocks[s.start:s.end])
	if countFound(strings.Join(passages, "\n"), words) < len(words) {
		return hit{}, false
	}
	h := hit{topic: p.topic, section: s}
	if countFound(s.title, words) == len(words) {
		h.score += headingScore
	}
	best := -1
	for _, passage := range passages[1:] { // the first is the heading
		found := countFound(passage, words)
		h.score += min(found, 1)
		if findWord(passage, strings.Join(words, " ")) >= 0 {
			h.score += phraseScore
			found++
		}
		if found > best {
			best, h.context = found, fromFirstMatch(passage, words)
		}
	}
	return h, true
}

// passages returns the plain text of each paragraph, table row and line of code.
func (p *page) passages(blocks []ast.Node) (passages []string) {
	for _, block := range blocks {
		switch block.(type) {
		case *ast.Heading, *ast.Paragraph, *ast.TextBlock:
			passages = append(passages, p.plainText(block))
		case *ast.FencedCodeBlock, *ast.CodeBlock:
			passages = append(passages, p.codeLines(block)...)
		case *tableast.TableHeader, *tableast.TableRow:
			var cells []string
			for _, cell := range children(block) {
				cells = append(cells, p.plainText(cell))
			}
			passages = append(passages, strings.Join(cells, " | "))
		default:
			passages = append(passages, p.passages(children(block))...)
		}
	}
	return passages
}

func countFound(passage string, words []string) (found int) {
	for _, word := range words {
		if findWord(passage, word) >= 0 {
			found++
		}
	}
	return found
}

// findWord returns where a word that starts with the lowercase word is in the
// lowercased passage, or -1. So "undo" finds "undoing", but "ace" not "place".
func findWord(passage, word string) int {
	passage = strings.ToLower(passage)
	first, _ := utf8.DecodeRuneInString(word)
	for from := 0; ; from++ {
		i := strings.Index(passage[from:], word)
		if i < 0 {
			return -1
		}
		from += i
		before, _ := utf8.DecodeLastRuneInString(passage[:from])
		if !unicode.IsLetter(before) || !unicode.IsLetter(first) {
			return from
		}
	}
}

// fromFirstMatch drops the start of a passage, up to shortly before a word that was found.
func fromFirstMatch(passage string, words []string) string {
	fields := strings.Fields(passage)
	first := slices.IndexFunc(fields, func(field string) bool { return countFound(field, words) > 0 })
	if first > wordsBefore {
		fields = append([]string{"..."}, fields[first-wordsBefore:]...)
	}
	return strings.Join(fields, " ")
}

// showHits gives each hit as the command that shows it, and a line of its text.
func (s Style) showHits(hits []hit) (lines []string) {
	const ellipsis = " ..."
	summary := "Found in " + text.Count(len(hits), "section") + "."
	if len(hits) > hitsShown {
		summary += fmt.Sprintf(" These are the best %d; add a word to find fewer.", hitsShown)
		hits = hits[:hitsShown]
	}
	lines = append(wrap(summary, s.Width), "")
	for _, h := range hits {
		context := wrap(cmp.Or(h.context, h.section.title), s.Width-len(margin+margin+ellipsis))
		if len(context) > 1 {
			context[0] += ellipsis
		}
		lines = append(lines, s.paintLine(codeColor, s.command(h.topic.name, h.section.anchor)), margin+margin+context[0])
	}
	return lines
}
