package main

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"houserules/core/journal"
)

// savedGame leaves three moves in game.jsonl, and gives the table at the start and after each.
func savedGame(u user) (tables []shownTable) {
	g, reply := u.open("play thegame --seed 1 --save game.jsonl")
	defer g.quit()
	for range 3 {
		tables = append(tables, reply.shownTable)
		reply = g.do(reply.Legal[0])
	}
	return append(tables, reply.shownTable)
}

func (u user) expectResume(args string, want shownTable) *liveGame {
	u.t.Helper()
	g, got := u.open("resume " + args)
	if !reflect.DeepEqual(got.shownTable, want) {
		u.t.Fatalf("resume %s gives\n%+v; want\n%+v", args, got, want)
	}
	return g
}

func TestATornLastLineIsDropped(t *testing.T) {
	t.Parallel()
	u := newUser(t)
	tables := savedGame(u)
	whole := u.read("game.jsonl")
	u.write("game.jsonl", whole[:len(whole)-30])
	g := u.expectResume("game.jsonl", tables[2])
	g.do(tables[2].Legal[0])
	g.quit()
	if u.read("game.jsonl") != whole {
		t.Error("making the lost move again does not give the same save")
	}
}

// forge writes a changed copy of game.jsonl, with checksums that hold.
func (u user) forge(name string, change func(*journal.Journal)) {
	saved, err := journal.ReadFile(u.path("game.jsonl"))
	noError(u.t, err)
	change(&saved)
	noError(u.t, journal.Copy(u.path(name), saved))
}

func TestDamageIsNamedAndLeftAlone(t *testing.T) {
	t.Parallel()
	u := newUser(t)
	tables := savedGame(u)
	lines := strings.SplitAfter(u.read("game.jsonl"), "\n")
	u.write("changed.jsonl", strings.Join(lines[:3], "")+strings.Replace(lines[3], "play", "plax", 1)+lines[4])
	u.write("shortened.jsonl", strings.Join(slices.Delete(lines, 3, 4), ""))
	u.forge("illegal.jsonl", func(j *journal.Journal) { j.Entries[2].Line = "end" })
	u.forge("astray.jsonl", func(j *journal.Journal) { j.Entries[2].Line = tables[1].Legal[1] })
	for _, name := range []string{"changed.jsonl", "shortened.jsonl", "illegal.jsonl", "astray.jsonl"} {
		damaged := u.read(name)
		expectText(t, u.run(1, "resume "+name), name, "line 4", "(1 step) is whole", "--salvage")
		expectText(t, u.run(1, "replay "+name), "Player plays", "line 4")
		g := u.expectResume(name+" --salvage", tables[1])
		g.do(tables[1].Legal[0])
		g.quit()
		u.expectResume("", tables[2]).quit()
		if u.read(name) != damaged {
			t.Errorf("%s was changed", name)
		}
	}
}

func TestASaveInPlayIsNotWrittenByASecondProcess(t *testing.T) {
	t.Parallel()
	u := newUser(t)
	tables := savedGame(u)
	g := u.expectResume("game.jsonl", tables[3])
	expectText(t, u.run(1, "resume game.jsonl"), "game.jsonl", "still running")
	expectText(t, u.run(0, "replay game.jsonl"), "Player plays")
	g.do("undo")
	g.quit()
	u.expectResume("game.jsonl", tables[2]).quit()
}

func TestARunawayScriptInASaveIsStopped(t *testing.T) {
	t.Parallel()
	u := newUser(t)
	savedGame(u)
	for name, script := range map[string]string{
		"loop.jsonl":   "while true do end",
		"string.jsonl": `local s = "x" while true do s = s .. s end`,
		"hook.jsonl":   `rule "spin" { text = "Spins.", on = "play", after = function() while true do end end }`,
	} {
		u.forge(name, func(j *journal.Journal) { j.Entries[0].Files[0].Text = script + "\n" + j.Entries[0].Files[0].Text })
		for _, command := range []string{"resume ", "replay "} {
			expectText(t, u.run(1, command+name), "thegame.lua:1:", "limit")
		}
	}
}

func TestControlCharactersInASaveNeverReachTheOutput(t *testing.T) {
	t.Parallel()
	u := newUser(t)
	savedGame(u)
	const noise = "\x1b[2J\a"
	for name, change := range map[string]func(*journal.Journal){
		"seat.jsonl": func(j *journal.Journal) {
			j.Header.Seats[0].Name += noise
			for i := range j.Entries[1:] {
				j.Entries[i+1].By += noise
			}
		},
		"host.jsonl": func(j *journal.Journal) { j.Header.Host = "Nick" + noise },
		"file.jsonl": func(j *journal.Journal) { j.Entries[0].Files[0].Name += noise },
		"undo.jsonl": func(j *journal.Journal) {
			j.Entries = append(j.Entries, journal.Entry{Kind: journal.Undo, By: noise, Hash: j.Entries[2].Hash})
		},
	} {
		u.forge(name, change)
		for _, command := range []string{"resume ", "replay "} {
			cmd := u.command(command + name)
			cmd.Stdin = strings.NewReader("rules\ntrace\nas nobody\nundo\n")
			// The save may be refused or opened.
			if output, _ := cmd.CombinedOutput(); len(output) == 0 || strings.ContainsAny(string(output), "\x1b\a") {
				t.Errorf("%s prints %.300q", command+name, output)
			}
		}
	}
}

func TestASaveInsideAPassAsksOnlyTheRest(t *testing.T) {
	t.Parallel()
	const play = "play hearts --seats Ann,Bob,Cat,Dan --seed 1 --open"
	pass := func(g *liveGame, reply shownReply, seats ...string) shownReply {
		for _, seat := range seats {
			if reply.Seat != seat {
				t.Fatalf("%s is asked, want %s", reply.Seat, seat)
			}
			reply = g.do(reply.Legal[0])
		}
		g.quit()
		return reply
	}
	u := newUser(t)
	g, dealt := u.open(play)
	want := pass(g, dealt, "Ann", "Bob", "Cat", "Dan")

	g, _ = u.open(play + " --save game.jsonl")
	half := pass(g, dealt, "Ann", "Bob")
	got := pass(u.expectResume("game.jsonl --open", half.shownTable), half, "Cat", "Dan")
	if !reflect.DeepEqual(got.shownTable, want.shownTable) || reflect.DeepEqual(got.Piles, dealt.Piles) {
		t.Errorf("after the pass the table is\n%+v; want\n%+v", got, want)
	}
}

func TestOneSeedGivesOneTranscript(t *testing.T) {
	t.Parallel()
	u := newUser(t)
	u.write("penalties.lua", `rule "penalties" {
  text = "Everyone draws.", on = "end",
  after = function(g)
    local by_name, by_seat = {}, {}
    for _, seat in ipairs(g.seats) do by_name[seat.name], by_seat[seat] = seat, true end
    for _, seat in pairs(by_name) do seat:draw(1) end
    for seat in pairs(by_seat) do seat:draw(1) end
  end,
}`)
	const play = "play thegame --with penalties --seats bot:random,bot:random,bot:random,bot:random,bot:random --seed 3 --open"
	want := u.run(0, play)
	expectText(t, want, "Bot5 draws")
	for range 19 {
		if got := u.run(0, play); got != want {
			t.Fatalf("one run gives\n%s\nand another\n%s", want, got)
		}
	}
}
