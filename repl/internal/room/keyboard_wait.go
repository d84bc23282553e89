package room

import (
	"strconv"

	"houserules/core"
	"houserules/core/text"
	"houserules/repl/internal/prompt"
)

// waitsAskedFor reads "wait N", in a phase where waiting is how time passes. It gives 0 for any other line.
func (k *Keyboard) waitsAskedFor(l *prompt.Line, line string) int {
	word, rest := prompt.CutWord(line)
	times, err := strconv.Atoi(rest)
	if err != nil || text.Fold(word) != "wait" || k.Table.Rules().WhoMoves(k.Table.Position()) != core.Anyone {
		return 0
	}
	if isGamesOwn := l.Who.ReadAsMove(line).IsWhole; isGamesOwn {
		return 0
	}
	return min(times, core.MaxWaits)
}

// waitUpTo waits so many times, or until anything happens.
func (k *Keyboard) waitUpTo(l *prompt.Line, times int) {
	l.CatchUp()
	name, heard := l.Who.Name(), len(l.Heard)
	for waited := 1; ; waited++ {
		if l.Take("wait"); l.Err != nil {
			return
		}
		k.advance(l, func() bool { return false })
		if l.CatchUp(); len(l.Heard) > heard {
			return
		}
		if waited == times || k.speaker() != name || l.Ctx.Err() != nil {
			l.Sayf("%s has waited %s.", name, text.Count(waited, "time"))
			return
		}
	}
}
