package core

import "slices"

// rule is a Rule at one table.
type rule struct {
	*Rule
	index  int
	on     bool
	secret bool
	phase  *phase // if it is a phase's rule
}

// binding is a rule on one action. Each binding caches its own hooks, because
// the same word may be another argument of another action.
type binding struct {
	*rule
	when, check, effect, after *hook
	waivers                    []*binding // the rules that lift this one

	shared bool // it is a waiver that lifts several rules
	memo   int  // its index among the shared waivers
}

// dispatch holds what the engine needs to judge and carry out one action.
type dispatch struct {
	all           []*binding // in stack order, like the three lists below
	checks        []*binding // the rules that may refuse it, but with the phases first
	acts          []*binding // the rules that do something when it happens
	waivers       []*binding // the rules that lift others
	sharedWaivers []*binding // the waivers that lift several rules

	checkPrice  price  // of judging one candidate
	verifyPrice price  // of trying every rule on one candidate
	untold      argSet // the arguments that the other seats are not told

	// cardArg is the argument that takes one card, or -1. Checks judge it for a
	// whole hand at once.
	cardArg int
	// templates holds, for each seat, every way to fill the other arguments. It
	// is nil if those depend on the cards, or are too many to keep.
	templates  [][]Move
	takesCards bool // that may lie face down
	fromHidden bool // some of those may be hidden, though no card is face down
	isBare     bool // it has no arguments, and the game has no phases
	takesSeat  bool // so the kept templates hold only while no seat is out
	// depends holds the script of each argument that has one. It is nil if none has.
	depends []*hook
}

// bindRules works out which rules are on, and sorts them by the actions that they are about.
func (r *Rules) bindRules() error {
	for i := range r.Spec.Rules {
		decl := &r.Spec.Rules[i]
		on, switched := r.Options.Switches[decl.ID()]
		if !switched {
			on = !decl.Off
		}
		r.rules = append(r.rules, &rule{Rule: decl, index: i, on: on, secret: decl.Secret || r.isSecretDecl(decl.Decl)})
		r.hasExpiring = r.hasExpiring || !decl.Expires.Lasts()
	}
	r.markSecretSwitches()
	r.bindPhases()
	if err := r.layOutDecks(); err != nil {
		return err
	}
	r.dispatch = make([]dispatch, len(r.Spec.Actions))
	for i, action := range r.Spec.Actions {
		r.bindParams(&r.dispatch[i], &action)
	}
	for _, rule := range r.rules {
		for _, id := range rule.On {
			if rule.on {
				r.dispatch[id].bind(rule)
			}
		}
	}
	for i := range r.dispatch {
		id, d := ActionID(i), &r.dispatch[i]
		d.bindWaivers(!r.Options.Legacy.OneWorkBudget)
		d.checkPrice, d.verifyPrice = priceOf(d.checks, d.sharedWaivers), priceOf(d.all, d.sharedWaivers)
		d.untold = r.Spec.Actions[id].untoldArgs()
		action := &r.Spec.Actions[id]
		if action.Event {
			continue
		}
		if err := r.keepTemplates(id); err != nil {
			return err
		}
		d.isBare = len(action.Params) == 0 && d.templates != nil && len(r.phases) == 0
		if action.IsMove() {
			r.moves = append(r.moves, id)
			if !slices.ContainsFunc(d.checks, (*binding).isPlainTurnRule) {
				r.outOfTurn = append(r.outOfTurn, id)
			}
		}
	}
	return nil
}

func (r *Rules) bindPhases() {
	for i := range r.Spec.Phases {
		if declared := &r.Spec.Phases[i]; r.rules[declared.Rule].on {
			r.phases = append(r.phases, phase{declared, Word(declared.Name)})
		}
	}
	for i := range r.phases {
		r.rules[r.phases[i].Rule].phase = &r.phases[i]
	}
}

func (r *Rules) bindParams(d *dispatch, action *Action) {
	d.cardArg = slices.IndexFunc(action.Params, func(p Param) bool { return p.Kind == OneCard && !action.Event })
	for i, p := range action.Params {
		d.takesCards = d.takesCards || p.Kind.takesCards() && !p.FaceUp
		d.fromHidden = d.fromHidden || r.mayHide(r.undealt, &p)
		d.takesSeat = d.takesSeat || p.Kind == OneSeat
		if p.Depends == nil {
			continue
		}
		if d.depends == nil {
			d.depends, d.cardArg = make([]*hook, len(action.Params)), -1
		}
		// The action stands in for a rule, to take the blame for a fault.
		d.depends[i] = &hook{rule: &rule{Rule: &Rule{Decl: action.Decl}, secret: r.isSecretDecl(action.Decl)}, run: p.Depends, cardArg: -1}
	}
}

func (d *dispatch) bind(r *rule) {
	cached := func(run Hook, writes bool) *hook {
		if run == nil {
			return nil
		}
		return &hook{rule: r, run: run, writes: writes, cardArg: d.cardArg}
	}
	when := r.When
	if r.Expires.IsTimed() {
		when = r.timedWhen()
	}
	b := &binding{
		rule: r,
		when: cached(when, false), check: cached(r.Check, false),
		effect: cached(r.Effect, true), after: cached(r.After, true),
	}
	d.all = append(d.all, b)
	if r.phase != nil {
		d.checks = slices.Insert(d.checks, 0, b)
	} else if b.check != nil {
		d.checks = append(d.checks, b)
	}
	if b.effect != nil || b.after != nil || r.Conceals {
		d.acts = append(d.acts, b)
	}
	if len(r.Waives) > 0 {
		d.waivers = append(d.waivers, b)
	}
}

// isPlainTurnRule reports whether this is the [TurnRule] as it was declared: not
// replaced, always applying, and waived by nothing but a phase.
func (b *binding) isPlainTurnRule() bool {
	isWaived := slices.ContainsFunc(b.waivers, func(waiver *binding) bool { return waiver.phase == nil })
	return b.Name == TurnRule && b.Origin == b.File && b.when == nil && !isWaived
}

func (b *binding) alwaysApplies() bool { return b.when == nil && len(b.waivers) == 0 }

// neverApplies reports whether the rule's first waiver lifts it for every move.
func (b *binding) neverApplies() bool { return len(b.waivers) > 0 && b.waivers[0].when == nil }

// keepTemplates lists an action's templates once and for all, if they do not depend on the cards.
func (r *Rules) keepTemplates(id ActionID) error {
	d, params := &r.dispatch[id], r.Spec.Actions[id].Params
	for i, p := range params {
		comesAndGoes := p.Kind == OnePile && slices.ContainsFunc(p.From, func(decl int) bool { return r.Spec.Piles[decl].AsNeeded })
		if i != d.cardArg && p.Kind.takesCards() || p.Depends != nil || comesAndGoes {
			return nil
		}
	}
	m := &machine{rules: r, state: r.undealt}
	for seat := range r.Options.Seats {
		templates, complete := m.templates(nil, id, seat)
		if !complete {
			return r.Spec.Actions[id].tooMany()
		}
		// Beyond a point, working them out each time is better than keeping them.
		r.keptTemplates += len(templates)
		if r.keptTemplates > MaxCandidates {
			d.templates = nil
			break
		}
		d.templates = append(d.templates, templates)
	}
	return nil
}
