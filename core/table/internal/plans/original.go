package plans

import "houserules/core"

type originalKey struct {
	files uint64 // a stackKey
	seats int
}

// Original gives the game of a plan as it is shipped, or as its own file has it.
// It gives nil if that cannot be played: an edited copy may seat more, say.
func (b *Builder) Original(p *Plan) *core.Rules {
	gameAlone := Plan{Game: p.Game, Sources: p.Sources, Aliases: p.Aliases}
	key := originalKey{gameAlone.stackKey(), len(p.Seats)}
	rules, ok := b.originals.Get(key)
	if !ok {
		rules, _ = b.buildOriginal(p) // nil on an error
		b.originals.Put(key, rules)
	}
	return rules
}

func (b *Builder) buildOriginal(p *Plan) (*core.Rules, error) {
	held := p.Sources[p.KeyOf(p.Game)]
	library := func(ref string, from core.Source) (core.Source, error) {
		if shipped, err := b.files.library(core.NameOf(ref), core.Source{Name: core.TypedFile}); err == nil && shipped.Shipped && !shipped.Yields {
			return shipped, nil
		}
		return p.Library(b.files.Shared())(ref, from)
	}
	game, err := library(held.Key(), held)
	if err != nil {
		return nil, err
	}
	spec, err := b.language.Load(core.Stack{Sources: []core.Source{game}, Library: library})
	if err != nil {
		return nil, err
	}
	return core.NewRules(spec, core.Options{Seats: p.seatNames()})
}
