package compile

import (
	"slices"
	"strings"

	"houserules/core"
	"houserules/scripting/internal/sandbox"
	"houserules/scripting/internal/tokens"
)

// typedCompiler compiles the typed rules. They are one script, which changes by
// one paragraph at a time. Compiling all of it at each change would make a long
// game slow to resume, so each paragraph that stands alone is compiled only once.
type typedCompiler struct {
	paragraphs map[string]paragraph // by text
	head       typedScript          // the paragraphs that last had to be compiled together
	last       typedScript
}

// maxParagraphs is the size at which the cache of paragraphs is emptied. It is
// twice the most declarations that a stack may have.
const maxParagraphs = 2000

// paragraph is text up to a blank line, compiled as if it were a whole file.
type paragraph struct {
	*Script // nil if it does not compile

	text        string
	standsAlone bool // it is whole statements, and defines nothing for later ones
	unclosed    bool // it ends inside a string or a comment
}

// typedScript is some paragraphs from the start of the typed rules.
type typedScript struct {
	*Script

	text     string
	defining string // the text of those that do not stand alone
}

const blankLine = "\n\n"

func (c *typedCompiler) compile(text string) (*Script, error) {
	if len(text) > sandbox.MaxSource {
		return compileWhole(core.TypedFile, text) // which says that it is too large
	}
	if added, ok := c.addedToLast(text); ok {
		c.last = c.last.extended(text, added)
		return c.last.Script, nil
	}
	paragraphs := c.split(text)
	joined, defining := countJoined(paragraphs, "")
	length := 0
	for _, p := range paragraphs[:joined] {
		length += len(p.text)
	}
	if c.head.Script == nil || c.head.text != text[:length] {
		head, err := compileWhole(core.TypedFile, text[:length])
		if err != nil || head.Chunks[0].Returns() {
			return compileWhole(core.TypedFile, text)
		}
		// Clipped, so that each script that starts with it gets lists of its own.
		head.Tokens, head.Paths = slices.Clip(head.Tokens), slices.Clip(head.Paths)
		c.head = typedScript{head, text[:length], defining}
	}
	c.last = c.head.extended(text, paragraphs[joined:])
	return c.last.Script, nil
}

// addedToLast gives the paragraphs that follow the last script in text, if text
// starts with that script and they need not be compiled with it.
func (c *typedCompiler) addedToLast(text string) ([]paragraph, bool) {
	rest, ok := strings.CutPrefix(text, c.last.text)
	if !ok || !strings.HasSuffix(c.last.text, blankLine) {
		return nil, false
	}
	added := c.split(rest)
	joined, _ := countJoined(added, c.last.defining)
	return added, joined == 0
}

func (c *typedCompiler) split(text string) (paragraphs []paragraph) {
	for piece := range strings.SplitAfterSeq(text, blankLine) {
		if piece != "" {
			paragraphs = append(paragraphs, c.paragraph(piece))
		}
	}
	return paragraphs
}

func (c *typedCompiler) paragraph(text string) paragraph {
	if p, ok := c.paragraphs[text]; ok {
		return p
	}
	p := paragraph{text: strings.Clone(text)} // or the cache would keep the whole script alive
	if s, err := compileWhole(core.TypedFile, p.text); err == nil {
		// Lua reads a bracket at the start as a call of what comes before.
		continues := len(s.Tokens) > 0 && s.Tokens[0].Is("(")
		p.Script, p.standsAlone = s, !continues && !s.Chunks[0].Defines() && !s.Chunks[0].Returns()
	} else {
		p.unclosed = slices.ContainsFunc(tokens.Scan(text), func(t tokens.Token) bool { return t.Kind == tokens.Unclosed })
	}
	if c.paragraphs == nil || len(c.paragraphs) >= maxParagraphs {
		c.paragraphs = map[string]paragraph{}
	}
	c.paragraphs[p.text] = p
	return p
}

// countJoined says how many paragraphs, from the first, must be compiled
// together: up to the last that defines a name, or uses one that another may
// define. It adds the text of those that define names to defining.
func countJoined(paragraphs []paragraph, defining string) (int, string) {
	mayBeDefined := func(path sandbox.Path) bool { return path.Global && strings.Contains(defining, path.Names[0]) }
	var more strings.Builder
	more.WriteString(defining)
	n := 0
	for i, p := range paragraphs {
		switch {
		case p.unclosed:
			// What follows is not what it seems, so any of it may define a name.
			for _, rest := range paragraphs[i:] {
				more.WriteString(rest.text)
			}
			return len(paragraphs), more.String()
		case !p.standsAlone:
			more.WriteString(p.text)
			n, defining = i+1, more.String()
		case slices.ContainsFunc(p.Paths, mayBeDefined):
			n = i + 1
		}
	}
	return n, defining
}

// extended gives the script of text, which is s and then some paragraphs. It
// may use the spare room in the lists of s, as append does.
func (s typedScript) extended(text string, paragraphs []paragraph) typedScript {
	whole := *s.Script
	bytes, lines := len(s.text), strings.Count(s.text, "\n")
	size := 0
	for _, p := range paragraphs {
		size += len(p.Tokens)
	}
	whole.Tokens = slices.Grow(whole.Tokens, size)
	for _, p := range paragraphs {
		whole.Chunks = append(whole.Chunks, p.Chunks[0].MovedDown(lines))
		for _, t := range p.Tokens {
			t.Start, t.End, t.Line = t.Start+bytes, t.End+bytes, t.Line+lines
			whole.Tokens = append(whole.Tokens, t)
		}
		for _, path := range p.Paths {
			path.Line += lines
			whole.Paths = append(whole.Paths, path)
		}
		bytes, lines = bytes+len(p.text), lines+strings.Count(p.text, "\n")
	}
	return typedScript{&whole, text, s.defining}
}
