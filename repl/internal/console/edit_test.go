package console

import (
	"io"
	"slices"
	"strings"
	"testing"
)

func TestSplitCommand(t *testing.T) {
	commands := map[string][]string{
		`code  --wait`:             {"code", "--wait"},
		`"my editor" -a '' 'b "c'`: {"my editor", "-a", "", `b "c`},
		`vi $HOME;x`:               {"vi", "$HOME;x"},
		`"C:\Tools\ed.exe"`:        {`C:\Tools\ed.exe`},
	}
	if !onWindows {
		commands[`my\ editor "a\"b"`] = []string{"my editor", `a"b`}
	}
	for command, want := range commands {
		if got, ok := splitCommand(command); !ok || !slices.Equal(got, want) {
			t.Errorf("%s: got %q, %v", command, got, ok)
		}
	}
}

func TestEditorsAreToldToWaitAndWhichLineToShow(t *testing.T) {
	for _, c := range []struct {
		command string
		line    int
		want    string
	}{
		{"/usr/bin/vim -n", 12, "-n +12 a.lua"},
		{"nano", 0, "a.lua"},
		{"Code.exe", 12, "--wait --goto a.lua:12"},
		{"subl -w", 12, "-w a.lua:12"},
		{"gvim", 12, "-f +12 a.lua"},
		{"mvim --nofork", 0, "--nofork a.lua"},
		{"vim.gtk3 -g", 12, "-g -f +12 a.lua"},
		{"gedit", 12, "--wait +12 a.lua"},
		{"kate", 12, "--block --line 12 a.lua"},
		{"mate", 12, "--wait --line 12 a.lua"},
		{"open -a TextEdit", 12, "-a TextEdit -W a.lua"},
		{"open -W -t", 12, "-W -t a.lua"},
		{"notepad++.exe", 12, "-multiInst -nosession -n12 a.lua"},
		{"unheard-of", 12, "a.lua"},
	} {
		if got := strings.Join(editorArguments(strings.Fields(c.command), "a.lua", c.line), " "); got != c.want {
			t.Errorf("%s: got %q; want %q", c.command, got, c.want)
		}
	}
}

func TestEditSaysHowToGetAnEditor(t *testing.T) {
	t.Setenv("VISUAL", "")
	c := openPipe(t, strings.NewReader(""), io.Discard)
	for editor, want := range map[string]string{
		"":               "No editor is set",
		"no-such-editor": `Cannot start the editor "no-such-editor"`,
		`vi "unclosed`:   "EDITOR has a quote",
	} {
		t.Setenv("EDITOR", editor)
		if err := c.Edit("a.lua", 1); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("EDITOR=%s: got %v", editor, err)
		}
	}
}
