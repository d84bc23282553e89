package terminal

import (
	"errors"
	"os"
	"path/filepath"
	"strings"

	"houserules/core/snapshot"
	"houserules/core/text"
	"houserules/repl/internal/userfile"
	"houserules/repl/internal/wire"
)

const maxSentFile = wire.MaxMessage / 2

// prepare makes the request for a line. Files are read and written only where the
// person's own line names them: a room never chooses a path on this device.
func (o *own) prepare(line string) (*awaited, error) {
	request := &awaited{Request: o.request(line)}
	o.mu.Lock()
	request.View = o.view
	o.mu.Unlock()
	command, rest := o.commandIn(line)
	path, flag := cutFreshFlag(rest)
	isOwnFile := !o.isHost && (command == "add" || command == "swap") && isScriptHere(path)
	switch {
	case command == "export":
		request.exportTo = userfile.ScriptPath(rest)
	case command == "send" && path != "" && !strings.HasPrefix(path, "-"), isOwnFile:
		script, err := text.ReadFile(path, maxSentFile)
		if err != nil {
			return nil, err
		}
		request.File = &wire.File{Name: filepath.Base(path), Text: script}
		request.Line = strings.TrimSpace(":" + command + " " + request.File.Name + " " + flag)
	}
	return request, nil
}

// namesOwnFile reports whether a guest's line would read or write a file on their
// device. A room may not complete a line to such a one.
func (o *own) namesOwnFile(line string) bool {
	command, rest := o.commandIn(text.Line(line))
	path, _ := cutFreshFlag(rest)
	switch {
	case o.isHost:
		return false
	case command == "add", command == "swap":
		return isScriptHere(path)
	}
	return (command == "send" || command == "export") && rest != ""
}

// commandIn splits a line into a command and the rest, unless it is one of the game's moves.
func (o *own) commandIn(line string) (command, rest string) {
	o.mu.Lock()
	defer o.mu.Unlock()
	line, forced := strings.CutPrefix(strings.TrimSpace(line), ":")
	isFreeAnswer := o.table.Question != nil && o.table.Question.Takes.Type == snapshot.FreeText
	if !forced && (o.table.Rules.HasVerb(line) || isFreeAnswer) {
		return "", ""
	}
	command, rest, _ = strings.Cut(line, " ")
	return text.Fold(command), strings.TrimSpace(rest)
}

func (o *own) meansQuit(line string) bool {
	command, rest := o.commandIn(line)
	return rest == "" && (command == "quit" || command == "exit")
}

func cutFreshFlag(typed string) (path, flag string) {
	if before, found := strings.CutSuffix(typed, " --fresh"); found {
		return userfile.Path(strings.TrimSpace(before)), "--fresh"
	}
	return userfile.Path(typed), ""
}

// isScriptHere reports whether a path is a script in the working folder. A file
// from anywhere else leaves this device only by "send".
func isScriptHere(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.Mode().IsRegular() && filepath.IsLocal(path) && strings.EqualFold(filepath.Ext(path), ".lua")
}

// keepExport writes the file that came with a reply, and makes the reply say so.
func keepExport(reply *wire.Reply, path string) {
	var said string
	err := errors.New(`The rules came back as a file. To keep it, type just: export FILE`)
	if path != "" {
		said, err = userfile.WriteExport(path, reply.File.Text)
	}
	if err != nil {
		reply.Error = usageError(err.Error())
		return
	}
	reply.Lines = append(reply.Lines, said)
}
