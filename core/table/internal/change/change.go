// Package change describes one change of rules, and reads it from a typed line.
// Package amend makes it.
package change

import (
	"strings"

	"houserules/core"
	"houserules/core/journal"
	"houserules/core/table/internal/parse"
	"houserules/core/table/internal/plans"
)

// The kinds of amendment.
const (
	Set    = "set"
	Unset  = "unset"
	On     = "on"
	Off    = "off"
	Add    = "add"
	Drop   = "drop"
	Reload = "reload"
	Swap   = "swap"
	Rule   = "rule"
)

// FreshFlag makes a swap deal anew.
const FreshFlag = "--fresh"

// FreshSwap gives the line that deals a game anew.
func FreshSwap(game string) string { return Swap + " " + game + " " + FreshFlag }

// Amendment is one change of rules on its way.
type Amendment struct {
	// Change is blank until Typed has been read. For a typed rule, its Text
	// is the script, so that a save does not depend on how lines are read.
	journal.Change
	Typed    string
	Composed core.Composed  // what a typed rule became
	Sentence *core.Sentence // what Typed was read as, if it is in plain words

	Author   string
	Seat     int
	Scripted bool // a rule asked for it
	Secret   bool // the rule that asked for it wants it secret
	Optional bool // it is dropped in silence if it fails, or leaves no legal move
	Reach    plans.Reach
	// Proofread names a file in which a new likely typo refuses the change. It is not saved.
	Proofread string

	MadeSecret bool // by the rules in force, once they have judged it
}

// Requested gives the amendment that a rule has asked for.
func Requested(r core.Request, seats []journal.Seat) *Amendment {
	a := &Amendment{Typed: r.Line, Seat: r.Seat, Scripted: true, Secret: r.Secret, Optional: r.Optional}
	if r.Seat != core.NoSeat {
		a.Author = seats[r.Seat].Name
	}
	return a
}

// Reloading gives the amendment that reads the files with some keys again.
func Reloading(by string, keys []string) *Amendment {
	a := &Amendment{Typed: Reload, Author: by, Reach: plans.Reach{Disk: true}}
	a.Kind, a.Target = Reload, strings.Join(keys, "\n")
	return a
}

// IsSecret reports whether the players are not to be told of it. A swap changes
// the cards in their hands, so it cannot be kept from them.
func (a *Amendment) IsSecret() bool { return (a.Secret || a.MadeSecret) && a.Kind != Swap }

// IsOneLineRule reports whether it is a rule typed in one line, or a sentence's.
// It must not rely on Composed, which a replay lacks.
func (a *Amendment) IsOneLineRule() bool {
	return a.Kind == Rule && (a.Sentence != nil || !strings.HasPrefix(a.Text, parse.FirstWord(a.Typed)))
}

// Proposal gives it as the rules in force see it.
func (a *Amendment) Proposal() core.Proposal {
	words := a.Words()
	p := core.Proposal{Seat: a.Seat, Kind: a.Kind, Target: a.Target, Text: words[:min(len(words), core.MaxWord)]}
	if !a.Scripted {
		p.By = a.Author
	}
	return p
}

// Asker says who looks a file up. Only a person may load a file by its path.
func (a *Amendment) Asker() core.Source {
	if a.Scripted {
		return core.Source{Name: core.TypedFile}
	}
	return core.Source{}
}
