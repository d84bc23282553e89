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
type message struct {
	Update
	// Seq counts a socket's messages from 1. After a gap, the changes are to a
	// table that the reader does not have.
	Seq   int                        `json:"seq"`
	Table map[string]json.RawMessage `json:"table,omitempty"`
}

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
	m := message{Update: u, Seq: e.seq, Table: map[string]json.RawMessage{}}
	if u.Table != nil && u.Table != e.last {
		for name, value := range changes(e.last, u.Table) {
			encoded, err := json.Marshal(value)
			if err != nil {
				return nil, err
			}
			m.Table[name] = encoded
		}
		e.last = u.Table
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
	for field := range is.Type().Fields() {
		name, value := field.Tag.Get("json"), is.FieldByIndex(field.Index).Interface()
		if name != pilesField && (first || !reflect.DeepEqual(was.FieldByIndex(field.Index).Interface(), value)) {
			changed[name] = value
		}
	}
	if names := pileNames(after.Piles); first || !slices.Equal(names, pileNames(before.Piles)) {
		changed[pileNamesField] = names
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

func changedPiles(before, after []snapshot.Pile) (changed []changedPile) {
	byName := pilesByName(before)
	for i := range after {
		was := byName[after[i].Name]
		if reflect.DeepEqual(&was, &after[i]) {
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
	var m message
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
	for field := range fields.Type().Fields() {
		name := field.Tag.Get("json")
		if value, ok := changed[name]; ok && name != pilesField {
			target := fields.FieldByIndex(field.Index)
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
