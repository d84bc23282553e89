package plans

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"houserules/core"
)

// Follow says that the file with a key is to be read from path from now on.
func (f *Files) Follow(key, path string) { f.copies[key] = path }

// Paths gives where each user's file that is in force can be read again, by key.
func (f *Files) Paths(spec *core.Spec) map[string]string {
	paths := map[string]string{}
	for _, file := range spec.Files {
		if path := cmp.Or(f.copies[file.Key()], file.Path); path != "" {
			paths[file.Key()] = path
		}
	}
	for _, sheet := range spec.Sheets {
		if sheet.Path != "" {
			paths[sheet.Name] = sheet.Path
		}
	}
	return paths
}

// Reread gives the new text of a file in force.
func (f *Files) Reread(spec *core.Spec, key string) (core.Source, error) {
	return f.fetchNeeded("reload "+key, func() (core.Source, error) {
		if sent := f.reach.Sent; sent != nil {
			source := *sent
			source.Yields = strings.HasPrefix(key, core.ShippedPrefix)
			return source, nil
		}
		source, err := f.library(RefTo(key, f.Paths(spec)[key]), core.Source{})
		source.Name, source.Yields = strings.CutPrefix(key, core.ShippedPrefix)
		return source, err
	})
}

// RereadUnused gives the new text of each user's file that some script once
// used, that none uses now, and that has changed since. A script that starts to
// use it again must not get the old text.
func (b *Builder) RereadUnused(pair Pair) (changed []core.Source) {
	p, spec := pair.Plan, b.Rules(pair).Spec
	for _, key := range slices.Sorted(maps.Keys(p.Sources)) {
		held := p.Sources[key]
		if held.Path == "" || InForce(spec, key) || slices.Contains(p.House, held.Name) {
			continue
		}
		// A game keeps its text while it is away, so that a swap back always works.
		if kind := b.language.Describe(held).Kind; kind == core.GameFile || kind == core.VariantFile {
			continue
		}
		source, err := b.files.fetch("unused "+key, func() (core.Source, error) {
			source, err := b.files.lookUpFile(RefTo(key, held.Path), core.Source{})
			if err != nil || source.Text == held.Text {
				return source, errNotWanted
			}
			return source, nil
		})
		if err == nil {
			held.Text = source.Text
			changed = append(changed, held)
		}
	}
	return changed
}
