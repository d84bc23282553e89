package sandbox

import (
	"strings"

	lua "github.com/yuin/gopher-lua"
)

// matcher matches one pattern against one subject by backtracking, and pays for every try.
type matcher struct {
	pattern
	thread  *thread
	subject string
	whole   extent
	// A pattern has no alternatives, so a match sets every capture and nothing needs undoing.
	captured []extent
}

// extent is a range of the subject. A position capture has the end noMatch.
type extent struct{ start, end int }

const noMatch = -1

func newMatcher(t *thread, subject, source string, mayAnchor bool) *matcher {
	t.step(2*allocSteps + 2*min(len(source), maxPattern))
	p, err := compilePattern(source, mayAnchor)
	if err != nil {
		Fail(t.state, "the pattern %s is not valid: %v", brief(lua.LString(source)), err)
	}
	return &matcher{pattern: p, thread: t, subject: subject, captured: make([]extent, p.captures)}
}

// search finds the first match at or after from.
func (m *matcher) search(from int) bool {
	for start := from; start <= len(m.subject); start++ {
		if end := m.match(m.elements, start); end != noMatch {
			m.whole = extent{start, end}
			return true
		}
		if m.anchored {
			break
		}
	}
	return false
}

// match returns where elements end if they match at pos, or noMatch.
func (m *matcher) match(elements []element, pos int) int {
	m.thread.step(1)
	for i := 0; i < len(elements) && pos != noMatch; i++ {
		e := &elements[i]
		if e.quantifier != 0 {
			return m.repeat(e, elements[i+1:], pos)
		}
		if pos = m.advance(e, pos); pos != noMatch {
			m.thread.step(1)
		}
	}
	return pos
}

func (m *matcher) accepts(e *element, pos int) bool {
	return pos < len(m.subject) && e.set.has(m.subject[pos])
}

// repeat matches a quantified element, and then rest.
func (m *matcher) repeat(e *element, rest []element, pos int) int {
	if e.quantifier == '-' {
		for ; ; pos++ {
			if end := m.match(rest, pos); end != noMatch || !m.accepts(e, pos) {
				return end
			}
		}
	}
	shortest, longest := pos, pos
	if e.quantifier == '+' {
		shortest++
	}
	for m.accepts(e, longest) && (e.quantifier != '?' || longest == pos) {
		longest++
	}
	m.thread.step((longest - pos) / valuesPerStep)
	for ; longest >= shortest; longest-- {
		if end := m.match(rest, longest); end != noMatch {
			return end
		}
	}
	return noMatch
}

// advance matches an element that leaves no choice.
func (m *matcher) advance(e *element, pos int) int {
	ok := true
	switch e.kind {
	case oneOf:
		ok = m.accepts(e, pos)
		pos++
	case openCapture, markPosition:
		m.captured[e.capture] = extent{pos, noMatch}
	case closeCapture:
		m.captured[e.capture].end = pos
	case backReference:
		earlier := m.captured[e.capture]
		if earlier.end == noMatch {
			return noMatch
		}
		m.thread.step((earlier.end - earlier.start) / bytesPerStep)
		ok = strings.HasPrefix(m.subject[pos:], m.subject[earlier.start:earlier.end])
		pos += earlier.end - earlier.start
	case balanced:
		return m.balance(e, pos)
	case frontier:
		ok = !e.set.has(m.byteAt(pos-1)) && e.set.has(m.byteAt(pos))
	case endOfSubject:
		ok = pos == len(m.subject)
	}
	if !ok {
		return noMatch
	}
	return pos
}

// byteAt gives 0 for a position before or after the subject.
func (m *matcher) byteAt(pos int) byte {
	if pos < 0 || pos >= len(m.subject) {
		return 0
	}
	return m.subject[pos]
}

func (m *matcher) balance(e *element, pos int) int {
	if pos == len(m.subject) || m.subject[pos] != e.opener {
		return noMatch
	}
	depth := 1
	for pos++; pos < len(m.subject); pos++ {
		m.thread.step(1)
		switch m.subject[pos] {
		case e.closer:
			depth--
			if depth == 0 {
				return pos + 1
			}
		case e.opener:
			depth++
		}
	}
	return noMatch
}

// results returns the captures of the last match, or the whole of it if the pattern has none.
func (m *matcher) results() []lua.LValue {
	if len(m.captured) == 0 {
		return []lua.LValue{m.value(m.whole)}
	}
	values := make([]lua.LValue, len(m.captured))
	for i, capture := range m.captured {
		values[i] = m.value(capture)
	}
	return values
}

func (m *matcher) value(x extent) lua.LValue {
	if x.end == noMatch {
		return lua.LNumber(x.start + 1)
	}
	return m.thread.part(m.subject[x.start:x.end])
}
