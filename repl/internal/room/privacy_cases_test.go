package room

import (
	"errors"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"houserules/core/table"
	"houserules/repl/internal/wire"
)

// twinCase is two rooms that differ in one chosen way.
type twinCase struct {
	table       string
	left, right string // the top of each room's deck; if they differ, so do the seeds
	// script has lines such as "Ann: draw". One that starts with < or > is for the
	// left or the right room alone. "pry" stands for all of twinLooks. A line with =
	// is something that Ann must have just been sent.
	script string
}

const (
	// Ann holds 11 and 47.
	twinGameTable               = "thegame --seats Ann,Bob --set hand_size=2"
	twinGameLeft, twinGameRight = "11 47 52 63 24 35", "11 47 58 69 24 37"

	// Bob goes out with his first card, and makes a secret rule.
	twinMaoTable, twinMaoDeck = "crazy-eights --seats Bob,Ann --with mao --set hand_size=1", "clubs-3 hearts-4 clubs-5"
)

var twinCases = map[string]twinCase{
	"whether another seat could have jumped in": {
		"hate --seats Ann,Bob,Cy --with jump-in --set hand_size=2",
		"red-6 blue-1 red-5 green-2 green-7 green-8 red-5 blue-9", "red-6 blue-1 yellow-5 green-2 green-7 green-8 red-5 blue-9", `
		pry
		Ann: why play red-6
		Ann: suggest
		Ann: wait
		Ann: play blue-1
		Ann: play red-6 now
		pry
		Ann: undo
		Ann: allow play if card.number == 1
		Ann: undo
		Ann: play blue-1
		Ann: redo
		= Redone
		Ann: play red-6
		= Ann plays red-6.
		pry
		Ann: undo
		= Undone: play red-6
		pry`,
	},
	"another's vote, while the vote is open": {
		"thegame --seats Cy,Bob,Ann,Di,Ed --with nomic", "", "", `
		Cy: set trick 5
		< Bob: yes
		> Bob: no
		= Bob has chosen.
		pry
		Ann: suggest
		Ann: yes please
		Ann: undo
		Di: :no
		Ann: set trick 6`,
	},
	"the cards that another passes": {
		"hearts --seats Bob,Ann,Cy,Di", twinHeartsDeck, twinHeartsDeck, `
		< Bob: clubs-2 clubs-3 clubs-4
		> Bob: clubs-5 clubs-6 clubs-7
		= Bob has chosen.
		pry
		Ann: suggest
		Ann: forbid play if card.suit == "spades"
		Ann: diamonds-2 diamonds-3 diamonds-4 now
		Ann: diamonds-2 diamonds-3 diamonds-4
		pry`,
	},
	"which rule a Mao winner made": {
		twinMaoTable, twinMaoDeck, twinMaoDeck, `
		Bob: play clubs-3
		< Bob: forbid play if g.turns > 900
		> Bob: rule "zebrafish" { text = "Calm.", on = "draw",  after = function(g) end }
		pry
		Ann: rule "typo" { text = "Typo.", on = "play", waives = "zebrafosh" }
		Ann: forbid draw if true
		= forbid-1
		Ann: forbid pass if true
		Ann: draw
		pry
		Ann: drop forbid-1
		Ann: drop forbid-1
		Ann: off zebrafish`,
	},
	"the name of a rule that its script marks secret": {
		twinGameTable, twinGameLeft, twinGameLeft, `
		< Bob: rule "aardvark" { text = "Calm.", secret = true, on = "end", after = function(g) end }
		> Bob: rule "zebrafish" { text = "Calm.", secret = true, on = "end", after = function(g) end }
		Ann: rule "typo" { text = "Typo.", on = "play", waives = "zebrafosh" }
		Ann: rule "typo" { text = "Typo.", on = "play", waives = "nothing-like-it" }
		Ann: allow end if true
		pry
		Ann: drop zebrafosh
		Ann: swap hate
		pry`,
	},
	"a secret rule with the name that a public one takes": {
		twinGameTable + " --with nomic --creator Nick", twinGameLeft, twinGameLeft, `
		> Nick: forbid play if card.value == 99
		Ann: forbid play if card.value == 11
		Bob: yes
		= forbid-1
		Ann: play 11 up1
		= table.lua:1
		pry`,
	},
	"a secret sentence, and a public one in the same words": {
		twinGameTable + " --with nomic --creator Nick", twinGameLeft, twinGameLeft, `
		> Nick: you may play at most 9 times a turn
		> Nick: action "zebrafish" { text = "Swim." }
		> Nick: you may not play 99
		Ann: you may play 99 on anything
		Bob: yes
		Ann: you may not zebrafish
		Ann: you may play at most 9 times a turn
		Bob: yes
		= at most 9 times a turn.
		pry`,
	},
	"which sentence a Mao winner said": {
		twinMaoTable, twinMaoDeck, twinMaoDeck, `
		Bob: play clubs-3
		Bob: twos draw two
		< Bob: kings skip
		> Bob: 2
		pry
		Ann: 1
		Ann: rule 2
		Ann: kings skip
		= kings-skip
		Ann: rules kings-skip`,
	},
	"a rule that its script marks secret, which a sentence describes": {
		twinGameTable, twinGameLeft, twinGameLeft, `
		< Bob: rule "aardvark" { text = "Calm waters.", secret = true, on = "end", check = function(g) end }
		> Bob: rule "zebrafish" { text = "Striped swimmers rest.", secret = true, on = "end", check = function(g) end }
		Ann: no striped swimmers rest
		Ann: rule: off zebrafish
		Ann: switch zebrafish off
		Ann: you may end your turn at any time
		Ann: rule: zebrafosh
		pry`,
	},
	"a secret that a typo comes close to": {
		twinGameTable + " --with nomic --creator Nick", twinGameLeft, twinGameLeft, `
		> Nick: action "zebrafish" { text = "Swim." }
		> Nick: add mulligan
		Ann: rule "typo" { text = "Typo.", on = "zebrafosh", after = function(g) end }
		Ann: forbid zebrafish if true
		Ann: drop mulligan`,
	},
	"a secret change, made, undone and redone, beside a public fault": {
		twinGameTable + " --creator Nick", twinGameLeft, twinGameLeft, `
		Nick: off without-notice
		Nick: rule "late" { text = "Late.", on = "play", check = function(g) if g.laid > 0 then error("late") end end }
		Nick: on without-notice
		Ann: play 11 up1
		= A script has a fault
		> Nick: set trick 5
		pry
		> Nick: undo
		pry
		> Nick: redo
		pry`,
	},
	"whom a secret rule has caught out": {
		twinGameTable + " --creator Nick", twinGameLeft, twinGameLeft, `
		Nick: forbid play if card.value == 11
		> Nick: forbid play if card.value == 99
		Ann: play 11 up1
		= against the rules
		> Nick: look at desk
		pry
		Wes: look at desk
		Hal: look at desk
		Hal: look at plan thegame
		Hal: look at script table.lua`,
	},
	"secret changes that wait for an answer": {
		"crazy-eights --seats Ann,Bob --creator Nick --set hand_size=2", twinEightsDeck, twinEightsDeck, `
		Ann: play clubs-8
		> Nick: set hand_size 3
		> Nick: forbid draw if g.turns > 900
		> Nick: rule "broken" { text = "Broken.", on = "play", check = function(g) if g.turn.number == 2 then error("zebrafish") end end }
		pry
		Ann: hearts
		= Which suit?
		pry`,
	},
	"a secret change, beside a range that depends on the table": {
		"oh-hell --seats Ann,Bob,Cy --creator Nick", "", "", `
		> Nick: set bonus 5
		Ann: bid
		Ann: bid 6x
		= is not a number`,
	},
	"a secret verb that cannot be used now": {
		twinGameTable + " --creator Nick", twinGameLeft, twinGameLeft, `
		> Nick: action "zebrafish" { text = "Swim.", takes = a_word { from = { "fast", "slow" } } }
		> Nick: action "whisper" { text = "Whisper.", talk = true, takes = some_text {} }
		> Nick: forbid zebrafish if true
		Ann: zebrafish
		Ann: zebrafish fust
		Ann: zebrafish fast
		Wes: zebrafish fast
		pry`,
	},
	"the hand that a rule fails on": {
		twinGameTable, twinGameLeft, twinGameRight, `
		Ann: rule "peek" { text = "Peek.", on = "play", check = function(g) error(tostring(g.seats[2].hand.top)) end }
		Ann: rule "peek" { text = "Peek.", on = "validate", check = function(g) return tostring(g.draw.top) end }
		Ann: rule "peek" { text = "Peek.", on = "play", check = function(g, m) if m.seat.number == 2 then error(m.card.face) end end }
		Ann: after play do error(tostring(g.draw.top)) end
		pry`,
	},
	"the card that a check fails on": {
		twinGameTable, twinGameLeft, twinGameRight, `
		Ann: rule "late" { text = "Late.", on = "play", check = function(g, m) if g.turns > 1 and m.seat.number == 2 then error("cannot judge " .. m.card) end end }
		Ann: set min_play 1
		Ann: play 11 up1
		Ann: end
		= A script has a fault`,
	},
	"what rules made of a hidden hand": {
		twinGameTable, twinGameLeft, twinGameRight, `
		Ann: var "noted" { text = "Whether Bob holds 52." }
		Ann: after play if g.seats[2].hand:has { value = 52 } do g.noted = true end
		Ann: allow play if g.seats[2].hand:has { value = 52 }
		Ann: after play do g:move(g.seats[2].hand:find { value = 52 } or {}, g.seats[2].hand, "under") end
		= after-2
		Ann: play 11 up1
		Ann: trace
		= moved 11
		Wes: trace`,
	},
	"what a move would bring, asked by words after it": {
		"crazy-eights --seats Ann,Bob --set hand_size=1", "clubs-3 hearts-4 spades-5 hearts-9", "clubs-3 hearts-4 spades-5 diamonds-9", `
		Ann: after draw do g:ask(seat, "Which?", a_card {}) end
		Ann: draw hearts-99
		Ann: draw hearts-9`,
	},
}

const twinEightsDeck = "clubs-8 clubs-3 hearts-4 hearts-6 clubs-5"

// twinHeartsDeck deals the clubs to the first seat, and the diamonds to the second.
var twinHeartsDeck = func() (deck string) {
	for _, suit := range []string{"clubs", "diamonds"} {
		for rank := range strings.FieldsSeq("2 3 4 5 6 7 8 9 10 jack queen king ace") {
			deck += suit + "-" + rank + " "
		}
	}
	return deck
}()

func TestTwinRoomsSendTheSame(t *testing.T) {
	for name, c := range twinCases {
		twinRun(t, name, func(t *testing.T) {
			seed := uint64(1)
			left := twinOpen(t, twinDeal(t, c.table, seed, strings.Fields(c.left)))
			if c.left != c.right {
				seed++
			}
			right := twinOpen(t, twinDeal(t, c.table, seed, strings.Fields(c.right)))
			script := strings.ReplaceAll(c.script, "pry", "Ann: "+strings.Join(twinLooks, "\nAnn: "))
			var sent map[string]string
			for line := range strings.Lines(strings.TrimSpace(script)) {
				line = strings.TrimSuffix(strings.TrimLeft(line, "\t"), "\n")
				if want, ok := strings.CutPrefix(line, "= "); ok {
					if !strings.Contains(sent["Ann"], want) {
						t.Fatalf("Ann was not sent %q, but\n%s", want, sent["Ann"])
					}
					continue
				}
				twinType(t, line, left, right)
				if !strings.HasPrefix(line, "<") {
					sent = left.take()
					twinCompare(t, line, []string{"Ann", "Wes", "Hal"}, sent, right.take())
				}
			}
		})
	}
}

// twinType types a line of a script in the rooms that it is for.
func twinType(t *testing.T, line string, left, right *twinRoom) {
	t.Helper()
	name, typed, _ := strings.Cut(strings.TrimLeft(line, "<> "), ": ")
	only := map[byte]*twinRoom{'<': left, '>': right}[line[0]]
	if only == nil {
		left.say(name, typed)
		right.say(name, typed)
	} else if reply := only.say(name, typed); reply.Error != nil {
		t.Fatalf("%s: %s", line, reply.Error)
	}
}

func twinExpect(t *testing.T, sent, want string) {
	t.Helper()
	if !strings.Contains(sent, want) {
		t.Errorf("%q is missing from\n%s", want, sent)
	}
}

func TestARuleThatFailsOnlyOnTheTrueCardsIsToldToAll(t *testing.T) {
	r := twinOpen(t, twinDeal(t, twinGameTable, 1, strings.Fields(twinGameLeft)))
	r.say("Ann", `rule "peek" { text = "Peek.", on = "play", check = function(g) if g.seats[2].hand:has { value = 52 } then error("zebra" .. "fish") end end }`)
	sent := r.take()
	twinExpect(t, sent["Bob"], "Ann tried a change of rules")
	twinExpect(t, sent["Bob"], "value = 52")
	if strings.Contains(sent["Ann"], "zebrafish") {
		t.Errorf("Ann is sent what the rule said:\n%s", sent["Ann"])
	}
}

func TestAMaoWinnerCannotReadAHandWithARuleThatFails(t *testing.T) {
	r := twinOpen(t, twinDeal(t, twinMaoTable, 1, strings.Fields(twinMaoDeck)))
	r.say("Bob", "play clubs-3")
	r.take()
	var held string
	r.look(func(t *table.Table) { held = t.Person("Ann", table.Access{}).Snapshot().Piles[2].Cards[0] })
	r.say("Bob", `rule "peek" { text = "Peek.", on = "validate", check = function(g) return "She has " .. g.seats[2].hand.top.face:upper() end }`)
	sent := r.take()
	twinExpect(t, sent["Bob"], "She has ")
	if strings.Contains(sent["Bob"], strings.ToUpper(held)) || sent["Ann"] != "" {
		t.Errorf("Ann holds %s. Bob is sent\n%s\nand Ann\n%s", held, sent["Bob"], sent["Ann"])
	}
	r.say("Bob", `rule "peek" { text = "Peek.", on = "validate", check = function(g) if g.seats[2].hand.top.face == "`+held+`" then return "Yes." end end }`)
	if told := r.take()["Ann"]; !strings.Contains(told, "Bob tried a secret change") || strings.Contains(told, "Peek") {
		t.Errorf("of a guess that was right, Ann is sent\n%s", told)
	}
}

func TestASecretRuleOutlivesTheLossOfItsName(t *testing.T) {
	r := twinOpen(t, twinDeal(t, twinGameTable+" --with nomic --creator Nick", 1, strings.Fields(twinGameLeft)))
	r.say("Nick", "set min_play 1")
	r.say("Nick", "forbid play if card.value == 47")
	r.say("Nick", "forbid end if g.turns > 0")
	r.say("Nick", "off forbid-2")
	for _, rule := range []string{"forbid play if card.value == 98", "forbid play if card.value == 99"} {
		r.say("Ann", rule)
		r.say("Bob", "yes")
	}
	twinExpect(t, r.take()["Nick"], "The secret rule forbid-1 is now called secret-forbid-1")
	r.say("Ann", "play 47 up1")
	twinExpect(t, r.take()["Ann"], "That is against the rules.")
	r.say("Nick", "drop secret-forbid-1")
	for _, line := range []string{"play 11 up1", "play 47 up1", "end"} {
		if reply := r.say("Ann", line); reply.Error != nil {
			t.Errorf("%s: %s", line, reply.Error)
		}
	}
	r.look(func(played *table.Table) {
		if _, err := twinReplay(r, played); err != nil {
			t.Errorf("the save does not open: %v", err)
		}
	})
}

func TestTheNextGameCarriesNoUnrevealedSecret(t *testing.T) {
	left := twinOpen(t, twinDeal(t, twinGameTable+" --creator Nick", 1, nil))
	right := twinOpen(t, twinDeal(t, twinGameTable+" --creator Nick", 1, nil))
	for _, line := range []string{"> Nick: set trick 5", "> Nick: forbid play if card.value == 99", "> Nick: add mulligan", "Hal: new --seed 1", "Hal: rules", "Nick: rules"} {
		twinType(t, line, left, right)
	}
	sent := left.take()
	twinExpect(t, sent["Ann"], "Hal starts a game")
	twinCompare(t, "a new game", []string{"Ann", "Wes", "Hal"}, sent, right.take())
	if a, b := left.say("Nick", "export ours").File, right.say("Nick", "export ours").File; *a != *b {
		t.Errorf("the true rules of the next game are\n%s\nand without the secrets\n%s", b.Text, a.Text)
	}
}

func TestAGuestIsSentNoPathOfTheHosts(t *testing.T) {
	folder := filepath.Join(t.TempDir(), "aardvark")
	twinMust(t, os.Mkdir(folder, 0o700))
	file := filepath.Join(folder, "ours.lua")
	twinMust(t, os.WriteFile(file, []byte(`houserule { text = "Ours." }
rule "late" { text = "Late.", on = "end", after = function(g) error("late") end }
rule "no-11" { text = "No 11.", on = "play", check = function(g, m) if m.card.value == 11 then return "No." end end }`), 0o600))
	r := twinOpen(t, twinDeal(t, twinGameTable+" --set min_play=1 --with "+strconv.Quote(filepath.ToSlash(file)), 1, strings.Fields(twinGameLeft)))
	lines := []string{"play 11 up1", "why play 11 up1", "play 47 up1", "end", "rules ours", "add ours", "add theirs", "edit ours", "reload", "save", `use "theirs"`, "sim 1"}
	for _, line := range append(lines, twinLooks...) {
		r.say("Ann", line)
	}
	r.send(r.screens["Ann"], wire.Request{Type: wire.Line, Line: "send ours.lua", File: &wire.File{Name: "ours.lua", Text: "rule {"}})
	r.say("Hal", "new ours")
	var startErr error
	r.look(func(dealt *table.Table) {
		startErr = errors.Join(r.room.sitting.Start(dealt, filepath.Join(folder, "save.jsonl")), os.Remove(filepath.Join(folder, "save.jsonl")))
	})
	twinMust(t, startErr)
	sent := r.take()
	r.say("Ann", "set trick 5")
	unsaved := r.take()
	twinExpect(t, unsaved["Ann"], "could not be saved")
	twinExpect(t, unsaved["Hal"], "save.jsonl")
	sent["Ann"] += unsaved["Ann"]
	for name, sent := range sent {
		if i := strings.Index(sent, "aardvark"); i >= 0 {
			t.Errorf("%s is sent %s", name, sent[max(0, i-200):])
		}
	}
}
