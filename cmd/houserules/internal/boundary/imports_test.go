package boundary

import (
	"io/fs"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"
)

func TestWhatDrawsOrSendsDoesNotDependOnTheEngine(t *testing.T) {
	for _, folder := range []string{
		"core/snapshot",
		"repl/internal/client",
		"repl/internal/console",
		"repl/internal/render",
		"repl/internal/server",
		"repl/internal/terminal",
		"repl/internal/web",
		"repl/internal/wire",
	} {
		chains := dependencies(t, folder)
		for _, engine := range []string{"core", "core/table", "scripting"} {
			if chain, ok := chains[engine]; ok {
				t.Errorf("%s depends on %s: %s", folder, engine, chain)
			}
		}
	}
}

func TestThePromptReachesATableOnlyAsAPerson(t *testing.T) {
	// The functions count too, since what they give can be used without naming its type.
	allKnowing := regexp.MustCompile(`^(core/table\.(Table|Sight|New|Replay)|core\.(Rules|View|Position|NewRules))$`)
	usesPerson := false
	for _, u := range uses(t) {
		if !isUnder(u.by, "repl/internal/prompt") {
			continue
		}
		if allKnowing.MatchString(u.String()) {
			t.Errorf("%s: the prompt names %s", u.at, u)
		}
		usesPerson = usesPerson || u.String() == "core/table.Person"
	}
	if !usesPerson {
		t.Error("repl/internal/prompt does not name table.Person: has it moved?")
	}
}

// exampleBot is a program of its own, and no part of houserules.
const exampleBot = "repl/internal/wire/examplebot"

func TestTheExampleBotUsesNoneOfOurPackages(t *testing.T) {
	for _, u := range uses(t) {
		if _, err := fs.Stat(repository, u.of); u.by == exampleBot && err == nil {
			t.Errorf("%s uses %s, so it no longer shows that the protocol is enough", u.at, u)
		}
	}
}

// relay is the bad network that tests put between a guest and a room.
const relay = "cmd/houserules/internal/relay"

func TestOnlyTestsUseTheRelayOrABrowser(t *testing.T) {
	for _, u := range uses(t) {
		if u.of == relay || u.of == "cmd/houserules/internal/chromium" || isUnder(u.of, "github.com/chromedp") {
			t.Errorf("%s uses %s, which is for tests", u.at, u)
		}
	}
}

func TestEachPowerHasOneOwner(t *testing.T) {
	const client, server = "repl/internal/client", "repl/internal/server"
	for _, power := range []struct {
		name   string
		use    string // a pattern for a package, or a package and a name in it
		owners []string
	}{
		{"use the network", `net|net/(http|rpc|smtp)(/\w+)?|crypto/tls|.*/websocket`, []string{client, server, exampleBot, relay}},
		{"dial", `.*\.Dial(er|Context|Timeout|TCP|UDP|IP|Unix)?|net/http\.((Default)?(Client|Transport)|Get|Head|Post|PostForm)`, []string{client, exampleBot, relay}},
		{"listen", `(net|crypto/tls)\.Listen.*|net/http\.(Server|(ListenAnd)?Serve(TLS)?)|.*/websocket\.Accept`, []string{server, relay}},
		{"run Lua", `github\.com/yuin/gopher-lua(/\w+)?`, []string{"scripting"}},
	} {
		pattern, used := regexp.MustCompile("^("+power.use+")$"), false
		for _, u := range uses(t) {
			if !pattern.MatchString(u.String()) {
				continue
			}
			used = true
			if !slices.ContainsFunc(power.owners, func(owner string) bool { return isUnder(u.by, owner) }) {
				t.Errorf("%s uses %s, but only %s may %s", u.at, u, strings.Join(power.owners, " and "), power.name)
			}
		}
		if !used {
			t.Errorf("nothing seems to %s, so the pattern for that is out of date", power.name)
		}
	}
}

func TestTheTopLevelShowsOnlyTheParts(t *testing.T) {
	gitignore, err := fs.ReadFile(repository, ".gitignore")
	if err != nil {
		t.Fatal(err)
	}
	names, err := fs.Glob(repository, "[^.]*")
	if err != nil {
		t.Fatal(err)
	}
	for _, pattern := range strings.Fields(string(gitignore)) {
		names = slices.DeleteFunc(names, func(name string) bool {
			ignored, _ := path.Match(strings.Trim(pattern, "/"), name)
			return ignored
		})
	}
	want := []string{"README.md", "cmd", "core", "go.mod", "go.sum", "repl", "rulesets", "scripting"}
	if !slices.Equal(names, want) {
		t.Errorf("the top level holds %v, want %v", names, want)
	}
}
