package core

import (
	"fmt"
	"slices"
	"strings"
)

// Options say who sits at a table and what it has changed.
type Options struct {
	Seats     []string
	Host      string
	HostIsBot bool
	Settings  map[string]Value // by id
	Switches  map[string]bool  // by rule id; true is on
	// Public is what the players believe the rules to be. It is nil if no change is secret.
	Public *Rules
	// Uncached runs every hook every time. It changes nothing but speed.
	Uncached bool
	Legacy   Legacy
}

// Rules are a Spec laid out for one table.
type Rules struct {
	Spec    *Spec
	Options Options
	Cards   []DeckCard // with the fields that the rules give them as a game starts
	Piles   []Pile

	settings       []Value
	publicSettings []Value
	decks          *decks
	publicDecks    *decks
	hasExpiring    bool
	layout
	rules    []*rule
	phases   []phase    // those that are switched on
	dispatch []dispatch // by action
	moves    []ActionID // the actions that can be legal
	// outOfTurn lists the actions that a seat might make when it is not its turn.
	outOfTurn []ActionID

	keptTemplates int
	cacheNodes    int
	recollections []recollection // by seat
	botWork       int
	// spare holds the machines that are not in use.
	spare []*machine
}

// DeckCard is a card at a table.
type DeckCard struct {
	*CardDecl
	Owner         int
	copies        CardSet // the cards that have its face, itself too
	earlierCopies CardSet // those of them that come before it in the deck
}

// Pile is a pile at a table.
type Pile struct {
	*PileDecl
	Name  string // "Ann.hand" for a seat's own
	Owner int
}

// NewRules lays a Spec out for the seats in o.
func NewRules(spec *Spec, o Options) (*Rules, error) {
	game := spec.Game
	if n := len(o.Seats); n < game.MinSeats || n > game.MaxSeats {
		return nil, Mistakef("%s is for %s, not %d.", game.Title, game.SeatRange(), n)
	}
	r := &Rules{Spec: spec, Options: o}
	if err := r.layOut(); err != nil {
		return nil, err
	}
	for _, s := range spec.Settings {
		value, ok := o.Settings[s.ID()]
		if !ok {
			value = s.Defaults[len(o.Seats)]
		}
		r.settings = append(r.settings, value)
	}
	r.publicSettings = slices.Clone(r.settings)
	if o.Public != nil {
		for i, s := range spec.Settings {
			if j := IndexOf(o.Public.Spec.Settings, s.ID()); j >= 0 {
				r.publicSettings[i] = o.Public.settings[j]
			}
		}
	}
	return r, r.bindRules()
}

// SeatRange gives "4 players" or "2 to 5 players".
func (g Game) SeatRange() string {
	switch {
	case g.MaxSeats == 1:
		return "1 player"
	case g.MinSeats == g.MaxSeats:
		return fmt.Sprintf("%d players", g.MaxSeats)
	default:
		return fmt.Sprintf("%d to %d players", g.MinSeats, g.MaxSeats)
	}
}

// Setting gives the value of Spec.Settings[i].
func (r *Rules) Setting(i int) Value { return r.settings[i] }

// IsOn reports whether Spec.Rules[i] is switched on.
func (r *Rules) IsOn(i int) bool { return r.rules[i].on }

// IsSecret reports whether players may not know of Spec.Rules[i].
func (r *Rules) IsSecret(i int) bool { return r.rules[i].secret }

// PileOf gives the pile that Spec.Piles[decl] is for a seat.
func (r *Rules) PileOf(decl, seat int) int {
	if r.Spec.Piles[decl].PerSeat {
		return r.firstPile[decl] + seat
	}
	return r.firstPile[decl]
}

// Hand gives the pile that a seat draws into.
func (r *Rules) Hand(seat int) int { return r.hands[seat] }

// Stock gives the pile that a seat draws from.
func (r *Rules) Stock(seat int) int { return r.stocks[seat] }

// Explain fills the {setting} placeholders of a declaration's text.
func (r *Rules) Explain(text string) string {
	if !strings.Contains(text, "{") {
		return text
	}
	for i, s := range r.Spec.Settings {
		text = strings.ReplaceAll(text, "{"+s.Name+"}", r.Show(r.settings[i]))
	}
	return text
}

// IndexOf finds a declaration by its id, or gives -1.
func IndexOf[T interface{ ID() string }](decls []T, id string) int {
	return slices.IndexFunc(decls, func(d T) bool { return d.ID() == id })
}
