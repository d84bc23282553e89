package core

import (
	"fmt"
	"strings"
)

// Note is something that a rule did. It names only what everyone may see.
type Note struct {
	Rule   string
	At     Place
	Did    string
	Secret bool
	Times  int // how often it did just this in a row
	// Unseen says that nobody saw this happen, so that to tell of it may tell of a hidden card.
	Unseen bool
}

// Trace replays the step that led to an outcome, and tells which rules did what.
func (r *Rules) Trace(o Outcome) []Note {
	if o.attempt.from == nil {
		return nil
	}
	m := r.acquire(o.attempt.from.clone())
	defer m.release()
	m.tracing = true
	m.attempt(o.attempt)
	return m.notes
}

func (m *machine) note(did string) { m.noteAs(did, false) }

func (m *machine) noteAs(did string, unseen bool) {
	if !m.tracing || m.rule == nil {
		return
	}
	id := m.rule.ID()
	if n := len(m.notes); n > 0 && m.notes[n-1].Rule == id && m.notes[n-1].Did == did {
		m.notes[n-1].Times++
		return
	}
	m.notes = append(m.notes, Note{id, m.rule.At, did, m.rule.secret, 1, unseen})
}

func (m *machine) noteWaiver(waiver *binding, move *Move) {
	if !m.tracing {
		return
	}
	var names []string
	for _, i := range waiver.Waives {
		if rule := m.rules.rules[i]; !rule.secret {
			names = append(names, rule.Name)
		}
	}
	unseen := m.readsHidden(waiver, move, NoSeat)
	m.rule = waiver.rule
	m.noteAs("waived "+strings.Join(names, ", "), unseen)
}

func (m *machine) noteCard(card Card, to int) {
	r := m.rules
	from, face := r.Piles[m.state.where[card]], "a card"
	if from.Seen == SeenByAll && m.exposed.Has(card) || m.arrivesFaceUp(card, to) {
		face = r.Cards[card].Face
	}
	staysHidden := from.Name == r.Piles[to].Name && !from.Seen.IsPublic()
	m.noteAs(fmt.Sprintf("moved %s from %s to %s", face, from.Name, r.Piles[to].Name), staysHidden)
}

func (m *machine) noteCell(i int, v Value) {
	r, cell := m.rules, m.rules.cells[i]
	switch {
	case cell.variable == nil:
		m.note(fmt.Sprintf("set %s to %s", cell.key.name, r.Show(v)))
	case cell.variable.Seen == SeenByAll:
		m.note(fmt.Sprintf("set %s to %s", cell.variable.Name, r.showSeen(v, m.exposed)))
	default:
		m.noteAs("set "+cell.variable.Name, true)
	}
}
