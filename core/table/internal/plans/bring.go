package plans

import (
	"strings"

	"houserules/core"
)

// bring gives the file that a script asks for, and keeps it in the plan.
func (f *Files) bring(p *Plan, ref string, from core.Source) (core.Source, error) {
	if file, isSheet := strings.CutPrefix(ref, core.SheetPrefix); isSheet {
		return f.bringSheet(p, file, from)
	}
	if key, wanted := shippedKey(ref, from); wanted {
		if source, ok := f.bringYielding(p, key, ref, from); ok {
			return source, nil
		}
	}
	if source, ok := p.Source(core.NameOf(ref)); ok {
		return source, nil
	}
	return f.Pin(p, ref, from)
}

// shippedKey gives the key that a file has if it yields its name to users'
// files, and reports whether the asker wants that file and not a user's.
func shippedKey(ref string, from core.Source) (key string, wanted bool) {
	name, prefixed := strings.CutPrefix(core.NameOf(ref), core.ShippedPrefix)
	return core.ShippedPrefix + name, prefixed || from.WantsShipped()
}

// bringYielding gives the shipped file for ref, if that is one that yields its
// name. It leaves the name free for a user's file.
func (f *Files) bringYielding(p *Plan, key, ref string, from core.Source) (core.Source, bool) {
	if held, ok := p.Sources[key]; ok {
		return held, true
	}
	if p.Sources[core.NameOf(ref)].Shipped {
		return core.Source{}, false
	}
	source, err := f.fetch(key, func() (core.Source, error) {
		if source, err := f.library(ref, from); err == nil && source.Yields {
			return source, nil
		}
		return core.Source{}, errNotWanted
	})
	if err != nil || !source.Yields {
		return core.Source{}, false
	}
	p.Sources[key] = source
	return source, true
}

// Pin reads the file that ref names into a plan. Only a person's file takes the
// place of one that the plan holds.
func (f *Files) Pin(p *Plan, ref string, from core.Source) (core.Source, error) {
	source, err := f.fetchNeeded(ref, func() (core.Source, error) { return f.lookUpFile(ref, from) })
	if err != nil {
		return source, err
	}
	if source.Name == core.TypedFile {
		return source, core.Mistakef("The name %s is kept for the rules that are typed at the prompt. Please rename the file.", core.TypedFile)
	}
	byScript := from.Name != ""
	if held, ok := p.Sources[source.Key()]; ok && (byScript || source.Yields) {
		source = held
	}
	if !byScript {
		p.Hold(source)
		return source, nil
	}
	p.Sources[source.Key()] = source
	// The plan must load again without the library, however the name was spelled.
	if name := core.NameOf(ref); name != source.Key() {
		p.Aliases[name] = source.Key()
	}
	return source, nil
}
