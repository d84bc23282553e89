package repl_test

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"houserules/core"
	"houserules/repl"
)

// The marker, and a typo that would be answered with it.
const (
	marker   = "zebrafish"
	nearMiss = "zebrafosh"
)

const creatorsTable = "thegame --seed 1 --seats Ann,Bob --creator Nick --with motto"

// Nick keeps his files out of the working folder, which anyone can list.
var secretFiles = map[string]string{
	"motto.lua": `setting "motto" { text = "What the team says.", default = "hello" }`,
	"nick/zebrafish.lua": `houserule { text = "No fives." }
rule "no-fives" { text = "No fives.", on = "play", check = function(g, move) if move.card.value % 5 == 0 then return "No." end end }`,
	"nick/plain.lua": `houserule { text = "About zebrafish." }
replace "minimum" { text = "Zebrafish owe.", check = function(g) if g.laid < 2 then return "A zebrafish lays two." end end }
replace "play" { tells = "{seat} feeds {card} to the zebrafish." }
replace "up1" { label = "zebrafish" }`,
}

// secretChanges each hide the marker in another place.
var secretChanges = map[string][]string{
	"a rule's name":     {`rule "zebrafish" { text = "No odd cards.", on = "play", check = function(g, m) if m.card.value % 2 == 1 then return "Odd." end end }`},
	"a rule's text":     {`rule "quiet" { text = "Think of zebrafish.", on = "play", after = function(g) end }`},
	"a reason":          {`rule "odd" { text = "No odd cards.", on = "play", check = function(g, m) if m.card.value % 2 == 1 then return "A zebrafish!" end end }`},
	"a one-line rule":   {`forbid play if card.value % 2 == 1 and #"zebrafish" > 0`},
	"a waiver":          {`allow play if card.value % 10 == 0 and #"zebrafish" > 0`},
	"a tell":            {`after play do g:tell("zebrafish") end`},
	"a private tell":    {`after play do g:tell("zebrafish", seat) end`},
	"a question":        {`after play if g.laid == 1 do g:ask(seat, "Which zebrafish?", a_number { min = 1, max = 2 }) end`},
	"a faulty check":    {`rule "late" { text = "Late.", on = "play", check = function(g, m) if g.turns > 1 and m.card.value % 7 == 0 then error("zebrafish") end end }`},
	"a faulty effect":   {`rule "late" { text = "Late.", on = "play", after = function(g, m) if m.card.value == 10 then error("zebrafish") end end }`},
	"a likely typo":     {`rule "late" { text = "Late.", on = "play", after = function(g, m) if g.turns > 900 then return g.zebrafish end end }`},
	"a setting's name":  {`setting "zebrafish" { text = "A number.", default = 1 }`, "set zebrafish 2"},
	"a setting's value": {"set motto zebrafish"},
	"a variable":        {`var "zebrafish" { default = 3, seen = "all" }`, "after play do g.zebrafish = 4 end"},
	"a pile's variable": {`var "zebrafish" { default = 3, per = "pile", seen = "all" }`},
	"a status":          {`status "fish" { show = function(g) return "zebrafish" end }`},
	"an action":         {`action "zebrafish" { text = "Swim." }`, `forbid zebrafish if g.laid > 0`},
	"table talk":        {`action "zebrafish" { text = "Bubble.", talk = true }`},
	"a pile":            {`pile "zebrafish" { seen = "all" }`, "after end do g:move(g.draw.top, g.zebrafish) end"},
	"a pile to play on": {`pile "zebrafish" { group = "row", seen = "all", fields = { start = 1, step = 1 } }`, `after end do g:move(g.draw.top, g.zebrafish) end`},
	"a bot":             {`bot "zebrafish" { text = "Swims.", choose = function(g, moves) return moves[1] end }`},
	"a file's name":     {"add nick/zebrafish.lua"},
	"a file's contents": {"add nick/plain.lua"},
	"a rule that asks":  {`after end if g.turns == 1 do g:amend("set motto zebrafish") end`},
	"a rule that fails": {`after end do g:amend("set zebrafish 1") end`},
	"a rule of rules":   {`rule "no" { text = "No.", on = "amend", check = function(g, c) if c.by ~= "Nick" then return "zebrafish" end end }`},
	"a sleeping rule":   {`rule "zebrafish" { text = "No.", on = "play", when = function(g, m) return m.card.value == 7 end, check = function() return "No." end }`, "add nick/zebrafish", "swap hate", "set target 1"},
	"a change undone":   {"set motto zebrafish", "undo", "redo"},
}

// pry is all that a curious player can type, and Tab after each beginning of it.
func pry(s sitting) (heard []string) {
	var lines []string
	for _, word := range slices.DeleteFunc(s.firstWords(), func(w string) bool { return slices.Contains([]string{"quit", "new", "save", "say", "answer"}, w) }) {
		if !s.Table().As("Ann", false).IsMove(word) {
			lines = append(lines, word, ":"+word+" table", word+" rules", word+" motto", word+" minimum", "why "+word, "help "+word, word+" forbid-1")
		}
		lines = append(lines, word+" "+nearMiss)
	}
	lines = append(lines, nearMiss, "as "+nearMiss, "why end", "lua g.motto", "new "+nearMiss, "new --set "+nearMiss+"=1", "new --seats Ann,bot:"+nearMiss, "hint "+nearMiss+" clear")
	for _, move := range s.Table().As("Ann", false).Candidates(false) {
		if words := strings.Fields(s.Table().Rules().Format(move)); len(words) > 2 {
			lines = append(lines, words[0]+" "+words[1]+" "+nearMiss)
		}
	}
	tabbed := map[string]bool{}
	for _, line := range lines {
		heard = append(heard, line+" → "+s.try(line))
		for i, r := range line {
			if r == ' ' && !tabbed[line[:i]] {
				tabbed[line[:i]] = true
				heard = slices.Concat(heard, s.Complete(line[:i+1]), s.Complete("as Nick "+line[:i+1]))
			}
		}
	}
	return slices.Concat(heard, s.Complete("z"), s.Complete("as Nick z"))
}

func expectNoMarker(t *testing.T, heard ...string) {
	t.Helper()
	for _, said := range heard {
		if strings.Contains(strings.ToLower(said), marker) {
			t.Fatalf("a player hears: %s", said)
		}
	}
}

// blunder tries each move that the table offers until one is taken, and gives what the player hears.
func blunder(s sitting) (heard []string) {
	t := s.Table()
	moves, _ := t.As(t.Seats()[t.Choices().Seat].Name, false).Moves()
	// The last one, which ends the turn, is tried first.
	for i := range moves {
		reply := s.Do(s.t.Context(), t.Rules().Format(moves[(i+len(moves)-1)%len(moves)]))
		if heard = append(heard, spoken(reply)); reply.Err == nil {
			return heard
		}
	}
	// Only moves that the player cannot know of are left, so the host relents, or else names one.
	for _, rule := range t.As("Nick", false).Rulebook().Rules {
		if rule.File == core.TypedFile && rule.On {
			s.do("as Nick off " + rule.ID())
			return append(heard, s.do("log"))
		}
	}
	return append(heard, s.do(s.legal()[0]))
}

func TestASecretReachesNoPlayerUntilTheEnd(t *testing.T) {
	if testing.Short() {
		t.Skip("it types some ten thousand lines")
	}
	for name, changes := range secretChanges {
		t.Run(name, func(t *testing.T) {
			inFolder(t, secretFiles)
			s := sit(t, creatorsTable)
			for _, change := range changes {
				s.do("as Nick " + change)
			}
			for n := 0; s.Table().Position().Result() == nil; n++ {
				if n == 5 {
					expectNoMarker(t, pry(s)...)
					s.do("as Nick save unfinished.jsonl")
					expectNoMarker(t, replayed(t, "unfinished.jsonl"))
				}
				if heard := blunder(s); s.Table().Position().Result() == nil {
					expectNoMarker(t, append(heard, s.try("show"), s.try("moves"))...)
				} else if n < 5 {
					t.Fatalf("the game ended after %d moves", n)
				} else if last := heard[len(heard)-1]; !strings.Contains(last, "round 1, turn 1: Nick") || !strings.Contains(last+s.try("rules table"), marker) {
					t.Errorf("the end does not tell when a change was made, or neither it nor the typed rules show what it was:\n%s", last)
				}
			}
		})
	}
}

func replayed(t *testing.T, save string) string {
	var printed bytes.Buffer
	o := plainOptions()
	o.In, o.Out, o.Err, o.Open = strings.NewReader(strings.Repeat("\n", 100)), &printed, &printed, true
	noError(t, repl.Replay(o, save, true))
	noError(t, repl.Replay(o, save, false))
	return printed.String()
}

// A change that touches no move must be past telling from no change at all.
func TestPlayersCannotTellThatASecretWasMade(t *testing.T) {
	inFolder(t, secretFiles)
	want := pry(sit(t, creatorsTable))
	for _, change := range []string{
		"set motto zebrafish", "set trick 97", "off marks", "drop motto", "add nick/zebrafish", "forbid play if card.value == 2",
		`var "zebrafish" { default = 3, seen = "all" }`, `pile "zebrafish" { seen = "all" }`, `action "zebrafish" { text = "Swim." }`,
	} {
		s := sit(t, creatorsTable)
		s.do("as Nick " + change)
		got := pry(s)
		for i := range min(len(got), len(want)) {
			if got[i] != want[i] {
				t.Errorf("after %q a player hears\n%s\nand without it\n%s", change, got[i], want[i])
				break
			}
		}
	}
}

func TestASecretStaysOutOfTheNextGame(t *testing.T) {
	inFolder(t, secretFiles)
	s := sit(t, creatorsTable)
	s.do("as Nick add nick/zebrafish")
	s.do("as Nick set motto zebrafish")
	s.do("as Nick new --seed 1")
	expectNoMarker(t, pry(s)...)
}

func TestASecretSavedInAnEditorIsTheHosts(t *testing.T) {
	for name, script := range map[string]string{"whole": `setting "motto" { text = "Zebrafish.", default = "zebrafish" }`, "broken": `setting "zebrafish" {`} {
		t.Run(name, func(t *testing.T) {
			inFolder(t, secretFiles)
			s := sit(t, creatorsTable)
			noError(t, os.WriteFile("motto.lua", []byte(script), 0o600))
			expectNoMarker(t, pry(s)...)
			if said := s.try("as Nick rules motto"); !strings.Contains(said, marker) {
				t.Errorf("the host is told only: %s", said)
			}
		})
	}
}

func TestASecretRuleInAFileIsKeptWithoutAHost(t *testing.T) {
	inFolder(t, map[string]string{"riddle.lua": `houserule { text = "Guess the rule." }
rule "zebrafish" { text = "Zebrafish are even.", secret = true, on = "play",
  check = function(g, move) if move.card.value % 2 == 1 then return "Not a zebrafish." end end }`})
	s := sit(t, "thegame --seed 1 --seats Ann,Bob --with riddle")
	expectNoMarker(t, blunder(s)...)
	expectNoMarker(t, pry(s)...)
}

func TestJSONNamesNoSecretRule(t *testing.T) {
	inFolder(t, secretFiles)
	var reports []jsonReport
	playJSON(t, plainOptions(), creatorsTable, typing(&reports,
		`as Nick rule "zebrafish" { text = "No.", on = "play", check = function(g, m) if m.card.value == 39 then return "zebrafish" end end }`,
		`as Nick pile "zebrafish" { seen = "all" }`, "play 39 up1", "rules", "log"))
	for _, r := range reports[3:] {
		expectNoMarker(t, r.text)
	}
	if e := reports[3].Error; e == nil || e.Kind != "refused" || e.Rule != "" || e.At != "" {
		t.Errorf("a secret rule refuses with %s", reports[3].text)
	}
	if !slices.Contains(reports[0].Legal, "play 39 up1") || slices.Contains(reports[3].Legal, "play 39 up1") {
		t.Errorf("legal is %q, which is not the true list", reports[3].Legal)
	}
}

func TestABotsMoveNamesNoSecret(t *testing.T) {
	for _, change := range []string{
		`pile "zebrafish" { group = "row", seen = "all", fields = { start = 1, step = 1 } }`,
		`action "zebrafish" { text = "Swim." }`,
		`after play do g:ask(seat, "Which zebrafish?", a_word { from = { "zebrafish", "zebrafish-too" } }) end`,
		`after play do if seat.number == 2 then error("zebrafish") end end`,
	} {
		t.Run(change, func(t *testing.T) {
			s := sit(t, "thegame --seed 1 --seats Ann,bot:random --creator Nick")
			s.do("play 10 up1")
			s.do("play 25 up1")
			s.do("as Nick " + change)
			expectNoMarker(t, s.do("end"), s.do("log"), s.do("show"))
		})
	}
}

func TestSomeoneWithNoSeatCannotAskAboutAHand(t *testing.T) {
	inFolder(t, map[string]string{"held": "11 47 52 63", "other": "12 48 52 63"})
	var answers []string
	for _, deck := range []string{"held", "other"} {
		s := sit(t, "thegame --seats Ann,Bob --creator Nick --set hand_size=2 --deck "+deck)
		_, err := s.Table().As("Nick", false).Why("play 11 up1")
		answers = append(answers, fmt.Sprint(err, s.try("as Nick why play 11 up1"), s.try("as Nick why 11 up1")))
	}
	if answers[0] != answers[1] {
		t.Errorf("if Ann holds the card, Nick hears\n%s\nand if not\n%s", answers[0], answers[1])
	}
}

func TestAnothersPrivateQuestionIsNotHeard(t *testing.T) {
	s := sit(t, "thegame --seed 1 --seats Ann,Bob")
	s.do(`after play do g:ask(seat, "Keep your zebrafish?", a_word { from = { "zebrafish", "no" } }, { private = true }) end`)
	s.do(s.legal()[0])
	if own := s.Table().As("Ann", false).Question(); !strings.Contains(own.Prompt, marker) {
		t.Fatalf("Ann is asked %+v", own)
	}
	for _, name := range []string{"Bob", ""} {
		expectNoMarker(t, fmt.Sprintf("%+v", *s.Table().As(name, false).Question()))
	}
	expectNoMarker(t, s.try("as Bob show"), s.try("as Bob moves"), s.try("as Bob answer no"), s.try("as Bob trace"))
}

func TestOnlyTheCreatorCanSaveOrReplaceTheGame(t *testing.T) {
	inFolder(t, secretFiles)
	s := sit(t, creatorsTable)
	s.do("as Nick set motto zebrafish")
	inPlay := s.Table()
	for _, line := range []string{"save x", ":save x", "as Bob save x", "export x", "new", "new hate", "NEW --seed 1"} {
		if reply := s.Do(t.Context(), line); reply.Err == nil || s.Table() != inPlay {
			t.Errorf("a player may type %q", line)
		}
	}
	if written, _ := filepath.Glob("x*"); written != nil {
		t.Errorf("a player has written %q", written)
	}
}

func TestAFileThatIsNoScriptIsNotQuoted(t *testing.T) {
	for name, content := range map[string]string{"words": "my zebrafish is a password\n", "a name": "zebrafish\n", "a call": "zebrafish()\n", "a setting": "key = zebrafish\n"} {
		t.Run(name, func(t *testing.T) {
			inFolder(t, map[string]string{"note.txt": content, "keys/id": content})
			s := sit(t, "thegame --seed 1 --seats Ann")
			for _, file := range []string{"note.txt", "./note.txt", "keys/id"} {
				for _, line := range []string{"add " + file, "swap " + file, `use "` + file + `"`} {
					if _, err := s.Table().As("Ann", false).Amend(line); err != nil {
						expectNoMarker(t, line+" → "+repl.Message(err))
					} else {
						t.Errorf("%s is accepted", line)
					}
				}
				expectNoMarker(t, s.try("new "+file), s.try("new --with "+file))
			}
		})
	}
}

func TestAChoiceThatWasNeverToldCannotBeRead(t *testing.T) {
	inFolder(t, map[string]string{"throws.lua": `game { title = "Throws", seats = 2 }
cards { face = "x" }
action "throw" { text = "Choose.", takes = a_word { from = { "zebrafish-1", "zebrafish-2" } }, tells = "{seat} has chosen." }
rule "throwing" { text = "Both choose.", on = "throw", effect = function(g) g:end_turn() end }
status "last" { show = function(g) return g.last.throw and g.last.throw.word and "They threw " .. g.last.throw.word end }
bot "copycat" { text = "Peeks.", choose = function(g, moves)
  if g.last.throw and g.last.throw.word then error("the bot sees " .. g.last.throw.word) end
  return moves[1]
end }`})
	s := sit(t, "throws.lua --seats bot:copycat,Ann")
	expectNoMarker(t, s.do("lua g.last.throw.word"), s.do("lua g.last.throw"), s.do("log"), s.do("trace"))
	expectNoMarker(t, s.Table().As("Ann", false).Status()...)
	s.do("throw zebrafish-2")
	if faults := s.Table().Faults(); faults != nil {
		t.Error(faults[0])
	}
}

func TestAMaoWinnerAloneCanReadTheirRule(t *testing.T) {
	inFolder(t, map[string]string{"deck": "clubs-3 hearts-4 clubs-5"})
	s := sit(t, "crazy-eights --seats Ann,Bob --with mao --set hand_size=1 --deck deck --seed 1")
	s.do("play clubs-3")
	s.do(`forbid play if #"zebrafish" > 90`)
	for _, line := range []string{"rules", "rules forbid-1"} {
		if said := s.try("as Ann " + line); !strings.Contains(said, marker) {
			t.Errorf("to %q the winner hears only:\n%s", line, said)
		}
		expectNoMarker(t, s.try("as Bob "+line))
	}
}
