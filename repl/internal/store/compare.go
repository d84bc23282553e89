package store

import (
	"bytes"
	"cmp"
	"fmt"
	"io"
	"os"
	"reflect"
	"slices"

	"houserules/core/journal"
)

// A relative is another save that starts with the same deal as ours. Saves carry
// no identity, so it may be the same game, a copy, or a game with the same seed.
type relative struct {
	path    string
	entries int // that it has
	shared  int // the entries at its start that ours has too
}

// ahead gives the number of its steps that our save lacks.
func (r relative) ahead() int { return r.entries - r.shared }

// sharedEntries counts the entries that two games have in common, from the start.
func sharedEntries(a, b journal.Journal) (n int) {
	if !reflect.DeepEqual(a.Header, b.Header) {
		return 0
	}
	for n < min(len(a.Entries), len(b.Entries)) {
		x, y := a.Entries[n], b.Entries[n]
		x.Number, y.Number = 0, 0 // blank lines make no difference
		if !reflect.DeepEqual(x, y) {
			break
		}
		n++
	}
	return n
}

// relativesIn lists the saves in a folder that start as j does. Those that share
// the most with it come first, and among those the ones that differ least.
func relativesIn(folder string, j journal.Journal) (relatives []relative) {
	for _, path := range filesIn(folder, extension) {
		if !hasSeed(path, j.Header.Seed) {
			continue
		}
		other, err := journal.ReadFile(path)
		if shared := sharedEntries(j, other); err == nil && shared > 0 {
			relatives = append(relatives, relative{path, len(other.Entries), shared})
		}
	}
	slices.SortFunc(relatives, func(a, b relative) int {
		return cmp.Or(cmp.Compare(b.shared, a.shared), cmp.Compare(a.entries, b.entries), cmp.Compare(b.path, a.path))
	})
	return relatives
}

// hasSeed rules most saves out by their first bytes, since a folder gathers thousands.
func hasSeed(path string, seed uint64) bool {
	file, err := os.Open(path)
	if err != nil {
		return false
	}
	defer file.Close()
	head, _ := io.ReadAll(io.LimitReader(file, 128))
	return bytes.Contains(head, fmt.Appendf(nil, `"seed":"%d"`, seed))
}
