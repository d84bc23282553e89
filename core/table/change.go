package table

import (
	"strings"

	"houserules/core"
	"houserules/core/journal"
	"houserules/core/text"
)

// The kinds of amendment.
const (
	kindSet    = "set"
	kindUnset  = "unset"
	kindOn     = "on"
	kindOff    = "off"
	kindAdd    = "add"
	kindDrop   = "drop"
	kindReload = "reload"
	kindSwap   = "swap"
	kindRule   = "rule"
)

const freshFlag = "--fresh"

var usages = map[string]string{
	kindSet: "set NAME VALUE", kindUnset: "unset NAME", kindOn: "on RULE", kindOff: "off RULE",
	kindAdd: "add RULE", kindDrop: "drop RULE", kindSwap: "swap GAME [--fresh]",
}

// amendment is one change of rules on its way.
type amendment struct {
	// Change is blank until typed has been read. For a typed rule, its Text
	// is the script, so that a save does not depend on how lines are read.
	journal.Change
	typed    string
	composed core.Composed

	author   string
	seat     int
	scripted bool
	secret   bool
	optional bool
	reach    reach
}

func (t *Table) requested(m *moment, r core.Request) *amendment {
	a := &amendment{typed: r.Line, seat: r.Seat, scripted: true, secret: r.Secret, optional: r.Optional}
	if r.Seat != core.NoSeat {
		a.author = m.plan.seats[r.Seat].Name
	}
	return a
}

// isShorthand reports whether it is a rule typed in one line. It must not rely
// on composed, which a replay lacks.
func (a *amendment) isShorthand() bool {
	return a.Kind == kindRule && !strings.HasPrefix(a.Text, newWords(a.typed).peek())
}

func (a *amendment) proposal() core.Proposal {
	p := core.Proposal{Seat: a.seat, Kind: a.Kind, Target: a.Target, Text: a.typed[:min(len(a.typed), core.MaxWord)]}
	if !a.scripted {
		p.By = a.author
	}
	return p
}

// asker says who looks a file up. Only a person may load a file by its path.
func (a *amendment) asker() core.Source {
	if a.scripted {
		return core.Source{Name: core.TypedFile}
	}
	return core.Source{}
}

// parse splits a typed line into kind, target and text.
func (t *Table) parse(a *amendment) error {
	if a.Kind != "" {
		return nil
	}
	if isRule, _ := t.language.Recognize(a.typed); isRule {
		a.Kind = kindRule
		return nil
	}
	in := newWords(a.typed)
	a.Kind = text.Fold(in.take())
	usage, ok := usages[a.Kind]
	if !ok {
		return core.Mistakef("%q does not change a rule. A change starts with forbid, allow, after, set, off, on, add or drop.", text.Line(a.Kind))
	}
	switch a.Target = in.takeAll(); a.Kind {
	case kindSet:
		in = newWords(strings.Replace(a.Target, "=", " ", 1))
		if a.Target = in.take(); sameWord(in.peek(), "to") {
			in.take()
		}
		a.Text = text.Unquote(in.takeAll())
	case kindSwap:
		if i := strings.Index(strings.ToLower(a.Target), freshFlag); i >= 0 {
			a.Target, a.Text = strings.TrimSpace(a.Target[:i]+a.Target[i+len(freshFlag):]), freshFlag
		}
	}
	if a.Target = text.Unquote(a.Target); a.Target == "" || a.Kind == kindSet && a.Text == "" {
		return core.Mistake("Type: " + usage)
	}
	return nil
}
