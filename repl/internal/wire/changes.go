package wire

import (
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"slices"

	"houserules/core/snapshot"
)

// message is an update as it is sent. The table holds only the fields of the
// snapshot that have changed, so that a move costs the same however long the
// game has run.
type message[Field any] struct {
	Update
	// Seq counts a socket's messages from 1. After a gap, the changes are to a
	// table that the reader does not have.
	Seq   int              `json:"seq"`
	Table map[string]Field `json:"table,omitempty"`
}

// fieldNames are the JSON names of a snapshot's fields, in order.
var fieldNames = func() (names []string) {
	for field := range reflect.TypeFor[snapshot.Snapshot]().Fields() {
		names = append(names, field.Tag.Get("json"))
	}
	return names
}()

// The fields of a message's table that stand for the snapshot's piles.
const (
	pilesField     = "piles"      // those that have changed
	pileNamesField = "pile_names" // all of them in order, when that changes
)

// changedPile is a pile whose first Keep cards are as they were, and are left out.
type changedPile struct {
	snapshot.Pile
	Keep int `json:"keep,omitempty"`
}

// Encoder writes the updates of one connection. The zero value is ready to use.
type Encoder struct {
	last *snapshot.Snapshot
	seq  int
}

// Seq gives the number of messages so far.
func (e *Encoder) Seq() int { return e.seq }

// Encode gives the message for an update.
func (e *Encoder) Encode(u Update) ([]byte, error) {
	e.seq++
	m := message[any]{Update: u, Seq: e.seq}
	if u.Table != nil && u.Table != e.last {
		m.Table, e.last = changes(e.last, u.Table), u.Table
	}
	return json.Marshal(m)
}

// changes gives the fields that differ, by their JSON names. With no snapshot
// before, it gives them all.
func changes(before, after *snapshot.Snapshot) map[string]any {
	changed, first := map[string]any{}, before == nil
	if first {
		before = &snapshot.Snapshot{}
	}
	was, is := reflect.ValueOf(before).Elem(), reflect.ValueOf(after).Elem()
	for i, name := range fieldNames {
		if value := is.Field(i).Interface(); name != pilesField && (first || !reflect.DeepEqual(was.Field(i).Interface(), value)) {
			changed[name] = value
		}
	}
	sameName := func(a, b snapshot.Pile) bool { return a.Name == b.Name }
	if first || !slices.EqualFunc(before.Piles, after.Piles, sameName) {
		changed[pileNamesField] = pileNames(after.Piles)
	}
	if piles := changedPiles(before.Piles, after.Piles); piles != nil {
		changed[pilesField] = piles
	}
	return changed
}

func pileNames(piles []snapshot.Pile) []string {
	names := make([]string, len(piles))
	for i, pile := range piles {
		names[i] = pile.Name
	}
	return names
}

func pilesByName(piles []snapshot.Pile) map[string]snapshot.Pile {
	byName := make(map[string]snapshot.Pile, len(piles))
	for _, pile := range piles {
		byName[pile.Name] = pile
	}
	return byName
}

// samePile is much quicker than reflection, and runs for each pile of each screen.
func samePile(a, b snapshot.Pile) bool {
	return a.Name == b.Name && a.Owner == b.Owner && a.Count == b.Count && a.Visible == b.Visible &&
		slices.Equal(a.Cards, b.Cards) && slices.Equal(a.Facts, b.Facts) &&
		a.Seen == b.Seen && a.Role == b.Role && a.Label == b.Label && a.Empty == b.Empty &&
		a.Quiet == b.Quiet && a.Spread == b.Spread && a.Aside == b.Aside &&
		a.Layout == b.Layout && a.Slot == b.Slot && a.Columns == b.Columns && a.Passing == b.Passing &&
		slices.EqualFunc(a.Places, b.Places, samePlace)
}

func samePlace(a, b snapshot.Place) bool {
	return a.Face == b.Face && a.Shown == b.Shown && slices.Equal(a.Hints, b.Hints)
}

func changedPiles(before, after []snapshot.Pile) (changed []changedPile) {
	for i := range after {
		var was snapshot.Pile
		if j := slices.IndexFunc(before, func(p snapshot.Pile) bool { return p.Name == after[i].Name }); j >= 0 {
			was = before[j]
		}
		if samePile(was, after[i]) {
			continue
		}
		pile := changedPile{Pile: after[i]}
		for pile.Keep < min(len(was.Cards), len(pile.Cards)) && was.Cards[pile.Keep] == pile.Cards[pile.Keep] {
			pile.Keep++
		}
		pile.Cards = pile.Cards[pile.Keep:]
		changed = append(changed, pile)
	}
	return changed
}

// Decoder reads the updates of one connection. The zero value is ready to use.
type Decoder struct {
	last snapshot.Snapshot
	seq  int
}

// Decode gives the update in a message, with its table made whole.
func (d *Decoder) Decode(data []byte) (Update, error) {
	var m message[json.RawMessage]
	if err := json.Unmarshal(data, &m); err != nil {
		return Update{}, fmt.Errorf("the room sent something that is no update: %w", err)
	}
	if m.Seq != d.seq+1 {
		return Update{}, errors.New("a message from the room was lost on the way")
	}
	table := d.last
	if err := apply(&table, m.Table); err != nil {
		return Update{}, fmt.Errorf("the room sent a table that cannot be read: %w", err)
	}
	d.last, d.seq, m.Update.Table = table, m.Seq, &table
	return m.Update, nil
}

// apply changes a snapshot's fields, and leaves alone whatever they pointed to.
func apply(table *snapshot.Snapshot, changed map[string]json.RawMessage) error {
	fields := reflect.ValueOf(table).Elem()
	for i, name := range fieldNames {
		if value, ok := changed[name]; ok && name != pilesField {
			target := fields.Field(i)
			target.SetZero()
			if err := json.Unmarshal(value, target.Addr().Interface()); err != nil {
				return err
			}
		}
	}
	if table.Rules == nil {
		table.Rules = &snapshot.Rulebook{}
	}
	return applyPiles(table, changed)
}

func applyPiles(table *snapshot.Snapshot, changed map[string]json.RawMessage) error {
	names := pileNames(table.Piles)
	if value, ok := changed[pileNamesField]; ok {
		if err := json.Unmarshal(value, &names); err != nil {
			return err
		}
	}
	var piles []snapshot.Pile
	before, places := pilesByName(table.Piles), map[string]int{}
	for i, name := range names {
		piles, places[name] = append(piles, before[name]), i
	}
	if len(places) != len(names) {
		return errors.New("two piles have one name")
	}
	var updated []changedPile
	if value, ok := changed[pilesField]; ok {
		if err := json.Unmarshal(value, &updated); err != nil {
			return err
		}
	}
	for _, pile := range updated {
		i, isListed := places[pile.Name]
		delete(places, pile.Name) // it changes once in a message
		if !isListed || pile.Keep < 0 || pile.Keep > len(piles[i].Cards) {
			return errors.New("a pile does not follow from the one before")
		}
		pile.Cards = slices.Concat(piles[i].Cards[:pile.Keep], pile.Cards)
		piles[i] = pile.Pile
	}
	table.Piles = piles
	return nil
}
