package core

import (
	"context"

	"houserules/core/internal/stable"
)

// View is a position as one seat may see it. Everything but a rule looks at the
// cards through one.
type View struct {
	rules    *Rules
	position Position
	seat     int
	open     bool
	ctx      context.Context // nil if nothing can interrupt its work
}

// View gives what a seat may see. NoSeat sees only what is public.
func (r *Rules) View(p Position, seat int) View { return View{rules: r, position: p, seat: seat} }

// Opened gives the view with every card face up.
func (v View) Opened() View {
	v.open = true
	return v
}

// WithContext gives the view for work that may be interrupted, such as a bot's
// thinking. Once ctx is done, that work stops soon with its error.
func (v View) WithContext(ctx context.Context) View {
	v.ctx = ctx
	return v
}

// Context gives the context that interrupts work on the view.
func (v View) Context() context.Context {
	if v.ctx == nil {
		return context.Background()
	}
	return v.ctx
}

// Rules gives the rules in force.
func (v View) Rules() *Rules { return v.rules }

// Seat gives whose view it is.
func (v View) Seat() int { return v.seat }

// Question gives the seat's own open question. If it has none, it gives the first
// that the position waits on, or nil.
func (v View) Question() *Question { return v.position.questionSeenBy(v.seat).Question }

// Clockwise reports the direction of play.
func (v View) Clockwise() bool { return v.position.state.cells[cellDirection].Int() > 0 }

// Fact is a variable as it is shown.
type Fact struct {
	Label, Value string
	Seat         int // whose it is, or NoSeat
}

// Facts gives the labelled variables of the table and of the seats.
func (v View) Facts() []Fact {
	return v.facts(func(c *cell) bool { return c.key.pile == "" && c.key.card == 0 })
}

func (v View) facts(wanted func(*cell) bool) (facts []Fact) {
	r := v.rules
	for i, value := range v.position.state.cells {
		c := &r.cells[i]
		labelled := c.variable != nil && c.variable.Label != ""
		if !labelled || !value.Truth() || !wanted(c) || !r.seesCell(v.seat, i) {
			continue
		}
		fact := Fact{c.variable.Label, r.Show(r.redactPile(value)), NoSeat}
		if public := r.Options.Public; public != nil {
			known := IndexOf(public.Spec.Vars, c.variable.ID())
			if known < 0 {
				continue
			}
			fact.Label = public.Spec.Vars[known].Label
		}
		if c.variable.Scope.hasSeat() {
			fact.Seat = c.key.seat
		}
		facts = append(facts, fact)
	}
	return facts
}

// AsidePile is a pile that a change of rules has set aside.
type AsidePile struct {
	Name  string
	Count int
	Faces []string // in an opened view only
}

// Aside gives the piles that are set aside.
func (v View) Aside() (piles []AsidePile) {
	if v.position.state.aside == nil {
		return nil
	}
	for _, pile := range v.position.state.aside.piles {
		aside := AsidePile{Name: pile.name, Count: len(pile.cards)}
		for _, card := range pile.cards {
			if card.number < gameCards(v.rules.Cards) {
				card.face = v.rules.Cards[card.number].Face
			}
			if v.open {
				aside.Faces = append(aside.Faces, card.face)
			}
		}
		piles = append(piles, aside)
	}
	return piles
}

// Status gives the game's own lines for the table display. They read the public
// settings, so that they cannot reveal a secret one.
func (v View) Status() (lines []string, faults []*Fault) {
	for _, status := range v.rules.Spec.Statuses {
		if v.rules.isSecretDecl(status.Decl) {
			continue
		}
		err := v.runReadOnly(nil, func(c *Call) error {
			c.public = true
			reply, err := status.Show(c)
			if reply.Text != "" {
				lines = append(lines, reply.Text)
			}
			return err
		})
		// A line about the viewer's own seat has nothing to say to an onlooker.
		if fault := asFault(err, status.Decl); fault != nil && v.seat != NoSeat {
			faults = append(faults, fault)
		}
	}
	return lines, faults
}

// Inspect runs a script that can read what the view shows, and write nothing.
func (v View) Inspect(script func(*Call) error) error {
	random := v.Random()
	return v.runReadOnly(&random, script)
}

func (v View) runReadOnly(random *Random, script func(*Call) error) error {
	m := v.rules.acquire(v.position.state)
	defer m.release()
	m.ctx = v.ctx
	c := &Call{m: m, move: &Move{Action: OnSettle, Seat: v.seat}, viewer: v.seat, random: random}
	if v.open {
		c.viewer = allSeeing
	}
	return script(c)
}

// Random gives a generator for the seat's next decision. It depends only on
// the seed and on how far the game has got, and is never the game's own.
func (v View) Random() Random {
	return decisionRandom(v.position.state, v.seat, v.position.questionSeenBy(v.seat).number)
}

func decisionRandom(s *State, seat, answers int) Random {
	return Random{stable.Mix(s.seed) ^ stable.Mix(uint64(s.moves)<<20|uint64(answers)<<8|uint64(seat+2))}
}
