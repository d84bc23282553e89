package sandbox

import (
	"strings"

	lua "github.com/yuin/gopher-lua"
)

// searchArgs returns the subject, the pattern and the offset to start from.
func searchArgs(ls *lua.LState) (subject, source string, from int) {
	subject, source = stringArg(ls, 1), stringArg(ls, 2)
	from = fromStart(optionalIntArg(ls, 3, 1), subject) - 1
	return subject, source, max(0, min(from, len(subject)))
}

func pushAll(ls *lua.LState, values []lua.LValue) int {
	for _, v := range values {
		ls.Push(v)
	}
	return len(values)
}

func stringFind(ls *lua.LState) int {
	t := threadOf(ls)
	subject, source, from := searchArgs(ls)
	t.step(len(source) / valuesPerStep)
	if ls.ToBool(4) || !strings.ContainsAny(source, "^$*+?.([%-") {
		i := strings.Index(subject[from:], source)
		if i < 0 {
			t.step((len(subject) - from) / valuesPerStep)
			return push(ls, lua.LNil)
		}
		t.step(i / valuesPerStep)
		return pushNumber(ls, from+i+1) + pushNumber(ls, from+i+len(source))
	}

	m := newMatcher(t, subject, source, true)
	if !m.search(from) {
		return push(ls, lua.LNil)
	}
	pushed := pushNumber(ls, m.whole.start+1) + pushNumber(ls, m.whole.end)
	if m.captures > 0 {
		pushed += pushAll(ls, m.results())
	}
	return pushed
}

func stringMatch(ls *lua.LState) int {
	subject, source, from := searchArgs(ls)
	m := newMatcher(threadOf(ls), subject, source, true)
	if !m.search(from) {
		return push(ls, lua.LNil)
	}
	return pushAll(ls, m.results())
}

func stringGmatch(ls *lua.LState) int {
	const elementBytes = 48
	m := newMatcher(threadOf(ls), stringArg(ls, 1), stringArg(ls, 2), false)
	m.thread.charge(2*allocSteps, closureBytes+2*tableBytes+cap(m.elements)*elementBytes)

	// An iterator remembers its place, so a hook must not advance one that was made
	// at load. It holds a marker table, which is frozen if the iterator is that old.
	from, marker := 0, ls.CreateTable(0, 0)
	return push(ls, ls.NewClosure(func(ls *lua.LState) int {
		m.thread = threadOf(ls)
		if m.thread.vm.isFrozen(marker) {
			Fail(ls, "cannot go on with a gmatch that began when the rules were loaded; %s", declareHint)
		}
		if !m.search(from) {
			return 0
		}
		from = max(m.whole.end, m.whole.start+1)
		return pushAll(ls, m.results())
	}, marker))
}

func stringGsub(ls *lua.LState) int {
	subject := stringArg(ls, 1)
	m := newMatcher(threadOf(ls), subject, stringArg(ls, 2), true)
	replace, limit := replacer(ls, m), optionalIntArg(ls, 4, len(subject)+1)
	if m.anchored {
		limit = min(limit, 1)
	}

	b := &builder{thread: m.thread}
	count, copied := 0, 0
	for from := 0; count < limit && m.search(from); count++ {
		b.add(subject[copied:m.whole.start])
		replace(b)
		copied, from = m.whole.end, max(m.whole.end, m.whole.start+1)
	}
	b.add(subject[copied:])
	return b.push() + pushNumber(ls, count)
}

// replacer returns the function that adds gsub's replacement for the last match.
func replacer(ls *lua.LState, m *matcher) func(*builder) {
	switch with := ls.Get(3).(type) {
	case *lua.LTable:
		return func(b *builder) { m.substitute(b, ls.GetTable(with, m.results()[0])) }
	case *lua.LFunction:
		return func(b *builder) { m.substitute(b, m.thread.callBack(with, m.results()...)) }
	}
	template, ok := m.thread.text(ls.Get(3))
	if !ok {
		badArg(ls, 3, "a string, a table or a function")
	}
	return func(b *builder) { m.expand(b, template) }
}

// substitute adds value, or keeps the match if that is nil or false.
func (m *matcher) substitute(b *builder, value lua.LValue) {
	if lua.LVIsFalse(value) {
		value = m.value(m.whole)
	}
	s, ok := m.thread.text(value)
	if !ok {
		Fail(m.thread.state, "gsub cannot replace text with %s", kindOf(value))
	}
	b.add(s)
}

// expand adds template, with %0 to %9 filled in.
func (m *matcher) expand(b *builder, template string) {
	for {
		literal, rest, found := strings.Cut(template, "%")
		b.add(literal)
		switch {
		case !found:
			return
		case rest == "":
			Fail(m.thread.state, "the replacement ends with %%; write %%%% for a percent sign")
		case !isDigit(rest[0]):
			b.add(rest[:1])
		case rest[0] == '0' || rest[0] == '1' && m.captures == 0:
			m.substitute(b, m.value(m.whole))
		case int(rest[0]-'0') <= m.captures:
			m.substitute(b, m.value(m.captured[rest[0]-'1']))
		default:
			Fail(m.thread.state, "the replacement uses %%%c, but the pattern has no such capture", rest[0])
		}
		template = rest[1:]
	}
}
