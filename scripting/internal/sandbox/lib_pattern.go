package sandbox

import (
	"strings"

	lua "github.com/yuin/gopher-lua"
)

// searchArgs returns the subject, the pattern and the offset to start from.
func searchArgs(L *lua.LState) (subject, source string, from int) {
	subject, source = stringArg(L, 1), stringArg(L, 2)
	from = fromStart(optionalIntArg(L, 3, 1), subject) - 1
	return subject, source, max(0, min(from, len(subject)))
}

func pushAll(L *lua.LState, values []lua.LValue) int {
	for _, v := range values {
		L.Push(v)
	}
	return len(values)
}

func stringFind(L *lua.LState) int {
	t := threadOf(L)
	subject, source, from := searchArgs(L)
	t.step(len(source) / valuesPerStep)
	if L.ToBool(4) || !strings.ContainsAny(source, "^$*+?.([%-") {
		i := strings.Index(subject[from:], source)
		if i < 0 {
			t.step((len(subject) - from) / valuesPerStep)
			return push(L, lua.LNil)
		}
		t.step(i / valuesPerStep)
		return pushNumber(L, from+i+1) + pushNumber(L, from+i+len(source))
	}

	m := newMatcher(t, subject, source, true)
	if !m.search(from) {
		return push(L, lua.LNil)
	}
	pushed := pushNumber(L, m.whole.start+1) + pushNumber(L, m.whole.end)
	if m.captures > 0 {
		pushed += pushAll(L, m.results())
	}
	return pushed
}

func stringMatch(L *lua.LState) int {
	subject, source, from := searchArgs(L)
	m := newMatcher(threadOf(L), subject, source, true)
	if !m.search(from) {
		return push(L, lua.LNil)
	}
	return pushAll(L, m.results())
}

func stringGmatch(L *lua.LState) int {
	const elementBytes = 48
	m := newMatcher(threadOf(L), stringArg(L, 1), stringArg(L, 2), false)
	m.thread.charge(2*allocSteps, closureBytes+2*tableBytes+cap(m.elements)*elementBytes)

	// The iterator has state. Freeze finds the latch through it, and so stops a
	// hook from advancing an iterator that was made at load.
	from, latch := 0, L.CreateTable(0, 0)
	return push(L, L.NewClosure(func(L *lua.LState) int {
		m.thread = threadOf(L)
		if m.thread.vm.isFrozen(latch) {
			Fail(L, "cannot go on with a gmatch that began when the rules were loaded; %s", declareHint)
		}
		if !m.search(from) {
			return 0
		}
		from = max(m.whole.end, m.whole.start+1)
		return pushAll(L, m.results())
	}, latch))
}

func stringGsub(L *lua.LState) int {
	subject := stringArg(L, 1)
	m := newMatcher(threadOf(L), subject, stringArg(L, 2), true)
	replace, limit := replacer(L, m), optionalIntArg(L, 4, len(subject)+1)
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
	return b.push() + pushNumber(L, count)
}

// replacer returns the function that adds gsub's replacement for the last match.
func replacer(L *lua.LState, m *matcher) func(*builder) {
	switch with := L.Get(3).(type) {
	case *lua.LTable:
		return func(b *builder) { m.substitute(b, L.GetTable(with, m.results()[0])) }
	case *lua.LFunction:
		return func(b *builder) { m.substitute(b, m.thread.callBack(with, m.results()...)) }
	}
	template, ok := m.thread.text(L.Get(3))
	if !ok {
		badArg(L, 3, "a string, a table or a function")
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
