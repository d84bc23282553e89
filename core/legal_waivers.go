package core

import "slices"

// waiverMemo holds what a shared waiver has answered about the move being
// judged, so that its `when` runs once and not once for each rule that it lifts.
type waiverMemo struct {
	asked, waived, faulted CardSet
}

// bindWaivers gives each rule the waivers that lift it. If share is set, those
// that lift several rules get a memo.
func (d *dispatch) bindWaivers(share bool) {
	for _, waiver := range d.waivers {
		lifts := 0
		for _, index := range waiver.Waives {
			if i, ok := slices.BinarySearchFunc(d.all, index, func(b *binding, index int) int { return b.index - index }); ok {
				d.all[i].waivers = append(d.all[i].waivers, waiver)
				lifts++
			}
		}
		if share && lifts > 1 {
			waiver.shared, waiver.memo = true, len(d.sharedWaivers)
			d.sharedWaivers = append(d.sharedWaivers, waiver)
		}
	}
}

// forgetWaivers must be called before each move is put to an action's rules.
func (m *machine) forgetWaivers(d *dispatch) {
	if len(d.sharedWaivers) > 0 {
		m.clearMemos(len(d.sharedWaivers))
	}
}

// clearMemos readies n memos. A hook may ask about other moves while its own is
// being judged, so each depth of asking has its own.
func (m *machine) clearMemos(n int) {
	memos := &m.memos[len(m.asking)]
	*memos = slices.Grow((*memos)[:0], n)[:n]
	clear(*memos)
}

func (m *machine) memoOf(waiver *binding) *waiverMemo { return &m.memos[len(m.asking)][waiver.memo] }

// waiverOf gives the first waiver that lifts a rule for a move, or nil.
func (m *machine) waiverOf(b *binding, move *Move) *binding {
	for _, waiver := range b.waivers {
		if m.waives(waiver, move) {
			return waiver
		}
	}
	return nil
}

// needsWaiver reports whether a move would be refused but for a last resort. Ordinary
// waivers are used first, and then the last resorts in stack order.
func (m *machine) needsWaiver(resort *binding, move *Move) bool {
	liftsFirst := func(other *binding) bool {
		return (!other.LastResort || other.index < resort.index) && m.waives(other, move)
	}
	for _, b := range m.rules.dispatch[move.Action].checks {
		if !slices.Contains(b.waivers, resort) || slices.ContainsFunc(b.waivers, liftsFirst) {
			continue
		}
		refuses := m.holds(b.when, move) && m.holds(b.check, move)
		if refuses || m.err != nil && m.tolerateFault() { // a check that faults rules the move out too
			return true
		}
	}
	return false
}

func (m *machine) waives(waiver *binding, move *Move) bool {
	if !waiver.shared {
		return m.holds(waiver.when, move)
	}
	memo := m.memoOf(waiver)
	if memo.asked.empty() {
		if m.holds(waiver.when, move) {
			memo.waived = cardless
		}
		if m.err == nil {
			memo.asked = cardless
		}
	}
	return !memo.waived.empty()
}

// testSharedWaiver is [machine.testCards] for the `when` of a shared waiver.
func (m *machine) testSharedWaiver(waiver *binding, move *Move, cards CardSet) (waived, faulted CardSet) {
	memo := m.memoOf(waiver)
	if unasked := cards.minus(memo.asked); !unasked.empty() {
		waived, faulted = m.testCards(waiver.when, move, unasked)
		*memo = waiverMemo{memo.asked.or(unasked), memo.waived.or(waived), memo.faulted.or(faulted)}
	}
	return memo.waived.and(cards), memo.faulted.and(cards)
}
