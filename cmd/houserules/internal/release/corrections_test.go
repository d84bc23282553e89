package release

// correction is a wrong result of a release that has been put right on purpose.
// The run is compared up to fromLine, and must differ there.
type correction struct {
	fromLine int
	reason   string
}

// corrections are the only differences from a release that are allowed, by RELEASE/SITTING/RUN.
var corrections = map[string]correction{
	"67a6df9/uno-party/typed":          {76, "A player may call uno before jumping in with their last card but one. It was refused."},
	"67a6df9/swap-hate-and-back/typed": {47, "A swap there and back restores the cards that the smaller deck set aside."},
}
