package console

import (
	"errors"
	"fmt"
	"io"
	"os"
	"syscall"
	"time"
)

// endPromptWait is how long the line editor may take to stop. It could be
// stuck in a completion, and the program must still be able to exit.
const endPromptWait = time.Second

// A prompt is on the screen, waiting for a line.
type prompt struct {
	text string
	done chan struct{} // closed when the reading is over
}

// ReadLine returns the next line, without its ending. It shows the prompt only
// at a terminal. The error is [io.EOF] at the end of input, and
// [ErrInterrupted] or [ErrTooLong] where reading can go on.
func (c *Console) ReadLine(prompt string) (string, error) {
	c.signals.blockIfExiting()
	defer c.signals.blockIfExiting()
	if c.terminal == nil {
		return c.lines.read()
	}
	line, err := c.readTerminal(cleanPrompt(prompt))
	c.mu.Lock()
	ended := c.ended
	c.mu.Unlock()
	if ended {
		<-c.closed // the goroutine that ended the prompt decides how to exit
		return "", io.EOF
	}
	if errors.Is(err, syscall.EIO) { // the window was closed
		err = io.EOF
	}
	return line, err
}

// MustWait reports whether the input is a real pipe or file, and no more of it has been read yet.
func (c *Console) MustWait() bool {
	_, isFile := c.options.In.(*os.File)
	return isFile && !c.lines.hasMore()
}

func (c *Console) readTerminal(text string) (string, error) {
	if c.editor == nil {
		return c.readUnedited(text)
	}
	p := c.startPrompt(text)
	if p == nil {
		return "", io.EOF
	}
	defer c.finishPrompt(p)
	return c.editor.read(p.text)
}

// startPrompt gets the terminal ready for typing. It returns nil after EndPrompt.
func (c *Console) startPrompt(text string) *prompt {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.ended {
		return nil
	}
	if c.editor == nil {
		fmt.Print(text)
	} else {
		c.editor.keyboard.setMode(true)
		if !c.editor.fits(text) {
			fmt.Println(text)
			text = shortPrompt
		}
	}
	c.prompt = &prompt{text: text, done: make(chan struct{})}
	return c.prompt
}

func (c *Console) finishPrompt(p *prompt) {
	close(p.done) // before locking, since EndPrompt waits for it with the lock held
	c.mu.Lock()
	defer c.mu.Unlock()
	c.prompt = nil
	if c.editor != nil && !c.ended {
		c.editor.keyboard.setMode(false)
	}
}

// typed is the result of a read that ran on another goroutine.
type typed struct {
	text string
	err  error
}

// readUnedited reads from a terminal in its ordinary mode, where Ctrl-C is a
// signal and does not end the read. The next prompt takes that read over.
func (c *Console) readUnedited(text string) (string, error) {
	interrupt, done := c.Work()
	defer done()
	p := c.startPrompt(text)
	if p == nil {
		return "", io.EOF
	}
	defer c.finishPrompt(p)
	if c.pending == nil {
		result := make(chan typed, 1)
		c.pending = result
		go func() {
			line, err := c.lines.read()
			result <- typed{line, err}
		}()
	}
	select {
	case got := <-c.pending:
		c.pending = nil
		if c.private && !c.terminal.escapes {
			fmt.Println() // Enter was not echoed
		}
		return got.text, got.err
	case <-interrupt.Done():
		fmt.Println()
		return "", ErrInterrupted
	case <-c.closed:
		return "", io.EOF
	}
}

// EndPrompt takes a waiting prompt off the screen, for a program that is about
// to print an error and exit. Any goroutine may call it. From then on, ReadLine
// at a terminal waits for [Console.Close] and returns [io.EOF].
func (c *Console) EndPrompt() {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.ended {
		return
	}
	c.ended = true
	if c.prompt == nil {
		return
	}
	if c.editor != nil && c.editor.keyboard.disconnect() {
		select { // or the line editor might draw the prompt again
		case <-c.prompt.done:
		case <-time.After(endPromptWait):
		}
	}
	if c.terminal.escapes {
		fmt.Print(eraseLine)
	} else {
		fmt.Println()
	}
	c.prompt = nil
}
