package sandbox

import (
	"errors"
	"fmt"
	"slices"
	"strings"
)

const (
	maxPattern  = 1 << 10 // bytes, which also bounds the matcher's recursion
	maxCaptures = 32
)

// pattern is a compiled Lua pattern.
type pattern struct {
	anchored bool
	elements []element
	captures int
}

type elementKind byte

const (
	oneOf         elementKind = iota // a byte of set, repeated as quantifier says
	openCapture                      // (
	closeCapture                     // )
	markPosition                     // ()
	backReference                    // %1
	balanced                         // %bxy
	frontier                         // %f[set]
	endOfSubject                     // $
)

type element struct {
	kind           elementKind
	quantifier     byte // one of *+-?, or 0
	opener, closer byte
	capture        int
	set            byteSet
}

type patternCompiler struct {
	pattern
	rest string
	open []int // the captures not yet closed
}

// compilePattern compiles source. A leading ^ is an ordinary byte unless mayAnchor is set.
func compilePattern(source string, mayAnchor bool) (pattern, error) {
	if len(source) > maxPattern {
		return pattern{}, fmt.Errorf("it is too long (the limit is %s)", byteSize(maxPattern))
	}
	c := patternCompiler{rest: source}
	c.anchored = mayAnchor && c.accept("^")
	c.elements = make([]element, 0, len(c.rest))
	for c.rest != "" {
		e, err := c.element()
		if err != nil {
			return pattern{}, err
		}
		c.elements = append(c.elements, e)
	}
	if len(c.open) > 0 {
		return pattern{}, errors.New("a ( is never closed; write %( for the character itself")
	}
	return c.pattern, nil
}

func (c *patternCompiler) accept(prefix string) (found bool) {
	c.rest, found = strings.CutPrefix(c.rest, prefix)
	return found
}

func (c *patternCompiler) take() byte {
	b := c.rest[0]
	c.rest = c.rest[1:]
	return b
}

func (c *patternCompiler) element() (element, error) {
	switch {
	case c.accept("()"):
		return c.newCapture(markPosition)
	case c.accept("("):
		c.open = append(c.open, c.captures)
		return c.newCapture(openCapture)
	case c.accept(")"):
		if len(c.open) == 0 {
			return element{}, errors.New("a ) closes nothing; write %) for the character itself")
		}
		innermost := c.open[len(c.open)-1]
		c.open = c.open[:len(c.open)-1]
		return element{kind: closeCapture, capture: innermost}, nil
	case c.rest == "$":
		c.take()
		return element{kind: endOfSubject}, nil
	case c.accept("%b"):
		if len(c.rest) < 2 {
			return element{}, errors.New("%b needs two characters after it")
		}
		return element{kind: balanced, opener: c.take(), closer: c.take()}, nil
	case c.accept("%f"):
		if !c.accept("[") {
			return element{}, errors.New("%f needs a [set] after it")
		}
		set, err := c.bracketed()
		return element{kind: frontier, set: set}, err
	case len(c.rest) > 1 && c.rest[0] == '%' && isDigit(c.rest[1]):
		c.take()
		n := int(c.take() - '0')
		if n < 1 || n > c.captures || slices.Contains(c.open, n-1) {
			return element{}, fmt.Errorf("%%%d refers to no finished capture", n)
		}
		return element{kind: backReference, capture: n - 1}, nil
	}
	set, err := c.class()
	e := element{kind: oneOf, set: set}
	if c.rest != "" && strings.IndexByte("*+-?", c.rest[0]) >= 0 {
		e.quantifier = c.take()
	}
	return e, err
}

func (c *patternCompiler) newCapture(kind elementKind) (element, error) {
	c.captures++
	if c.captures > maxCaptures {
		return element{}, fmt.Errorf("it has too many captures (the limit is %d)", maxCaptures)
	}
	return element{kind: kind, capture: c.captures - 1}, nil
}

// class reads a part of the pattern that matches one byte.
func (c *patternCompiler) class() (byteSet, error) {
	switch b := c.take(); {
	case b == '.':
		return byteSet{}.inverse(), nil
	case b == '[':
		return c.bracketed()
	case b != '%':
		return byteRange(b, b), nil
	case c.rest == "":
		return byteSet{}, errors.New("it ends with %; write %% for a percent sign")
	}
	return escapedSet(c.take()), nil
}

// bracketed reads a set after its [.
func (c *patternCompiler) bracketed() (byteSet, error) {
	negated := c.accept("^")
	end := 0
	for ; end < len(c.rest) && (end == 0 || c.rest[end] != ']'); end++ { // a ] that comes first is a member
		if c.rest[end] == '%' {
			end++
		}
	}
	if end >= len(c.rest) {
		return byteSet{}, errors.New("a [ is never closed; write %[ for the character itself")
	}
	members := c.rest[:end]
	c.rest = c.rest[end+1:]

	var set byteSet
	for members != "" {
		switch {
		case members[0] == '%' && len(members) > 1:
			set, members = set.union(escapedSet(members[1])), members[2:]
		case len(members) > 2 && members[1] == '-':
			set, members = set.union(byteRange(members[0], members[2])), members[3:]
		default:
			set, members = set.union(byteRange(members[0], members[0])), members[1:]
		}
	}
	if negated {
		return set.inverse(), nil
	}
	return set, nil
}
