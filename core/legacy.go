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
	// OneWorkBudget keeps the lower limit on the work of one move: rules have only
	// what they share, and a waiver is charged for each rule that it lifts. The
	// limit matters to a replay, since a swap puts a rule that passes it to sleep.
	OneWorkBudget bool
	// SavesUntied means that the game's automatic save may not know of the file
	// that it was also saved in, so that either may have gone on alone.
	SavesUntied bool
	// OldOneLineRules reads a one-line rule from a script or from an answer as
	// the first release did, when `cards.rank == 2` never held and red-1 was no
	// name. A save holds such a rule as its line, and not as the script it became.
	OldOneLineRules bool
	// NamesCountSecrets names a one-line rule after every typed rule, secret or not,
	// so that forbid-2 may tell of a secret forbid-1. A save's later steps use those names.
	NamesCountSecrets bool
	// EveryReadCosts charges a script for a call into the engine even when it reads a
	// constant, such as a card's rank, and judges a card again for seat:can even when it
	// has just been judged. So the rules pass a limit on work just where they did.
	EveryReadCosts bool
}

// LegacyOf gives the old behaviors of a game that was started in an older save
// format. It is the only place that compares formats.
func LegacyOf(format int) Legacy {
	if format == 1 {
		return Legacy{
			SwapBackKeepsDraws: true, ProcessorMath: true, SavesUntied: true, OneWorkBudget: true,
			OldOneLineRules: true, NamesCountSecrets: true, EveryReadCosts: true,
		}
	}
	return Legacy{}
}
