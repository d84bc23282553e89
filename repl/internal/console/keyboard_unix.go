//go:build unix

package console

import (
	"os"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"github.com/charmbracelet/x/term"
	"github.com/peterh/liner"
	"golang.org/x/sys/unix"
)

const (
	// restOfKeyWait tells a press of Esc from the start of a longer key.
	restOfKeyWait = 50 * time.Millisecond
	// These are how long liner gets to end its prompt, before it is sent more.
	// Enter and Ctrl-C nearly always end it, but Ctrl-D often just deletes a letter.
	enterWait = time.Second
	ctrlDWait = 100 * time.Millisecond
)

// A keyboard stands between the terminal and liner. It drops keys that liner
// does not know, and passes on one line at a time. What was typed ahead waits
// here, so it is not lost when one liner replaces another.
type keyboard struct {
	in              *os.File
	pipeIn, pipeOut *os.File    // we write to pipeIn, and liner reads pipeOut
	editing         *term.State // the mode that liner set
	suspend         func()
	unsent          string
	pending         chan typed // a read from in that has not returned yet
}

func openKeyboard(suspend func()) (*keyboard, error) {
	out, in, err := os.Pipe()
	return &keyboard{in: os.Stdin, pipeIn: in, pipeOut: out, suspend: suspend}, err
}

// newLiner returns a liner that gets its keys from k. The only way to give it
// another input is to replace os.Stdin while it is made.
func (k *keyboard) newLiner() *liner.State {
	os.Stdin = k.pipeOut
	state := liner.NewLiner()
	os.Stdin = k.in
	if k.editing == nil {
		k.editing, _ = term.GetState(k.in.Fd()) // without it, setMode does nothing
	}
	return state
}

// setMode puts the terminal in liner's mode. At a prompt Ctrl-C and Ctrl-Z are
// keys, and between prompts they are signals.
func (k *keyboard) setMode(atPrompt bool) {
	if k.editing == nil || !atPrompt && inBackground(k.in) {
		return
	}
	mode := *k.editing
	if atPrompt {
		mode.Lflag &^= unix.ISIG
	}
	_ = term.SetState(k.in.Fd(), &mode) // a closed window shows in the next read
}

// takePastedLine returns the next line, if all of it has come and it needs no editing.
func (k *keyboard) takePastedLine() (line string, ok bool) {
	end := strings.IndexAny(k.unsent, "\r\n")
	if end < 0 {
		return "", false
	}
	line = k.unsent[:end]
	if !utf8.ValidString(line) || strings.ContainsFunc(line, unicode.IsControl) {
		return "", false
	}
	k.unsent = k.unsent[end+1:]
	return line, true
}

// forward passes keys to liner until stop is called.
func (k *keyboard) forward() (stop func()) {
	stopping, stopped := make(chan struct{}), make(chan struct{})
	go func() {
		defer close(stopped)
		for {
			key, ok := k.readKey(stopping)
			if !ok || !k.send(translateKey(key), stopping) {
				return
			}
		}
	}()
	return func() {
		close(stopping)
		<-stopped
	}
}

// send gives liner a key, and reports whether its prompt goes on.
func (k *keyboard) send(key string, stopping <-chan struct{}) bool {
	if key == ctrlZ {
		k.suspend()
		return true
	}
	if _, err := k.pipeIn.WriteString(key); err != nil {
		return false
	}
	var wait time.Duration
	switch key {
	case "\n", ctrlC:
		wait = enterWait
	case ctrlD:
		wait = ctrlDWait
	default:
		return true
	}
	select {
	case <-stopping:
		return false
	case <-time.After(wait):
		return true
	}
}

// readKey waits for a key, or a run of ordinary text. It reports false if the
// prompt or the input ends first.
func (k *keyboard) readKey(stopping <-chan struct{}) (key string, ok bool) {
	for nextKey(k.unsent) == 0 {
		var timeout <-chan time.Time
		if k.unsent != "" {
			timeout = time.After(restOfKeyWait)
		}
		select {
		case got := <-k.startRead():
			k.pending = nil
			k.unsent += got.text
			if got.err != nil {
				k.disconnect()
				return "", false
			}
		case <-timeout:
			key, k.unsent = k.unsent, ""
			return key, true
		case <-stopping:
			return "", false
		}
	}
	size := nextKey(k.unsent)
	key, k.unsent = k.unsent[:size], k.unsent[size:]
	if key == escape { // liner would join it to the keys that follow
		return "", true
	}
	return key, true
}

// startRead reads from the terminal on another goroutine, unless one is doing so.
func (k *keyboard) startRead() <-chan typed {
	if k.pending == nil {
		result := make(chan typed, 1)
		k.pending = result
		go func() {
			buffer := make([]byte, 4096)
			n, err := k.in.Read(buffer)
			result <- typed{string(buffer[:n]), err}
		}()
	}
	return k.pending
}

// disconnect ends liner's input for good, and reports whether that ends its prompt.
func (k *keyboard) disconnect() bool {
	k.pipeIn.Close()
	return true
}

func (k *keyboard) close() {
	k.pipeIn.Close()
	k.pipeOut.Close()
}
