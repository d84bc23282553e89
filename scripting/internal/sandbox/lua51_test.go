package sandbox_test

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	lua "github.com/yuin/gopher-lua"

	"houserules/scripting/internal/sandbox"
)

// recorded returns the one-line programs in testdata/lua51, and the answers that lua5.1 gave.
func recorded(tb testing.TB) (programs, answers []string) {
	tb.Helper()
	files, err := filepath.Glob("testdata/lua51/*.txt")
	if err != nil || len(files) == 0 {
		tb.Fatalf("no recorded programs: %v", err)
	}
	for _, file := range files {
		content, err := os.ReadFile(file)
		if err != nil {
			tb.Fatal(err)
		}
		for line := range strings.Lines(string(content)) {
			line = strings.TrimSpace(line)
			if answer, ok := strings.CutPrefix(line, "--> "); ok {
				answers = append(answers, answer)
			} else if line != "" && line[0] != '#' {
				programs = append(programs, line)
			}
		}
	}
	return programs, answers
}

// askLua returns the answers of the real lua5.1, or skips the test.
func askLua(t *testing.T, programs []string) []string {
	t.Helper()
	if _, err := exec.LookPath("lua5.1"); err != nil {
		t.Skip("lua5.1 is not installed")
	}
	cmd := exec.CommandContext(t.Context(), "lua5.1", "testdata/answer.lua")
	cmd.Stdin = strings.NewReader(strings.Join(programs, "\n") + "\n")
	out, err := cmd.Output()
	if err != nil {
		t.Fatal(err)
	}
	return strings.Split(strings.TrimSuffix(string(out), "\n"), "\n")
}

// answer runs a program in the sandbox, and writes its results as testdata/answer.lua does.
func answer(source string) string {
	chunk, err := sandbox.Compile("test.lua", source)
	s, failure := newScript(), "syntax error"
	var results []lua.LValue
	if err == nil {
		results, err = s.Run(chunk, s.env, sandbox.LoadLimits)
		failure = "error"
	}
	if cause := errors.Unwrap(err); cause != nil {
		return cause.Error()
	} else if err != nil {
		return failure
	}
	shown := make([]string, len(results))
	for i, v := range results {
		shown[i] = sandbox.ToString(v)
		if v.Type() == lua.LTString {
			shown[i] = quote(shown[i])
		}
	}
	return "(" + strings.Join(shown, ", ") + ")"
}

func quote(s string) string {
	var b strings.Builder
	for _, c := range []byte(s) {
		if c < ' ' || c > '~' || c == '"' || c == '\\' {
			fmt.Fprintf(&b, `\%03d`, c)
		} else {
			b.WriteByte(c)
		}
	}
	return `"` + b.String() + `"`
}

func checkAnswers(t *testing.T, programs, want []string) {
	t.Helper()
	if len(programs) != len(want) {
		t.Fatalf("%d programs have %d answers", len(programs), len(want))
	}
	for i, program := range programs {
		if got := answer(program); got != want[i] {
			t.Errorf("%s\n got %s\nwant %s", program, got, want[i])
		}
	}
}

func TestGivesTheRecordedAnswersOfLua51(t *testing.T) {
	programs, answers := recorded(t)
	checkAnswers(t, programs, answers)
}

func TestRecordedAnswersAreThoseOfLua51(t *testing.T) {
	programs, answers := recorded(t)
	for i, got := range askLua(t, programs) {
		if got != answers[i] {
			t.Errorf("%s\nlua5.1 gives %s\nbut recorded is %s", programs[i], got, answers[i])
		}
	}
}

// Lua leaves these open. Replaying a game needs them fixed.
func TestSettlesWhatLuaLeavesOpen(t *testing.T) {
	checkAnswers(t, []string{
		`local t, s = {"i", z = 1, a = 2}, ""; t.m = 3; t[0] = 4; t[2] = 5; for k in pairs(t) do s = s .. k end return s`,
		`local t = {"bb", "c", "aa", "b"}; table.sort(t, function(a, b) return #a < #b end); return unpack(t)`,
		`return tostring({}), tostring(type), tostring(0/0)`,
		`return (next(math)), (next(string))`,
	}, []string{
		`("12zam0")`,
		`("c", "b", "bb", "aa")`,
		`("table", "function", "nan")`,
		`("abs", "byte")`,
	})
}
