package amend

import (
	"errors"
	"fmt"
	"slices"

	"houserules/core"
	"houserules/core/table/internal/change"
	"houserules/core/table/internal/history"
	"houserules/core/table/internal/plans"
)

// tester tries new rules on a position, before they count.
type tester struct {
	language core.Language
	builder  *plans.Builder
}

// trial is a position under new rules that have been seen to work on it.
type trial struct {
	plan, public *plans.Plan
	rules        *core.Rules
	outcome      core.Outcome
	faults       []*core.Fault // if it failed: every new fault that was found
}

// try builds a plan's rules and carries the position over to them.
func (t tester) try(m *history.Moment, next, public *plans.Plan, how core.Handover) (trial, error) {
	if public != next {
		// A public change may depend on a secret one. The rulebook then stays as it was.
		if err := t.builder.Check(public); err != nil {
			public = m.Public
		}
	}
	rules, err := t.builder.Build(next, public)
	if err != nil {
		return trial{}, err
	}
	outcome, err := rules.Adopt(t.builder.Rules(m.Pair), m.Position, how)
	return trial{plan: next, public: public, rules: rules, outcome: outcome}, err
}

// tryAndVerify also runs every check on the new position. If strict, the house
// rules must also be free of likely typos, and survive each legal move.
func (t tester) tryAndVerify(m *history.Moment, next, public *plans.Plan, how core.Handover, strict bool) (trial, error) {
	tried, err := t.try(m, next, public, how)
	if err != nil {
		return trial{}, err
	}
	faults := faultsOf(tried.rules, tried.outcome.Position, strict)
	if len(faults) == 0 {
		return tried, nil
	}
	// A fault that was there before must not block its own repair, or another's.
	before := faultsOf(t.builder.Rules(m.Pair), m.Position, strict)
	for _, fault := range faults {
		if !slices.ContainsFunc(before, sameFault(fault)) {
			tried.faults = append(tried.faults, fault)
		}
	}
	if tried.faults != nil {
		return tried, tried.faults[0]
	}
	return tried, nil
}

// checkColumns refuses a reload that takes a column from a sheet while a script still
// reads it. Trying the position is not enough, since the rule may not run until later.
func (t tester) checkColumns(m *history.Moment, a *change.Amendment, next *plans.Plan) error {
	columns := t.builder.Rules(m.Pair).Spec.Columns
	if a.Kind != change.Reload || len(columns) == 0 {
		return nil
	}
	after, err := t.builder.Load(next)
	if err != nil || after.FindLostField == nil {
		return err
	}
	for _, column := range columns {
		if column.Counts {
			continue
		}
		if fault := after.FindLostField(column.Field); fault != nil {
			fault.Message = fmt.Sprintf("this line needs the column %s, which %s no longer has. Put the heading back, or change the script too", column.Heading, column.File)
			return fault
		}
	}
	return nil
}

// sameFault makes a test for a fault, wherever its line has moved to.
func sameFault(fault *core.Fault) func(*core.Fault) bool {
	return func(f *core.Fault) bool {
		return f.Rule == fault.Rule && f.Message == fault.Message && f.Source == fault.Source
	}
}

// maxTriedMoves bounds the legal moves that new rules are tried on.
const maxTriedMoves = 64

func faultsOf(rules *core.Rules, p core.Position, strict bool) []*core.Fault {
	faults := rules.Verify(p)
	if !strict || len(faults) > 0 {
		return faults
	}
	faults = slices.DeleteFunc(slices.Clone(rules.Spec.Doubts), func(doubt *core.Fault) bool { return doubt.Advice })
	if !houseRulesAct(rules.Spec) {
		return faults
	}
	legal := rules.Choices(p).Legal
	for _, move := range legal[:min(len(legal), maxTriedMoves)] {
		_, err := rules.Play(p, move)
		if fault, ok := errors.AsType[*core.Fault](err); ok {
			return append(faults, fault)
		}
	}
	return faults
}

func houseRulesAct(spec *core.Spec) bool {
	return slices.ContainsFunc(spec.Rules, func(rule core.Rule) bool {
		file, _ := spec.File(rule.Origin)
		return file.Kind == core.HouseFile && (rule.Effect != nil || rule.After != nil)
	})
}
