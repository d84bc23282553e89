//go:build unix

package main

import (
	"math/rand/v2"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

// printedCommand matches a command at the end of a message, or on a line of its own.
var printedCommand = regexp.MustCompile(`(?m)(?:: |^ +)(houserules (?:play|resume|check|test|rules) .*)$`)

// shell types a command line at a real shell, with lines for the program to read.
func (u user) shell(command string, lines ...string) (output string, err error) {
	binary, err := buildBinary()
	noError(u.t, err)
	cmd := exec.CommandContext(u.t.Context(), "/bin/sh", "-c", `houserules() { "$BINARY" "$@"; }; `+command)
	cmd.Dir, cmd.Env = u.home, append(privateEnvironment(u.home), "BINARY="+binary)
	cmd.Stdin = strings.NewReader(strings.Join(append(lines, ""), "\n"))
	printed, err := cmd.CombinedOutput()
	return string(printed), err
}

// runPrinted runs each command in a message. Each must work, and print promised.
func (u user) runPrinted(message, promised string) {
	u.t.Helper()
	commands := printedCommand.FindAllStringSubmatch(message, -1)
	if commands == nil {
		u.t.Errorf("there is no command in:\n%s", message)
	}
	for _, command := range commands {
		if output, err := u.shell(command[1]); err != nil || !strings.Contains(output, promised) {
			u.t.Errorf("%s\nends with %v, and should print %q:\n%.600s", command[1], err, promised, output)
		}
	}
}

func awkwardName(dice *rand.Rand) string {
	parts := []string{" ", "'", "$HOME", "&", "(1)", "é", ";", "*", "#", "`", "!", `"`, "{a,b}"}
	name := []string{"", "-"}[dice.IntN(2)] + "a"
	for range 3 {
		name += parts[dice.IntN(len(parts))] + "b"
	}
	return name
}

func TestEveryPrintedCommandRunsAsPrinted(t *testing.T) {
	t.Parallel()
	for seed := range uint64(3) {
		name := awkwardName(rand.New(rand.NewPCG(seed, 0)))
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			u := newUser(t)
			// The test's own commands name the files through a variable, and so need no quoting of ours.
			say := func(command string, lines ...string) string {
				u.write("name", name)
				output, _ := u.shell(`IFS= read -r N <name; `+command, lines...) // a finding is a failure
				return output
			}
			u.runPrinted(say(`houserules play thegame --seed 1`, "play 10 up1", "save "+name+".jsonl"), "plays 10")
			u.runPrinted(say(`houserules play thegame --seed 1 --save "./$N-2.jsonl" >/dev/null; houserules resume --list`), "Going on with")
			u.runPrinted(say(`houserules play thegame`, "export "+name+".lua"), "Your hand")
			u.runPrinted(say(`houserules "./$N.lua" --seats "Ann Lee,Bob" --seed 1`), "Ann Lee")
			u.runPrinted(say(`houserules new "./$N/my game"`), "")

			// These show a game again, whatever the config says.
			u.write("houserules.toml", `deck = "missing"`)
			for file, script := range map[string]string{
				"base.lua": `variant { extends = "thegame", seats = 2 }`,
				"faulty.lua": `houserule { fits = "base" }
rule "faulty" { text = "X.", on = "end", after = function(g) error("as promised") end }`,
				"peeking.lua": `variant { extends = "base" }
status "s" { show = function(g) return "Top: " .. tostring(g.seats[2].hand.top) end }`,
			} {
				u.write(filepath.Join(name, file), script)
			}
			u.runPrinted(say(`houserules check "./$N/faulty.lua"`), "as promised")
			u.runPrinted(say(`houserules check peeking --rules-path "$N"`), "cannot see")
			u.runPrinted(say(`houserules sim base --with faulty --games 2 --rules-path "$N"`), "as promised")
		})
	}
}
