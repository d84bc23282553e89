package table

import (
	"slices"

	"houserules/core"
	"houserules/core/journal"
	"houserules/core/table/internal/history"
	"houserules/core/table/internal/plans"
)

// Trial is a person's change of rules, ready to be playtested beside the table. It
// holds only rules that its author knows, and nothing of the cards in play.
type Trial struct {
	Author string
	// IsPrivate says that only the author may hear how it went.
	IsPrivate bool

	t    *Table
	made *history.Made
	from *history.Made // the first of the changes that it tests

	// These belong to the goroutine that calls [Trial.Rules].
	builder       *plans.Builder
	before, after *plans.Plan
	knowsAll      bool
}

// Changes gives a mark for [Table.TrialsSince]. It grows with each change of rules.
func (t *Table) Changes() int { return t.amender.Count() }

// TrialsSince gives the people's changes since a mark that are still current.
func (t *Table) TrialsSince(mark int) (trials []*Trial) {
	for made := t.history.Now().Made; made != nil && made.Number > mark; made = made.Previous {
		who := t.Person(made.Author, Access{})
		if made.IsSwap || !slices.Contains(t.People(), made.Author) || who.latestMade() != made {
			continue
		}
		trial := &Trial{
			Author: made.Author, IsPrivate: made.IsSecret || who.IsCreator() && t.guard.AllowsSecrets(t.history.Now()),
			t: t, made: made, from: made, builder: t.builder.Detached(), before: made.Before.Clone(), after: made.After.Clone(), knowsAll: who.IsCreator(),
		}
		for earlier := made.Previous; earlier != nil && earlier.Number > mark; earlier = earlier.Previous {
			trial.reachBackTo(earlier)
		}
		trials = append(trials, trial)
	}
	return trials
}

// TakeOver makes a trial test an earlier change too, if that is its author's own and
// came just before. It is for one whose playtest was cut short.
func (tr *Trial) TakeOver(earlier *Trial) {
	for made := earlier.made; made != earlier.from.Previous; made = made.Previous {
		tr.reachBackTo(made)
	}
}

func (tr *Trial) reachBackTo(earlier *history.Made) {
	if earlier == tr.from.Previous && earlier.Author == tr.Author && earlier.IsSecret == tr.made.IsSecret && !earlier.IsSwap {
		tr.from, tr.before = earlier, earlier.Before.Clone()
	}
}

// IsOfSeveral reports whether it has taken over an earlier change.
func (tr *Trial) IsOfSeveral() bool { return tr.from != tr.made }

// latestMade gives the last change of rules that they were told of, or nil.
func (who Person) latestMade() *history.Made {
	made := who.t.history.Now().Made
	for made != nil && made.IsSecret && made.Author != who.name && !who.IsCreator() {
		made = made.Previous
	}
	return made
}

// IsCurrent reports whether the change stands, and is the last that its author knows
// of. Another's secret change does not count, or a missing warning would tell of it.
func (tr *Trial) IsCurrent() bool { return tr.t.Person(tr.Author, Access{}).latestMade() == tr.made }

// WayBack tells how the author can take back just this change: by an undo, or else by
// a line, which is "" if there is none.
func (tr *Trial) WayBack() (byUndo bool, line string) {
	who := tr.t.Person(tr.Author, Access{})
	if span, err := tr.t.history.ToUndo(); err == nil && who.mayUndoOrRedo("undo") == nil {
		last := span.Moments[len(span.Moments)-1]
		isOnlyChange := last.Made == tr.made && span.Before.Made == tr.made.Previous
		if isOnlyChange && span.Moments[0].Kind == journal.Amend {
			return true, ""
		}
	}
	if !who.MayAmend() {
		return false, ""
	}
	return false, tr.made.Reverse
}

// Rules loads the rules before and after the change. Unlike the other methods, it is
// for another goroutine than the table's.
func (tr *Trial) Rules() (before, after *core.Rules, err error) {
	if before, err = tr.build(tr.before); err != nil {
		return nil, nil, err
	}
	after, err = tr.build(tr.after)
	return before, after, err
}

// build switches off the rules that the author may not know, and the typed rules that
// expire, which count the turns of the game in play.
func (tr *Trial) build(p *plans.Plan) (*core.Rules, error) {
	spec, err := tr.builder.Load(p)
	if err != nil {
		return nil, err
	}
	for _, rule := range spec.Rules {
		if rule.Secret && !tr.knowsAll || rule.File == core.TypedFile && !rule.Expires.Lasts() {
			p.Switches[rule.ID()] = false
		}
	}
	return tr.builder.Build(p, p)
}
