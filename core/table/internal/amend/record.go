package amend

import (
	"maps"

	"houserules/core"
	"houserules/core/table/internal/change"
	"houserules/core/table/internal/history"
	"houserules/core/table/internal/parse"
)

// Count gives the highest [history.Made.Number] so far.
func (am *Amender) Count() int { return am.count }

// record notes in m an amendment that has passed its trial. m still has the old plans.
func (am *Amender) record(m *history.Moment, a *change.Amendment, r revision, tried trial) {
	if am.history.IsLimited() {
		return
	}
	am.count++
	made := &history.Made{
		Number: am.count, Author: a.Author, IsSecret: a.IsSecret(), IsSwap: a.Kind == change.Swap,
		Reverse: reverse(a, am.knownTo(m, a)), Before: m.Public, After: tried.public, Previous: m.Made,
	}
	switch {
	case am.guard.IsCreator(a.Author):
		made.Before, made.After = m.Plan, tried.plan
	case a.IsSecret() && a.Author != "":
		// They cannot name what they have made in secret, since they know only the public rules.
		made.After, made.Reverse = m.Public.Clone(), ""
		made.After.Sources = maps.Clone(tried.plan.Sources) // for the files that the change brings
		maps.Copy(made.After.Sources, m.Public.Sources)
		r.apply(made.After)
	}
	m.Made = made
}

// reverse gives a line that takes an amendment back, or "". before are the rules that it changed.
func reverse(a *change.Amendment, before *core.Rules) string {
	switch a.Kind {
	case change.Add:
		return change.Drop + " " + core.NameOf(a.Target)
	case change.Rule:
		if a.Target != "" {
			return change.Drop + " " + a.Target
		}
	case change.On:
		return change.Off + " " + a.Target
	case change.Off:
		return change.On + " " + a.Target
	case change.Set, change.Unset:
		if s, err := parse.FindSetting(before.Spec, a.Target); err == nil {
			if was := before.Show(before.Setting(core.IndexOf(before.Spec.Settings, s.ID()))); was != "" {
				return change.Set + " " + a.Target + " " + was
			}
		}
	}
	return ""
}
