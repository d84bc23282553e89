package console

import (
	"errors"
	"io"
	"os/exec"
	"strings"
)

// PrintAbove writes whole lines, and adds the last line ending if it is missing.
// If someone is typing at a prompt, the lines appear above theirs. While another
// program has the terminal, they are held back. Any goroutine may call it.
func (c *Console) PrintAbove(text string) error {
	if text == "" {
		return nil
	}
	if !strings.HasSuffix(text, "\n") {
		text += "\n"
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	switch {
	case c.lent:
		c.held = append(c.held, text...)
		return nil
	case c.prompt == nil:
		return c.write(text)
	case c.editor != nil && canRedraw:
		defer redraw()
		return c.write(eraseLine + text)
	default:
		// What was typed cannot be drawn again, so it stays in sight above.
		return c.write("\n" + text + c.prompt.text)
	}
}

func (c *Console) write(text string) error {
	_, err := io.WriteString(c.options.Out, text)
	return err
}

// lendTo runs a program that may use the terminal, and then prints what was
// held back meanwhile.
func (c *Console) lendTo(cmd *exec.Cmd) (err error) {
	if c.terminal == nil {
		return c.signals.runChild(cmd)
	}
	c.mu.Lock()
	c.lent = true
	c.mu.Unlock()

	err = c.terminal.lend(func() error { return c.signals.runChild(cmd) })

	c.mu.Lock()
	defer c.mu.Unlock()
	held := string(c.held)
	c.lent, c.held = false, nil
	return errors.Join(err, c.write(held))
}
