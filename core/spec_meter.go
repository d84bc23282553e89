package core

// Meter hears where scripts do their work. A run that the cache answers does none.
type Meter struct {
	// Ran is told of each run of a function of a rule or a bot, and of its steps.
	Ran func(of *Decl, steps int)
	// Seen is told where such a function has got to, every few steps.
	Seen func(of *Decl, at Place)
}

// Owner gives the rule or the bot whose function is running, or nil if it is neither.
func (c *Call) Owner() *Decl {
	switch {
	case c.rule != nil:
		return &c.rule.Decl
	case c.bot != nil:
		return &c.bot.Decl
	}
	return nil
}
