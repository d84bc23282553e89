package repl_test

import (
	"fmt"
	"io"
	"os"
	"slices"
	"strings"
	"testing"

	"houserules/core"
	"houserules/repl"
)

// Kinds of fault that other card programs have shipped, where a scenario file cannot show them.

func expectWords(t *testing.T, said string, wanted ...string) {
	t.Helper()
	for _, want := range wanted {
		if !strings.Contains(said, want) {
			t.Errorf("%q is missing from:\n%s", want, said)
		}
	}
}

// fails types a line that must fail and leave the table as it was.
func (s sitting) fails(line string) string {
	s.t.Helper()
	hash, steps := s.Table().Hash(), s.Table().Steps()
	reply := s.Do(s.t.Context(), line)
	if reply.Err == nil || s.Table().Hash() != hash || s.Table().Steps() != steps {
		s.t.Fatalf("%q should fail and change nothing, but: %s", line, spoken(reply))
	}
	return spoken(reply)
}

func saveBan(t *testing.T, condition string) {
	script := "rule 'ban' { text = 'A ban.', on = 'play',\n  check = function(g, move) if " + condition + " then return 'Banned.' end end }"
	noError(t, os.WriteFile("ban.lua", []byte(script), 0o600))
}

func TestAFailedLoadDoesNotPoisonTheNext(t *testing.T) {
	inFolder(t, nil)
	s := sit(t, "thegame --seed 1 --seats Ann,Bob")
	for _, broken := range []string{"move.card.value == == 10", "move.card.valeu == 10"} {
		saveBan(t, broken)
		expectWords(t, s.fails("add ban.lua"), "ban.lua:2")
	}
	saveBan(t, "move.card.value == 10")
	s.do("add ban.lua")
	expectWords(t, s.fails("play 10 up1"), "Banned.")
}

func TestASavedFileIsPickedUpBeforeTheNextLine(t *testing.T) {
	inFolder(t, nil)
	saveBan(t, "move.card.value == 10")
	s := sit(t, "thegame --seed 1 --seats Ann,Bob --with ban")

	saveBan(t, "move.card.value == 25")
	expectWords(t, s.do("play 10 up1"), "A file was saved", "reloads ban", "Ann plays 10")

	saveBan(t, "move.card.value == ==")
	expectWords(t, s.fails("play 25 up1"), "the rules stay as they were", "ban.lua:2", "Banned.")
	if said := s.do("moves"); strings.Contains(said, "ban.lua") {
		t.Errorf("the fault is told again: %s", said)
	}
	expectWords(t, s.fails("reload"), "ban.lua:2")

	noError(t, os.Remove("ban.lua"))
	expectWords(t, s.fails("play 25 up1"), "Banned.")

	saveBan(t, "move.card.value == 34")
	s.do("moves")
	s.do("undo")
	expectWords(t, s.fails("play 25 up1"), "Banned.")
	s.do("reload")
	s.do("play 25 up1")

	s.NoWatch = true
	saveBan(t, "false")
	expectWords(t, s.fails("play 34 up1"), "Banned.")
	s.do("reload")
	s.do("play 34 up1")
}

func TestHooksThatCallEachOtherAreStopped(t *testing.T) {
	for name, hook := range map[string]string{
		"every turn is skipped": `on = "turn_start", after = function(g) g:end_turn() end`,
		"a draw brings a draw":  `on = "drawn", after = function(g, e) g:move(e.card, g.draw) e.seat:draw(1) end`,
		"a move makes itself":   `on = "end", after = function(g, move) move.seat:make("end") end`,
		"a change asks for one": `on = { "end", "settle" }, when = function(g) return g.turns > 1 end, after = function(g) g:amend("set trick 5") end`,
	} {
		t.Run(name, func(t *testing.T) {
			s := sit(t, "thegame --seed 1 --seats Ann,Bob")
			s.do("play 10 up1")
			s.do("play 25 up1")
			s.do(`rule "circle" { text = "Goes round.", ` + hook + ` }`)
			said := s.fails("end")
			if !strings.Contains(said, "set trick 5") {
				expectWords(t, said, "circle")
			}
			s.do("drop circle")
			s.do("end")
		})
	}
}

func TestOneSlowCallIsStopped(t *testing.T) {
	const slow = `("a"):rep(60):find(("a*"):rep(30) .. "b")`
	s := sit(t, "thegame --seed 1 --seats Ann,Bob")
	expectWords(t, s.fails("lua "+slow), "limit")
	expectWords(t, s.fails("forbid play if "+slow), "limit")
	s.do(`rule "slow" { text = "Slow.", on = "play", after = function() local _ = ` + slow + ` end }`)
	expectWords(t, s.fails("play 10 up1"), "table.slow", "limit")
}

func TestAFaultingCheckDoesNotLoseTheGame(t *testing.T) {
	s := sit(t, "thegame --seed 1 --seats Ann,Bob")
	s.do(`rule "typo" { text = "Oops.", on = "play", check = function(g) if g.laid == 1 then return g.nothing end end }`)
	expectWords(t, s.do("play 10 up1"), "table.typo", "nothing")
	if s.Table().Position().Result() != nil {
		t.Fatal("a typo looks like a defeat")
	}
	s.do("drop typo")
	s.do("play 25 up1")
}

func TestUndoAcrossAShuffleDrawsTheSameCard(t *testing.T) {
	s := sit(t, "hate --seed 1 --seats Ann,Bob --with reshuffle")
	s.do("off must-play")
	noError(t, s.Table().Suppose(`while g.draw.count > 1 do g:move(g.draw.top, g.discard, "under") end`))
	order := func() string { return fmt.Sprint(s.Table().As("", true).View().Piles()) }
	before := order()
	drawTwo := func() string { return s.do("draw") + s.do("draw") }
	drawn := drawTwo()
	after := order()
	s.do("undo")
	if s.do("undo"); order() != before || after == before {
		t.Errorf("undo gives %s, want %s", order(), before)
	}
	if again := drawTwo(); again != drawn || order() != after {
		t.Errorf("the second draw gives %q, and the first gave %q", again, drawn)
	}
}

func TestUndoTakesTheBotsRepliesWithAMove(t *testing.T) {
	s := sit(t, "hate --seed 1 --seats Ann,bot,bot:random --set hand_size=3 --set target=60")
	var hashes []string
	for s.Table().Position().Result() == nil {
		if s.Table().Position().Question() == nil {
			hashes = append(hashes, s.Table().Hash())
		}
		s.do(s.legal()[0])
	}
	end := s.Table().Hash()
	for i, want := range slices.Backward(hashes) {
		if s.do("undo"); s.Table().Hash() != want {
			t.Fatalf("undo does not lead back to before move %d", i+1)
		}
	}
	s.fails("undo")
	for range hashes {
		s.do("redo")
	}
	if s.Table().Hash() != end {
		t.Error("redo does not lead back to the end")
	}
}

// TestNoCommandNamesAHiddenCard lets each seat of Hearts ask everything after the pass.
func TestNoCommandNamesAHiddenCard(t *testing.T) {
	inFolder(t, nil)
	s := sit(t, "hearts --seed 1 --seats Ann,Bob,Cat,Dan")
	held := map[string][]core.Card{}
	look := func() {
		for seat, name := range s.Table().People() {
			held[name] = append(held[name], s.Table().Cards(s.Table().Rules().Hand(seat))...)
		}
	}
	for range 4 {
		look()
		s.do(s.legal()[0])
	}
	look()
	for name, cards := range held {
		var said string
		for _, line := range []string{"show", "moves", "log", "trace", "suggest", "undo", "show", "log", "trace", "redo", "lua g.last", "lua g.turn.next.hand.top"} {
			said += s.try("as "+name+" "+line) + "\n"
		}
		rules := s.Table().Rules()
		for i, card := range rules.Cards {
			// Everyone knows that the lead is the two of clubs.
			if strings.Contains(said, card.Face) && !slices.Contains(cards, core.Card(i)) && card.Face != "clubs-2" {
				t.Fatalf("%s hears of %s:\n%s", name, card.Face, said)
			}
		}
		expectWords(t, said, rules.Cards[cards[0]].Face)
	}
}

// TestTheExamplesOfHelpWork types each line that "help rules" offers, in every game.
func TestTheExamplesOfHelpWork(t *testing.T) {
	for _, game := range gameNames() {
		t.Run(game, func(t *testing.T) {
			s := sit(t, game+" --seed 1")
			for s.Table().Position().Question() != nil {
				s.do(s.legal()[0])
			}
			examples, _, _ := strings.Cut(s.do("help rules"), "A rule can name")
			for line := range strings.Lines(examples) {
				if strings.HasPrefix(line, "  ") {
					s.do(strings.TrimSpace(line))
					s.do("undo")
				}
			}
			expectWords(t, examples, "forbid ", "after ")
		})
	}
}

// savingTypist saves a new ban before each line that it types.
type savingTypist struct {
	t     *testing.T
	lines []string
}

func (s *savingTypist) Read(p []byte) (int, error) {
	if len(s.lines) == 0 {
		return 0, io.EOF
	}
	saveBan(s.t, "move.card.value == "+strings.Repeat("1", len(s.lines)))
	line := s.lines[0]
	s.lines = s.lines[1:]
	return copy(p, line+"\n"), nil
}

func TestAnEmptyLineOrALookReloadsAndDrawsTheTableOnce(t *testing.T) {
	inFolder(t, nil)
	saveBan(t, "false")
	var screen strings.Builder
	o := plainOptions()
	o.In, o.Out, o.Err = &savingTypist{t, []string{"", "look"}}, &screen, &screen
	game, flags, err := repl.ParseTable("thegame --seed 1 --with ban")
	noError(t, err)
	noError(t, repl.Play(o, game, flags))
	if reloads, tables := strings.Count(screen.String(), "reloads ban"), strings.Count(screen.String(), "Your hand:"); reloads != 2 || tables != 3 {
		t.Errorf("want 2 reloads and 3 tables in:\n%s", &screen)
	}
}
