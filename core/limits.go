package core

// Limits on what rules may declare.
const (
	MaxCards      = 256
	MaxPiles      = 250 // after per-seat piles are multiplied out
	MaxSeats      = 16
	MaxArgs       = 4
	MaxCandidates = 5000 // moves of one action, or answers to one question
	MaxWord       = 1000 // bytes of a text that is stored or told
	MaxNumber     = 1_000_000_000
	maxCells      = 4096

	MaxPilesAsNeeded = 30 // of one declaration, so that a number has a bit for each
)

// Limits on one move. They are counted and not timed, so a runaway rule stops
// the same way on every machine, with the cache or without.
const (
	maxEventDepth    = 16  // events raised by events
	maxQueryDepth    = 8   // checks that ask what is legal
	maxEndingsInARow = 200 // turns and rounds that end with no move in between
	maxTells         = 500
	maxQuestions     = 200
	maxRequests      = 8 // changes of rules asked for by rules

	// Work is counted in script instructions. [work] says how it is shared out.
	sharedWork = 3_000_000
	ownWork    = hookWork * MaxCandidates
	maxWork    = 10 * sharedWork
	// Every hook costs hookWork. One that runs more than cheapSteps instructions
	// costs those too. The cache can then answer for cheap hooks in bulk.
	hookWork   = 50
	cheapSteps = 250
	faultWork  = 1000
)
