package console

import "fmt"

// suspend hands the terminal back to the shell, for Ctrl-Z at a prompt.
func (c *Console) suspend() {
	c.mu.Lock()
	if !c.ended {
		private := c.terminal.hidden.Load()
		fmt.Print(eraseLine)
		_ = c.terminal.restore() // the shell will do its best
		stopProcess()
		if private {
			c.terminal.hide()
		}
	}
	c.mu.Unlock()
	c.resume()
}

// resume takes the terminal back after the process was stopped, since the
// shell has set its own mode meanwhile.
func (c *Console) resume() {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.lent || c.ended {
		return
	}
	c.editor.keyboard.setMode(c.prompt != nil)
	if c.prompt != nil {
		redraw()
	}
}
