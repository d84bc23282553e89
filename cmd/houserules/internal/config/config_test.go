package config_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/spf13/pflag"
	"golang.org/x/text/encoding/unicode"

	"houserules/cmd/houserules/internal/config"
)

// isolate gives the test an empty working folder, config folder and
// environment. It returns the config folder.
func isolate(t *testing.T) string {
	t.Helper()
	for _, variable := range os.Environ() {
		if name, _, _ := strings.Cut(variable, "="); strings.HasPrefix(name, "HOUSERULES_") {
			t.Setenv(name, "")
		}
	}
	t.Chdir(t.TempDir())
	folder := t.TempDir()
	t.Setenv("XDG_CONFIG_HOME", folder)
	return folder
}

func write(t *testing.T, path, content string) {
	t.Helper()
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
		t.Fatal(err)
	}
}

// play configures a command with the given arguments, beside another command
// that shares the name of one flag.
func play(t *testing.T, args ...string) (*pflag.FlagSet, error) {
	t.Helper()
	flags := pflag.NewFlagSet("play", pflag.ContinueOnError)
	flags.Bool("help", false, "")
	flags.Bool("no-watch", false, "")
	flags.Int("players", 2, "")
	flags.Uint64("seed", 0, "")
	flags.String("seats", "", "")
	flags.String("save", "", "")
	flags.StringArray("with", nil, "")
	flags.StringArray("set", nil, "")
	sim := pflag.NewFlagSet("sim", pflag.ContinueOnError)
	sim.Int("games", 1000, "")
	sim.Int("players", 4, "")

	var known []*pflag.Flag
	for _, command := range []*pflag.FlagSet{flags, sim} {
		command.VisitAll(func(f *pflag.Flag) { known = append(known, f) })
	}
	if err := flags.Parse(args); err != nil {
		t.Fatal(err)
	}
	return flags, config.Apply(flags, known)
}

func wantFlags(t *testing.T, want map[string]string, args ...string) *pflag.FlagSet {
	t.Helper()
	flags, err := play(t, args...)
	if err != nil {
		t.Fatal(err)
	}
	for name, value := range want {
		if got := flags.Lookup(name).Value.String(); got != value {
			t.Errorf("--%s is %s; want %s", name, got, value)
		}
	}
	return flags
}

func wantError(t *testing.T, want string) {
	t.Helper()
	if _, err := play(t); err == nil || !strings.Contains(err.Error(), want) {
		t.Errorf("got %v; want an error that says %s", err, want)
	}
}

var everyType = map[string]string{
	"no-watch": "true", "players": "10", "seed": "9007199254740993", "seats": "Zoë,bot", "save": "my game.jsonl",
	"with": "[no sevens,wild]", "set": `[handSize=6,thegame.trick=20,"x=1,2"]`,
}

func TestEveryFormatAndEncodingGivesTheSameFlags(t *testing.T) {
	const yaml = "no-watch: yes\nplayers: 010\nseed: 9007199254740993\nseats: [Zoë, bot]\nsave: my game.jsonl\n" +
		"with: [no sevens, wild]\ngames: 5\nset:\n  handSize: 6\n  thegame.trick: 20\n  x: 1,2\n"
	files := map[string]string{
		"yaml": yaml,
		"yml":  yaml,
		"toml": "no_watch = true\nPlayers = '010'\nseed = 9007199254740993\nseats = 'Zoë,bot'\nsave = 'my game.jsonl'\n" +
			"with = ['no sevens', 'wild']\n[set]\nhandSize = 6\nthegame.trick = 20\nx = '1,2'\n",
		"json": `{"no-watch": true, "players": 10, "seed": 9007199254740993, "seats": ["Zoë", "bot"], "save": "my game.jsonl",
			"with": ["no sevens", "wild"], "set": ["handSize=6", "thegame.trick=20", "x=1,2"]}`,
	}
	for extension, content := range files {
		utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(content)
		for encoding, saved := range map[string]string{
			"UTF-8":        content,
			"BOM and CR":   "\uFEFF" + strings.ReplaceAll(content, "\n", "\r"),
			"UTF-16":       utf16,
			"Windows-1252": strings.ReplaceAll(content, "ë", "\xeb"),
		} {
			t.Run(extension+" in "+encoding, func(t *testing.T) {
				isolate(t)
				write(t, "houserules."+extension, saved)
				wantFlags(t, everyType)
			})
		}
	}
}

func TestVariablesGiveTheSameFlags(t *testing.T) {
	isolate(t)
	for name, value := range map[string]string{
		"NO_WATCH": "yes", "PLAYERS": "010", "SEED": "9007199254740993", "SEATS": "Zoë,bot", "SAVE": "my game.jsonl",
		"WITH": "no sevens, wild,", "SET": "handSize=6,thegame.trick=20,x=1,2", "HELP": "is no setting",
	} {
		t.Setenv("HOUSERULES_"+name, value)
	}
	wantFlags(t, everyType)
}

func TestASentenceInAVariableKeepsItsCommas(t *testing.T) {
	isolate(t)
	t.Setenv("HOUSERULES_WITH", "wild, when you play a 7, skip, then draw,stacking")
	wantFlags(t, map[string]string{"with": `[wild,"when you play a 7, skip, then draw",stacking]`})
}

func TestTheNearestSourceWins(t *testing.T) {
	user := isolate(t)
	wantFrom := func(value, source string, args ...string) {
		t.Helper()
		f := wantFlags(t, map[string]string{"with": value}, args...).Lookup("with")
		if got := config.Source(f); got != source || f.Changed != (len(args) > 0) {
			t.Errorf("%s is from %q with Changed %v; want it from %q", value, got, f.Changed, source)
		}
	}
	wantFrom("[]", "")
	for _, path := range []string{
		filepath.Join(user, "houserules.yaml"), filepath.Join(user, "houserules", "houserules.yaml"), "houserules.yaml",
	} {
		write(t, path, "with: file")
		wantFrom("[file]", path)
	}
	t.Setenv("HOUSERULES_WITH", "variable")
	wantFrom("[variable]", "HOUSERULES_WITH")
	wantFrom("[flag]", "", "--with", "flag")
}

func TestOtherFilesOfThatNameAreIgnored(t *testing.T) {
	isolate(t)
	write(t, "houserules", "\x7fELF\x00")
	write(t, "houserules.env", "players=5")
	write(t, "houserules.ini", "players=5")
	wantFlags(t, map[string]string{"players": "2"})
}

func TestAnEmptyFileSetsNothing(t *testing.T) {
	for name, content := range map[string]string{"houserules.toml": "# later", "houserules.yaml": "# later", "houserules.json": "\n"} {
		isolate(t)
		write(t, name, content)
		wantFlags(t, map[string]string{"players": "2"})
	}
}

func TestTwoFilesInOneFolderAreBothNamed(t *testing.T) {
	isolate(t)
	write(t, "houserules.toml", "")
	write(t, "houserules.json", "{}")
	wantError(t, "houserules.toml and houserules.json")
}

func TestAFaultyFileSaysWhereAndWhy(t *testing.T) {
	for _, c := range []struct{ extension, content, want string }{
		{"toml", "palyers = 3", `: there is no key "palyers". Did you mean "players"?`},
		{"toml", "[colours]", `: there is no key "colours". The keys are games, no-watch,`},
		{"json", `{"set.hand": 3}`, `: there is no key "set.hand".`},
		{"toml", "players = 'many'", `: "players" must be a whole number, such as 3, not "many".`},
		{"toml", "games = 2.5", `: "games" must be a whole number, such as 3, not 2.5.`},
		{"toml", "seed = -1", `: "seed" must be a whole number from 0 to 18446744073709551615, not -1.`},
		{"toml", "no_watch = 'maybe'", `: "no_watch" must be true or false, not "maybe".`},
		{"toml", "save = true", `: "save" must be text in quotes, not true.`},
		{"toml", "save = ['a']", `: "save" must be text in quotes, not a list.`},
		{"toml", "set = ['hand']", `: "set" must be settings written as NAME=VALUE`},
		{"toml", "set.hand = [1]", `: "set" must give "hand" a single value, not a list.`},
		{"yaml", "players:", `: "players" must be a whole number, such as 3, not empty.`},
		{"toml", "no-watch = true\nno_watch = true", `: "no-watch" and "no_watch" are the same key.`},
		{"toml", "seed = 1\nplayers = = 3", ":2: this is not valid TOML"},
		{"toml", "seed = 1\nwith = [\n'a']\nseed = 2\nplayers = 3", ":4: this is not valid TOML"},
		{"toml", "seed = 18446744073709551615", ":1: this number is too large for TOML; put it in quotes."},
		{"json", "{\n\"seed\": 1,\n}", ":3: this is not valid JSON"},
		{"json", "{}\n{}", ":2: this is not valid JSON"},
		{"json", "[]", ":1: the file must hold keys with values"},
		{"yaml", "seed: 1\nplayers: 3: 4", ":2: this is not valid YAML"},
		{"yaml", "seed: 1\nseed: 2", `:2: the key "seed" is given twice.`},
		{"yaml", "with: &a [*a]", ":1: an alias may only stand for a single value."},
		{"yaml", "\x00\x00\x00", ": it is not plain text"},
	} {
		t.Run(c.content, func(t *testing.T) {
			isolate(t)
			write(t, "houserules."+c.extension, c.content)
			wantError(t, "houserules."+c.extension+c.want)
		})
	}
}

func TestAFaultyVariableIsNamedUnlessAFlagOverridesIt(t *testing.T) {
	isolate(t)
	t.Setenv("HOUSERULES_PLAYERS", "0x10")
	wantError(t, `HOUSERULES_PLAYERS must be a whole number, such as 3, not "0x10".`)
	wantFlags(t, map[string]string{"players": "3"}, "--players", "3")
}
