package repl_test

import (
	"context"
	"strings"
	"testing"
	"time"
	"unicode"

	"houserules/core/text"
	"houserules/repl"
)

// FuzzLines types anything at the prompt. No line may meet a bug, print a
// control character, or both fail and take something back. A run is slow to
// shrink, so fuzz it with -fuzzminimizetime 1x.
func FuzzLines(f *testing.F) {
	setups := []string{"thegame --seats Ann,Bob", "hate --seats Ann,bot:random --creator Nick", "hearts --seats Ann,Bob,bot:random,bot:random"}
	for i, seed := range []string{
		"play 10 on up1\nwhy play 25 down1\n25, up2\nend\ntrace\nundo\nredo\nlog 3\nas bob hint up1 keep off\nsay hello",
		"as Nick\nforbid play if card.number > 5 && card.color != “red”\nset target = 9\n\nr3\ndraw\nplay wild green 7\nrules",
		"answer queen of spades, 2c and hearts 10\n:swap thegame --fresh\nwait\nmoves\nhelp rules\nshow",
		"rule \"x\" {\n text = 'X.', on = \"play\", -- [[\n after = function(g, m) m.seat:draw(1) end }\noff x\non table.x\nrules x\ndrop x",
		"as Nick allow play if card.number == 0\nas Nick after draw unless last.seat == seat do g:reverse() end\nas Nick lua g.turn.hand.cards\nas Nick export ours",
		"new hate --seats 'Zoë,bot' --set hand_size=3 --with reshuffle\nsave a\nadd\nadd stacking\nunset hand_size\nreload\nedit\nswap uno",
		"play a 10 and go again\ntwos draw two\nrule 2\n1\nrule when you\nrule: you must say \"it's 5\" on a 5\nas soon as you play a 9 you draw\nundo",
	} {
		f.Add(uint8(i), seed)
	}
	bug, _, _ := strings.Cut(repl.InternalError("").Error(), "(")
	inFolder(f, nil)
	f.Fuzz(func(t *testing.T, setup uint8, lines string) {
		// No path leads out of the folder, and no playtest or strong bot takes up the time.
		plain := text.Fold(text.Clean(lines))
		for _, word := range []string{"/", `..\`, `:\`, "sim", "suggest", "expert", "search"} {
			if strings.Contains(plain, word) {
				t.Skip()
			}
		}
		s := sit(t, setups[int(setup)%len(setups)]+" --seed 1")
		ctx, cancel := context.WithTimeout(t.Context(), 2*time.Second) // bots may play on for ever
		defer cancel()
		for line := range strings.SplitSeq(lines, "\n") {
			s.Complete(line)
			table, steps := s.Table(), s.Table().Steps()
			reply := s.Do(ctx, line)
			said := spoken(reply)
			if strings.Contains(said, bug) || strings.ContainsFunc(said, func(r rune) bool { return unicode.IsControl(r) && r != '\n' && r != '\t' }) {
				t.Fatalf("%q gives %q", line, said)
			}
			// A refusal may cost a penalty, and the bots may have been waiting to go on.
			if reply.Err != nil && (s.Table() != table || table.Steps() < steps) {
				t.Fatalf("%q fails with %q, and changes the table", line, said)
			}
		}
	})
}
