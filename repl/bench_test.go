package repl_test

import (
	"fmt"
	"os"
	"testing"

	"houserules/rulesets"
	"houserules/scripting"
)

// Each benchmark times a line and the drawing of the table, which is what a player waits for.

func BenchmarkMove(b *testing.B) {
	for _, game := range []string{"thegame", "hate"} {
		b.Run(game, func(b *testing.B) {
			s := sit(b, game+" --seed 1 --players 3")
			for b.Loop() {
				if s.legal() == nil {
					s.do("swap " + game + " --fresh")
				}
				s.do(s.legal()[0])
				s.do("show")
			}
		})
	}
}

func BenchmarkUnknownLine(b *testing.B) {
	s := sit(b, "hate --seed 1 --players 3")
	for b.Loop() {
		s.try("xyzzy")
	}
}

func BenchmarkReload(b *testing.B) {
	for _, source := range rulesets.Shipped() {
		if source.Name != "thegame" && source.Name != "hate" {
			continue
		}
		b.Run(source.Name, func(b *testing.B) {
			inFolder(b, map[string]string{source.Name + ".lua": source.Text})
			s := sit(b, source.Name+".lua --seed 1 --players 3")
			for n := 0; b.Loop(); n++ {
				noError(b, os.WriteFile(source.Name+".lua", fmt.Appendf(nil, "%s-- edit %d\n", source.Text, n), 0o600))
				s.do("reload")
				s.do("show")
			}
		})
	}
}

// BenchmarkSwap swaps at a new table each time, so that nothing is compiled or loaded already.
func BenchmarkSwap(b *testing.B) {
	for from, to := range map[string]string{"thegame": "hate", "hate": "thegame"} {
		b.Run(from+" to "+to, func(b *testing.B) {
			for b.Loop() {
				b.StopTimer()
				s := sitWith(b, &scripting.Lua{}, from+" --seed 1 --seats Ann,Bob,Cat")
				b.StartTimer()
				s.do("swap " + to)
				s.do("show")
			}
		})
	}
}
