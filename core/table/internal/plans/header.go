package plans

import (
	"maps"
	"slices"
	"strings"

	"houserules/core"
	"houserules/core/journal"
	"houserules/core/table/internal/parse"
	"houserules/core/text"
)

// FromHeader gives the plan that a match starts with. If the header has no seats,
// fill gives them once the game is known.
func (b *Builder) FromHeader(h journal.Header, fill func(core.Game) []journal.Seat) (*Plan, error) {
	p := &Plan{
		Typed: h.Typed, Sources: map[string]core.Source{}, Aliases: map[string]string{},
		Settings: map[string]core.Value{}, Switches: map[string]bool{},
	}
	for i, ref := range slices.Concat([]string{h.Game}, h.With) {
		namesake, taken := p.Source(strings.TrimPrefix(core.NameOf(ref), core.ShippedPrefix))
		source, err := b.files.Pin(p, ref, core.Source{})
		if err != nil {
			return nil, err
		}
		if taken && namesake != source {
			return nil, core.Mistakef("Two different files are called %s. Please rename one of them.", source.Name)
		}
		if i == 0 {
			p.Game = source.Name
		} else if !slices.Contains(p.House, source.Name) {
			p.House = append(p.House, source.Name)
		}
	}
	spec, err := b.Load(p)
	if err != nil {
		return nil, err
	}
	p.Seats = h.Seats
	if len(p.Seats) == 0 && fill != nil {
		p.Seats = fill(spec.Game)
	}
	if len(p.Seats) > core.MaxSeats {
		return nil, core.Mistakef("%s is for %s, not %d.", spec.Game.Title, spec.Game.SeatRange(), len(p.Seats))
	}
	for _, assignment := range h.Set {
		name, word, ok := strings.Cut(assignment, "=")
		if !ok {
			return nil, core.Mistakef("A setting is given as NAME=VALUE, not as %q.", text.Line(assignment))
		}
		s, value, err := parse.Setting(spec, p.Seats, strings.TrimSpace(name), strings.TrimSpace(word))
		if err != nil {
			return nil, err
		}
		p.Settings[s.ID()] = value
	}
	for _, id := range slices.Concat(h.On, h.Off) {
		p.Switches[id] = slices.Contains(h.On, id)
	}
	return p, nil
}

// Header gives the header that starts a new match under a plan, but for its seed.
// [Plan.Library] finds the files that it names.
func (b *Builder) Header(p *Plan) journal.Header {
	h := journal.Header{Seats: p.Seats, Host: b.options.Host, HostBot: b.options.HostIsBot, Game: p.Game}
	for _, source := range p.roots()[1:] {
		if source.Name == core.TypedFile {
			h.Typed = source.Text
		} else {
			h.With = append(h.With, source.Key())
		}
	}
	for _, id := range p.Asleep {
		if name, ok := strings.CutPrefix(id, core.TypedFile+"."); ok {
			h.Typed, _ = b.language.Cut(h.Typed, name)
		}
	}
	rules := b.Rules(Known(p))
	for _, id := range slices.Sorted(maps.Keys(rules.Options.Settings)) {
		h.Set = append(h.Set, id+"="+rules.Show(p.Settings[id]))
	}
	for _, id := range slices.Sorted(maps.Keys(p.Switches)) {
		if p.Switches[id] {
			h.On = append(h.On, id)
		} else {
			h.Off = append(h.Off, id)
		}
	}
	return h
}
