package browser

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"
)

var buildProgram = sync.OnceValues(func() (string, error) {
	path := filepath.Join(scratch, "houserules.exe") // Windows needs the ending, and the others do not mind it
	output, err := exec.Command("go", "build", "-buildvcs=false", "-o", path, "houserules/cmd/houserules").CombinedOutput()
	if err != nil {
		return "", fmt.Errorf("%w: %s", err, output)
	}
	return path, nil
})

// room is a running "houserules serve".
type room struct {
	Invite, Host, Creator string

	t      testing.TB
	home   string
	cmd    *exec.Cmd
	stderr bytes.Buffer
}

// serve opens a room, and lets the test run beside others. The games in testdata
// can be named. A game that is dealt at once has the seed 1.
func serve(t testing.TB, args string) *room {
	t.Helper()
	theBrowser(t)
	if test, ok := t.(*testing.T); ok {
		test.Parallel()
	}
	r := &room{t: t, home: t.TempDir()}
	t.Cleanup(r.kill)
	r.start("--seed 1 " + args)
	return r
}

func (r *room) start(args string) {
	r.t.Helper()
	program, err := buildProgram()
	noError(r.t, err)
	games, err := filepath.Abs("testdata")
	noError(r.t, err)
	flags := []string{"serve", "--json", "--listen", "127.0.0.1:0", "--bot-delay", "0s", "--rules-path", games}
	cmd := exec.Command(program, append(flags, strings.Fields(args)...)...)
	cmd.Dir, cmd.Stderr = r.home, &r.stderr
	cmd.Env = []string{"HOME=" + r.home, "XDG_CONFIG_HOME=" + r.home, "XDG_STATE_HOME=" + r.home}
	out, err := cmd.StdoutPipe()
	noError(r.t, err)
	noError(r.t, cmd.Start())
	r.cmd = cmd
	if err := json.NewDecoder(out).Decode(r); err != nil {
		r.kill()
		r.t.Fatalf("houserules serve %s: %s", args, &r.stderr)
	}
}

func (r *room) kill() {
	if r.cmd == nil {
		return
	}
	_ = r.cmd.Process.Kill() // it may have ended already
	_ = r.cmd.Wait()
	r.cmd = nil
	if strings.Contains(r.stderr.String(), "goroutine ") {
		r.t.Errorf("the room has crashed:\n%s", &r.stderr)
	}
}

// address gives where the room listens, which the links do not if it has a public URL.
func (r *room) address() string {
	r.t.Helper()
	files, err := filepath.Glob(filepath.Join(r.home, "houserules", "saves", "*.room"))
	if noError(r.t, err); len(files) != 1 {
		r.t.Fatalf("the room's files are %v", files)
	}
	var kept struct{ Address string }
	noError(r.t, json.Unmarshal([]byte(readFile(r.t, files[0])), &kept))
	return kept.Address
}

// seat brings in a person for each name, by the invitation.
func (r *room) seat(d device, names ...string) (people []*person) {
	r.t.Helper()
	for _, name := range names {
		people = append(people, arrive(r.t, d, r.Invite, name))
	}
	return people
}

// write makes a file on a guest's device, and gives its path.
func write(t testing.TB, name, content string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	noError(t, os.WriteFile(path, []byte(content), 0o600))
	return path
}
