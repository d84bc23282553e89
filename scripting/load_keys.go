package scripting

import (
	"fmt"
	"math"
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"houserules/core"
	"houserules/core/text"
	"houserules/scripting/internal/sandbox"
	"houserules/scripting/internal/wording"
)

// keys reads the table of a declaration or of a call's options. Its methods give
// a zero value for a bad key and keep the first problem, so a caller reads all
// the keys and then checks once.
type keys struct {
	what   string   // what the table is, for messages: "a rule"
	order  []string // the keys, as written
	values map[string]lua.LValue

	badKey  string
	problem string
}

// readKeys copies a table, so that a script cannot change it afterwards.
func readKeys(what string, table *lua.LTable) *keys {
	k := &keys{what: what, values: map[string]lua.LValue{}}
	for key, value := table.Next(lua.LNil); key != lua.LNil; key, value = table.Next(key) {
		name, ok := key.(lua.LString)
		if !ok {
			k.fail("", "everything in %s needs a name, as in: text = \"...\"", what)
			break
		}
		if len(k.order) == maxKeys {
			k.fail("", "too many keys in %s: the limit is %d", what, maxKeys)
			break
		}
		k.put(string(name), value)
	}
	return k
}

func (k *keys) put(name string, value lua.LValue) {
	if !k.has(name) {
		k.order = append(k.order, name)
	}
	k.values[name] = value
}

func (k *keys) fail(key, format string, args ...any) {
	if k.problem == "" {
		k.badKey, k.problem = key, fmt.Sprintf(format, args...)
	}
}

// raise stops the running script with the problem, if there is one.
func (k *keys) raise(ls *lua.LState) {
	if k.problem != "" {
		sandbox.Fail(ls, "%s", k.problem)
	}
}

// allow fails on any key that is not known.
func (k *keys) allow(known []string) *keys {
	for _, name := range k.order {
		if !slices.Contains(known, name) {
			k.fail(name, "%s has no %q.%s", k.what, name, wording.Hint(name, known))
		}
	}
	return k
}

func (k *keys) has(key string) bool { return k.values[key] != nil }

// isBlank reports whether a key is set to a text with nothing in it.
func (k *keys) isBlank(key string) bool { return isBlank(k.values[key]) }

func isBlank(v lua.LValue) bool {
	s, ok := v.(lua.LString)
	return ok && strings.TrimSpace(string(s)) == ""
}

// wrong fails because a key holds something other than what is wanted.
func (k *keys) wrong(key, want string) {
	k.fail(key, "%s must be %s, not %s", key, want, describe(k.values[key]))
}

func (k *keys) text(key string) string {
	s, ok := k.values[key].(lua.LString)
	if !ok && k.has(key) {
		k.wrong(key, "text in quotes")
	}
	if len(s) > core.MaxWord {
		k.fail(key, "%s is too long: the limit is %d letters", key, core.MaxWord)
		return ""
	}
	return text.Line(string(s))
}

func (k *keys) flag(key string) bool {
	b, ok := k.values[key].(lua.LBool)
	if !ok && k.has(key) {
		k.wrong(key, "true or false")
	}
	return bool(b)
}

func (k *keys) number(key string, otherwise int) int {
	if !k.has(key) {
		return otherwise
	}
	n, ok := wholeNumber(k.values[key])
	if !ok {
		k.wrong(key, "a whole number")
	}
	return n
}

// function gives nil for a key that is missing, or that `replace` set to false.
func (k *keys) function(key string) *lua.LFunction {
	fn, ok := k.values[key].(*lua.LFunction)
	if !ok && k.has(key) && k.values[key] != lua.LFalse {
		k.wrong(key, "a function, as in: "+key+" = function(g, move) ... end")
	}
	return fn
}

// words reads one word, or a list of them.
func (k *keys) words(key string) []string {
	if !k.has(key) {
		return nil
	}
	var words []string
	for _, item := range listOrOne(k.values[key]) {
		word, ok := item.(lua.LString)
		if !ok || len(word) > core.MaxWord {
			k.wrong(key, `a word in quotes, or a list such as { "one", "two" }`)
			return nil
		}
		words = append(words, text.Line(string(word)))
	}
	return words
}

// choice reads a word that must be one of options. The first is the default.
func choice[T any](k *keys, key string, options []option[T]) T {
	word := k.text(key)
	var known []string
	for _, o := range options {
		if o.word == word {
			return o.value
		}
		known = append(known, o.word)
	}
	if k.has(key) {
		k.fail(key, `%s must be "%s".%s`, key, strings.Join(known, `" or "`), text.DidYouMean(word, known))
	}
	return options[0].value
}

// option is a word that a key may be set to, and what it stands for.
type option[T any] struct {
	word  string
	value T
}

// constant converts what a declaration can hold: a whole number, a text or a boolean.
func (k *keys) constant(key string, v lua.LValue) core.Value {
	if v == nil {
		return core.Value{}
	}
	value, ok := plainValue(v)
	if !ok {
		k.fail(key, "%s must be a whole number, a short text, true or false, not %s", key, describe(v))
	}
	return value
}

// plainValue converts nil, a boolean, a short text or a whole number.
func plainValue(v lua.LValue) (core.Value, bool) {
	switch v := v.(type) {
	case *lua.LNilType:
		return core.Value{}, true
	case lua.LBool:
		return core.Bool(bool(v)), true
	case lua.LString:
		return core.Word(text.Line(string(v))), len(v) <= core.MaxWord
	default:
		n, ok := wholeNumber(v)
		return core.Number(n), ok
	}
}

func wholeNumber(v lua.LValue) (int, bool) {
	n, ok := v.(lua.LNumber)
	f := float64(n)
	if !ok || f != math.Trunc(f) || math.Abs(f) > core.MaxNumber {
		return 0, false
	}
	return int(n), true
}

// listOrOne gives the items of a list, or else the value alone.
func listOrOne(v lua.LValue) []lua.LValue {
	table, ok := v.(*lua.LTable)
	if !ok {
		return []lua.LValue{v}
	}
	items := make([]lua.LValue, table.Len())
	for i := range items {
		items[i] = table.RawGetInt(i + 1)
	}
	return items
}

// describe names a Lua value in a message.
func describe(v lua.LValue) string {
	switch v := v.(type) {
	case nil, *lua.LNilType:
		return "nil"
	case lua.LString:
		if len(v) > 40 {
			return "a long text"
		}
		return fmt.Sprintf("the text %q", string(v))
	case *lua.LTable:
		return "a table"
	case *lua.LFunction:
		return "a function"
	case *lua.LUserData:
		if o, ok := v.Value.(*object); ok {
			return o.class.What
		}
		if p, ok := v.Value.(*proxy); ok {
			return p.String()
		}
		return "a type of argument"
	default:
		return sandbox.ToString(v)
	}
}
