package release

// correction is a wrong result of a release that has been put right on purpose.
// The run is compared up to fromLine, and must differ there.
type correction struct {
	fromLine int
	reason   string
}

// corrections are the only differences from a release that are allowed, by RELEASE/SITTING/RUN.
var corrections = map[string]correction{}
