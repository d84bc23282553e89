package release

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

// Command writes the run's files to an empty folder, and prepares the program
// to run there, apart from the config and saves of whoever runs it.
func (r Run) Command(program, folder string) (*exec.Cmd, error) {
	for name, content := range r.Files {
		if err := os.WriteFile(filepath.Join(folder, name), []byte(content), 0o600); err != nil {
			return nil, err
		}
	}
	cmd := exec.Command(program, r.Args...)
	cmd.Dir = folder
	for _, name := range []string{"HOME", "USERPROFILE", "XDG_CONFIG_HOME", "XDG_STATE_HOME"} {
		cmd.Env = append(cmd.Env, name+"="+folder)
	}
	// These runs are short, so collecting less garbage saves much of their time.
	cmd.Env = append(cmd.Env, "GOGC=800")
	return cmd, nil
}

// Play types the run's lines at the program in an empty folder, and returns its answers.
func (r Run) Play(program, folder string) ([]json.RawMessage, error) {
	cmd, err := r.Command(program, folder)
	if err != nil {
		return nil, err
	}
	var typed, complaints bytes.Buffer
	for _, line := range r.Lines {
		fmt.Fprintln(&typed, line)
	}
	cmd.Stdin, cmd.Stderr = &typed, &complaints
	output, err := cmd.Output()
	if err != nil {
		return nil, fmt.Errorf("houserules %s: %w: %s", strings.Join(r.Args, " "), err, &complaints)
	}
	var answers []json.RawMessage
	for line := range bytes.Lines(output) {
		answers = append(answers, line)
	}
	if len(answers) != len(r.Lines)+1 {
		return nil, fmt.Errorf("houserules %s gave %d answers to %d lines", strings.Join(r.Args, " "), len(answers), len(r.Lines))
	}
	return answers, nil
}
