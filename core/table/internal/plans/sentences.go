package plans

import (
	"slices"

	"houserules/core"
	"houserules/core/journal"
)

// KeepReading journals how a line of this step was read as a sentence.
func (f *Files) KeepReading(reading journal.Reading) { f.readings = append(f.readings, reading) }

// SavedReading gives, once, how a line was read when the step that is being
// replayed was made. It finds none for a line that was not taken for a sentence.
func (f *Files) SavedReading(line string) (journal.Reading, bool) {
	i := slices.IndexFunc(f.savedReadings, func(r journal.Reading) bool { return r.Line == line })
	if i < 0 {
		return journal.Reading{}, false
	}
	reading := f.savedReadings[i]
	f.savedReadings = slices.Concat(f.savedReadings[:i], f.savedReadings[i+1:])
	return reading, true
}

// TakeReadings gives this step's readings, for its entry in the journal.
func (f *Files) TakeReadings() []journal.Reading {
	readings := f.readings
	f.readings = nil
	return readings
}

// Vocabulary gives what can be said of the rules of some plans, or nil if the
// language reads no sentences. The files of phrases are not journalled, since a
// save holds what each sentence became.
func (b *Builder) Vocabulary(pair Pair) core.Vocabulary {
	language, ok := b.language.(core.PlainWords)
	if !ok {
		return nil
	}
	rules := b.Rules(pair)
	v, ok := b.vocabularies.Get(rules)
	if !ok {
		v, _ = language.Vocabulary(rules, pair.Plan.Library(b.files.Shared())) // faulty phrases are for check to report
		b.vocabularies.Put(rules, v)
	}
	return v
}
