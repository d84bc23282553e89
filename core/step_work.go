package core

// work is what the rules have spent on one move.
//
// The rules share sharedWork. Once that is used up, each rule may spend ownWork
// more. So many cheap rules fit at one table, while one costly rule is soon
// stopped, and is the one that gets the blame.
type work struct {
	total     int
	byRule    map[*rule]int // what each has spent since the shared part ran out
	exhausted bool
}

// renewOwn gives each rule its own part back, but not the shared one.
func (w *work) renewOwn() {
	w.total = min(w.total, sharedWork)
	clear(w.byRule)
}

// spend charges work to a rule, and stops the step if that passes a limit.
func (m *machine) spend(by *rule, steps int) {
	m.work.total += steps
	if m.work.total > sharedWork {
		m.spendOwn(by, steps)
	}
}

func (m *machine) spendOwn(by *rule, steps int) {
	m.chargeOwn(by, steps)
	if m.work.exhausted && m.err == nil {
		m.failOverworked(m.costliest(by))
	}
}

func (m *machine) failOverworked(by *rule) {
	m.fail(by, "the rules did too much work for one move: the limit is %d steps", sharedWork)
}

// spendOnFault charges a hook that failed, so that running it for one candidate
// after another adds up to a stop. Its own fault stays the step's error.
func (m *machine) spendOnFault(by *rule, steps int) {
	m.work.total += steps + faultWork
	if m.work.total > sharedWork {
		m.chargeOwn(by, steps+faultWork)
	}
}

// chargeOwn counts steps beyond the shared part against one rule.
func (m *machine) chargeOwn(by *rule, steps int) {
	if m.work.byRule == nil {
		m.work.byRule = map[*rule]int{}
	}
	m.work.byRule[by] += steps
	if m.work.byRule[by] > ownWork || m.work.total > m.rules.workLimit() {
		m.work.exhausted = true
	}
}

// workLimit gives the most that all the rules together may spend on one move.
func (r *Rules) workLimit() int {
	if r.Options.Legacy.OneWorkBudget {
		return sharedWork
	}
	return maxWork
}

// costliest gives the rule that has spent the most. Of equals, it gives the last
// in the stack, which is likely to be the newest.
func (m *machine) costliest(current *rule) *rule {
	most := current
	for _, rule := range m.rules.rules {
		if spent := m.work.byRule[rule]; spent > 0 && spent >= m.work.byRule[most] {
			most = rule
		}
	}
	return most
}

// spendOnJudging pays in advance for the cheap hooks that may run on some
// candidates, because the cache answers for those in bulk.
func (m *machine) spendOnJudging(id ActionID, price *price, candidates int) {
	if candidates > MaxCandidates && m.err == nil {
		m.err = m.rules.Spec.Actions[id].tooMany()
	}
	if total := m.work.total + price.total*candidates; total <= sharedWork {
		m.work.total = total
		return
	}
	for _, share := range price.shares {
		steps := share.steps * candidates
		m.work.total += steps
		if m.work.total > sharedWork {
			m.chargeOwn(share.rule, steps)
		}
		if m.work.exhausted {
			m.failOverworked(m.blameForJudging(share.rule))
			return
		}
	}
}

// blameForJudging gives the rule to blame when cheap hooks pass a limit. They
// only do that by being run again and again, so it is whoever keeps asking.
func (m *machine) blameForJudging(current *rule) *rule {
	if n := len(m.asking); n > 0 && m.asking[n-1].rule != nil && !m.rules.Options.Legacy.OneWorkBudget {
		return m.asking[n-1].rule
	}
	return m.costliest(current)
}

// price is what it costs to put one candidate to some rules.
type price struct {
	total  int
	shares []share
}

type share struct {
	rule  *rule
	steps int
}

// priceOf counts each rule once, and each waiver as often as it is run.
func priceOf(rules, sharedWaivers []*binding) (p price) {
	add := func(b *binding, hooks int) {
		p.shares = append(p.shares, share{b.rule, hooks * hookWork})
		p.total += hooks * hookWork
	}
	for _, b := range rules {
		hooks := 1
		for _, waiver := range b.waivers {
			if !waiver.shared {
				hooks++
			}
		}
		add(b, hooks)
	}
	for _, waiver := range sharedWaivers {
		add(waiver, 1)
	}
	return p
}
