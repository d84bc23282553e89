package core

// Legacy names each way in which a game from an older save plays differently
// from a new one. Such a game keeps these behaviors to its end, so that opening
// a save never changes it. The zero value is today's behavior.
type Legacy struct {
	// SwapBackKeepsDraws lets a seat keep the cards that it drew in place of
	// set-aside ones, when a later swap brings those back.
	SwapBackKeepsDraws bool
	// ProcessorMath leaves the last bits of `^` and of the math library to the
	// processor, so that they may differ between machines.
	ProcessorMath bool
	// OneWorkBudget gives no rule work of its own beyond what all share, and
	// charges a waiver once for each rule that it lifts. That decides which typed
	// rules a swap puts to sleep.
	OneWorkBudget bool
	// SavesUntied means that the game's automatic save may not know of the file
	// that it was also saved in, so that either may have gone on alone.
	SavesUntied bool
}

// LegacyOf gives the old behaviors of a game that was started in an older save
// format. It is the only place that compares formats.
func LegacyOf(format int) Legacy {
	if format == 1 {
		return Legacy{SwapBackKeepsDraws: true, ProcessorMath: true, SavesUntied: true, OneWorkBudget: true}
	}
	return Legacy{}
}
