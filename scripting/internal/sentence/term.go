package sentence

import (
	"slices"
	"strconv"
	"strings"
)

// term is what some words mean. Wordings that mean the same have equal keys.
type term struct {
	op     string
	args   []*term // any may be nil
	text   string  // of a number, a name or the like
	key    string
	manner manner
	part   *part   // if it is a phrase, whose slots args then follow
	cards  cardSet // if it names cards
}

// manner is how a term was worded. It is no part of its meaning, but tells what the words around it may mean.
type manner string

// Each is an op of wordings.txt too, which marks its argument.
const (
	saidOutright manner = "outright" // of "you": that very word
	saidOfOthers manner = "somebody" // of "you": "someone", "an opponent" or the like
	saidImplied  manner = "implied"  // of "you": it was left out, as in "after playing a 7"
	saidBare     manner = "bare"     // of a play: only its cards were named, as in "7s skip"
	saidExtra    manner = "extra"    // of a count: "2 more"
	saidUntil    manner = "until"    // of a condition
	saidBefore   manner = "before"   // of a trigger
	saidLoosely  manner = "loosely"  // of a period: "for 2 turns", which an effect may last as well as a rule
	saidBecoming manner = "becoming" // of an effect: "reverses are skips"
	saidIfFirst  manner = "if-first" // of a rule: its condition came first
	saidOfNobody manner = "nobody"   // of a rule: it had no subject, as in "and can't draw"
)

func (t *term) was(m manner) bool { return t != nil && t.manner == m }

func (t *term) marked(m manner) *term {
	if t == nil {
		return nil
	}
	worded := *t
	worded.manner = m
	return &worded
}

// The ops of the terms that hold a sentence together. All others are phrases or leaves.
const (
	opAfter   = "after"   // trigger, condition, effects
	opOn      = "on"      // who, act or event
	opForbid  = "forbid"  // who, act, condition
	opAllow   = "allow"   // who, act, condition
	opOnly    = "only"    // who, act, condition
	opMust    = "must"    // who, act
	opAtMost  = "at-most" // who, act, number, span
	opPower   = "power"   // who, deeds
	opNow     = "now"     // effects
	opTimed   = "timed"   // rule, period
	opLimited = "limited" // rule, span
	opRules   = "rules"   // rule, rule...

	opDo    = "do"    // who, deed...
	opThen  = "then"  // effect...
	opBoth  = "both"  // deed...
	opMaybe = "maybe" // deed
	opLift  = "lift"  // effect, said as an order: "skip the next player"

	opIs  = "is"  // who, state
	opNot = "not" // condition
	opAll = "all" // condition, condition
	opAny = "any" // condition, condition

	opYou   = "you"
	opThey  = "they" // until it is known whom that stands for
	opName  = "name"
	opNames = "names" // name, name
	opEach  = "each"  // state

	opChange = "change" // a line such as "set target 50"
)

func leaf(op, text string) *term {
	return &term{op: op, text: text, key: op + ":" + strconv.Quote(text)}
}

func compound(op string, args ...*term) *term {
	keys := make([]string, len(args))
	for i, arg := range args {
		if arg != nil {
			keys[i] = arg.key
		}
	}
	return &term{op: op, args: args, key: op + "(" + strings.Join(keys, ",") + ")"}
}

// Key is the same for all wordings of one meaning.
func (t *term) Key() string { return t.key }

func (t *term) number() int {
	n, _ := strconv.Atoi(t.text)
	return n
}

func (t *term) is(op string) bool { return t != nil && t.op == op }

// has reports whether a term, or any within it, passes a test.
func (t *term) has(test func(*term) bool) bool {
	return t != nil && (test(t) || slices.ContainsFunc(t.args, func(arg *term) bool { return arg.has(test) }))
}

func (t *term) mentions(op string) bool {
	return t.has(func(inner *term) bool { return inner.is(op) })
}

var you = compound(opYou)

func firstOf(terms ...*term) *term {
	if i := slices.IndexFunc(terms, func(t *term) bool { return t != nil }); i >= 0 {
		return terms[i]
	}
	return nil
}

func flatten(op string, terms []*term) (flat []*term) {
	for _, t := range terms {
		if t.is(op) {
			flat = append(flat, t.args...)
		} else if t != nil {
			flat = append(flat, t)
		}
	}
	return flat
}
