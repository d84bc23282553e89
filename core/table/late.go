package table

import (
	"fmt"
	"slices"

	"houserules/core"
	"houserules/core/table/internal/change"
	"houserules/core/table/internal/parse"
	"houserules/core/table/internal/plans"
)

// Late says what a change of rules came too late for. The zero value is a
// change that came in time.
type Late struct {
	SetUp bool // it would have mattered as the game was set up
	Deal  bool // it would have mattered at this deal
	// Again is the line that deals again and keeps the change. It is "" once
	// a person has moved.
	Again string
}

// Late judges the changes of rules that they know of, among those made since
// a mark in their feed.
func (who Person) Late(mark int) Late {
	t, now, from := who.t, who.t.history.Now(), who.t.feed.StepAt(mark)
	if from < 1 || from >= t.history.Len() || now.Position.Result() != nil {
		return Late{}
	}
	// A change that was made before this round's deal came in time.
	for t.history.Moments()[from].Position.Round() != now.Position.Round() {
		from++
	}
	then := t.history.Moments()[from-1]
	if then.Plan == now.Plan && len(then.Queued) >= len(now.Queued) {
		return Late{}
	}
	before, after := who.knownPlan(then), who.knownPlan(now)
	if before == after && t.history.IsDealing() && !who.RulesMayBeSecret() {
		before, after = t.amender.WithQueued(then), t.amender.WithQueued(now)
	}
	waitedForSwap := slices.ContainsFunc(then.Queued, func(a *change.Amendment) bool { return a.Kind == change.Swap })
	if before == after || before.Game != after.Game || waitedForSwap {
		return Late{}
	}
	late := who.compareDeals(t.builder.Rules(plans.Known(before)), t.builder.Rules(plans.Known(after)))
	switch {
	case late == Late{} || t.history.PersonHasMoved():
	case t.guard.AllowsSecrets(now) || !who.access.SharedKeyboard:
		// A new game would lose the secrets, and in a room it is for the host to start.
		late.Again = change.FreshSwap(after.Game)
	default:
		late.Again = "new"
	}
	return late
}

// compareDeals tells whether two sets of rules set a game up, or deal a round,
// in different ways. A changed rule may say so itself. A setting or a helper
// function cannot, so both sets also deal a few times, on other cards than the
// real ones.
func (who Person) compareDeals(before, after *core.Rules) Late {
	if joinsInPlay(before, after) {
		return Late{}
	}
	differ := func(event core.ActionID, try func(*core.Rules) string) bool {
		old, changed := who.rulesOn(event, before), who.rulesOn(event, after)
		if old == nil || changed == nil {
			return false
		}
		sameDeck := slices.Equal(parse.DeckFaces(before), parse.DeckFaces(after)) // another deck shuffles differently
		sameScripts := slices.Equal(who.scriptsOnlyOn(event, before), who.scriptsOnlyOn(event, after))
		return !sameScripts || (sameDeck && try(old) != try(changed))
	}
	return Late{SetUp: differ(core.OnSetup, trySetUps), Deal: differ(core.OnRoundStart, who.tryDeals)}
}

// joinsInPlay reports whether a new file has a rule for joining a game under way,
// or a new typed rule does at once what it does at a deal.
func joinsInPlay(before, after *core.Rules) bool {
	return slices.ContainsFunc(after.Spec.Rules, func(rule core.Rule) bool {
		_, wasThere := before.Spec.File(rule.File)
		isNew := core.IndexOf(before.Spec.Rules, rule.ID()) < 0
		catchesUp := isNew && rule.File == core.TypedFile && slices.Contains(rule.On, core.OnRoundStart) && slices.Contains(rule.On, core.OnSettle)
		return (catchesUp || !wasThere && slices.Contains(rule.On, core.OnAdopt)) && (rule.Effect != nil || rule.After != nil)
	})
}

// scriptsOnlyOn gives the text of the rules in force that are on an event, and
// on nothing that comes up in play.
func (who Person) scriptsOnlyOn(event core.ActionID, r *core.Rules) (scripts []string) {
	inPlay := func(id core.ActionID) bool {
		return id != core.OnSetup && id != core.OnRoundStart && id != core.OnAdopt
	}
	for i, rule := range r.Spec.Rules {
		onlyOnEvent := slices.Contains(rule.On, event) && !slices.ContainsFunc(rule.On, inPlay)
		isKnown := !rule.Secret || !who.RulesMayBeSecret()
		if onlyOnEvent && r.IsOn(i) && isKnown {
			scripts = append(scripts, rule.Source)
		}
	}
	slices.Sort(scripts)
	return scripts
}

// rulesOn gives a copy of some rules that heeds only one built-in event, and
// the scripts' own events. Any proposal makes the copy deal the round again.
func (who Person) rulesOn(event core.ActionID, r *core.Rules) *core.Rules {
	spec, redactSecrets := *r.Spec, who.RulesMayBeSecret()
	spec.Rules = slices.Clone(spec.Rules)
	for i := range spec.Rules {
		rule := &spec.Rules[i]
		rule.On = slices.DeleteFunc(slices.Clone(rule.On), func(id core.ActionID) bool {
			isScriptsOwn := id >= core.FirstDeclared && spec.Actions[id].Event
			isHeeded := id == event || isScriptsOwn
			return !isHeeded || (rule.Secret && redactSecrets)
		})
	}
	redeal := func(c *core.Call) (core.Reply, error) {
		c.Redeal()
		return core.Reply{}, nil
	}
	spec.Rules = append(spec.Rules, core.Rule{On: []core.ActionID{core.OnAmend}, Effect: redeal})
	options := r.Options
	options.Public, options.Uncached = nil, true
	narrowed, _ := core.NewRules(&spec, options) // nil if it fails, and then there is nothing to compare
	return narrowed
}

// trialDeals is how often each set of rules deals. A setting may matter only
// for some cards.
const trialDeals = 4

func trySetUps(r *core.Rules) (story string) {
	for seed := range uint64(trialDeals) {
		outcome, err := r.Start(seed, nil)
		told, _ := playOut(r, outcome, err)
		story += told
	}
	return story
}

// tryDeals deals the present round again, since a later round's deal may be unlike the first.
func (who Person) tryDeals(r *core.Rules) (story string) {
	carried, err := r.Adopt(who.rulesOn(core.OnRoundStart, who.t.Rules()), who.t.Position(), core.Amended)
	if err != nil {
		return ""
	}
	position := &carried.Position
	for n := 0; n < trialDeals && position != nil; n++ {
		outcome, err := r.Propose(*position, core.Proposal{Seat: core.NoSeat})
		var told string
		told, position = playOut(r, outcome, err)
		story += told
	}
	return story
}

// playOut gives the first answer to each of a step's questions. It sums up all
// that happened, and gives the position at the end, or nil if the step failed.
func playOut(r *core.Rules, outcome core.Outcome, err error) (story string, end *core.Position) {
	for err == nil {
		story += fmt.Sprintln(r.Hash(outcome.Position), outcome.Events)
		if outcome.Position.Question() == nil {
			return story, &outcome.Position
		}
		answers := r.Choices(outcome.Position).Legal
		if len(answers) == 0 {
			break
		}
		outcome, err = r.Play(outcome.Position, answers[0])
	}
	return story + "failed", nil
}
