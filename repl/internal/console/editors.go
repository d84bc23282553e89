package console

import (
	"path/filepath"
	"runtime"
	"slices"
	"strconv"
	"strings"
)

// An editorKind is how some editors are told what to do.
type editorKind struct {
	programs string
	// wait keeps an editor with its own window from returning at once.
	wait string
	// alsoWait lists other flags that do the same, which the user may have given.
	alsoWait string
	// atLine opens FILE with the cursor on LINE.
	atLine string
}

var editorKinds = []editorKind{
	{programs: "vi vim nvim nano pico emacs emacsclient micro joe kak", atLine: "+LINE FILE"},
	{programs: "hx helix", atLine: "FILE:LINE"},
	{programs: "gvim mvim evim", wait: "-f", alsoWait: "--nofork", atLine: "+LINE FILE"},
	{programs: "gedit bbedit", wait: "--wait", alsoWait: "-w", atLine: "+LINE FILE"},
	{programs: "gnome-text-editor", wait: "--standalone", alsoWait: "-s"},
	{programs: "geany", wait: "--new-instance", alsoWait: "-i", atLine: "+LINE FILE"},
	{programs: "mousepad", wait: "--disable-server"},
	{programs: "kate", wait: "--block", alsoWait: "-b", atLine: "--line LINE FILE"},
	{programs: "mate rmate", wait: "--wait", alsoWait: "-w", atLine: "--line LINE FILE"},
	{programs: "idea idea64 goland goland64 pycharm webstorm clion", wait: "--wait", atLine: "--line LINE FILE"},
	{programs: "subl sublime_text zed zeditor atom pulsar", wait: "--wait", alsoWait: "-w", atLine: "FILE:LINE"},
	{programs: "code code-insiders code-oss codium vscodium cursor windsurf", wait: "--wait", alsoWait: "-w", atLine: "--goto FILE:LINE"},
	{programs: "xed cot nova", wait: "--wait", alsoWait: "-w"},
	{programs: "notepad++", wait: "-multiInst -nosession", atLine: "-nLINE FILE"},
}

// editorArguments returns the editor's own arguments, which are words[1:], and
// then those that make it open path and wait.
func editorArguments(words []string, path string, line int) []string {
	program := strings.ToLower(filepath.Base(words[0]))
	program = strings.TrimSuffix(program, filepath.Ext(program))
	args := slices.Clone(words[1:])
	if program == "open" {
		return append(openArguments(args), path)
	}
	if program == "vim" && hasAny(args, "-g") {
		program = "gvim"
	}
	kind := kindOf(program)
	if !hasAny(args, kind.wait+" "+kind.alsoWait) {
		args = append(args, strings.Fields(kind.wait)...)
	}
	if line <= 0 || kind.atLine == "" {
		return append(args, path)
	}
	fill := strings.NewReplacer("FILE", path, "LINE", strconv.Itoa(line))
	for word := range strings.FieldsSeq(kind.atLine) {
		args = append(args, fill.Replace(word))
	}
	return args
}

// openArguments makes the "open" of macOS wait for a text editor. Linux has
// another program of that name, which takes none of these flags.
func openArguments(args []string) []string {
	if !hasAny(args, "-a -b -e -t") {
		if runtime.GOOS != "darwin" {
			return args
		}
		args = append(args, "-t") // macOS may know no program for a Lua file
	}
	if !hasAny(args, "-W --wait-apps") {
		args = append(args, "-W")
	}
	return args
}

// kindOf returns the zero kind for a program that is not known.
func kindOf(program string) editorKind {
	for _, kind := range editorKinds {
		if hasAny([]string{program}, kind.programs) {
			return kind
		}
	}
	return editorKind{}
}

// hasAny reports whether words has one of the space-separated words of list.
func hasAny(words []string, list string) bool {
	return slices.ContainsFunc(strings.Fields(list), func(word string) bool { return slices.Contains(words, word) })
}
