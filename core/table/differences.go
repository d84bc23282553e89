package table

import (
	"houserules/core"
	"houserules/core/table/internal/diff"
)

// Difference is one way in which a rule or a setting is not as it was.
type Difference struct {
	core.Decl
	How string // "added", "changed", "removed", "off", "on", or "was 10"
}

// Differences compares two sets of rules. It leaves out rules marked secret.
func Differences(before, after *core.Rules) (found []Difference) {
	for _, d := range diff.Between(before, after) {
		found = append(found, Difference(d))
	}
	return found
}
