package core

import "errors"

// Choose asks a script's bot to pick among legal.
func (v View) Choose(bot *Bot, legal []Move) (choice int, err error) {
	v.open = false
	err = v.Inspect(func(c *Call) (err error) {
		c.bot = bot
		choice, err = bot.Choose(c, legal, v.Question())
		return err
	})
	if fault := asFault(err, bot.Decl); fault != nil {
		return 0, fault
	}
	return choice, err
}

// BotWork gives the script instructions that all bots' choices have taken under these rules.
func (r *Rules) BotWork() int { return r.botWork }

// CountBotWork is how a bot's choice tells the script instructions that it took.
func (c *Call) CountBotWork(steps int) { c.m.rules.botWork += steps }

// Talk asks a script's bot what it has to say as a turn starts.
func (v View) Talk(bot *Bot) (moves []Move, err error) {
	v.open = false
	err = v.Inspect(func(c *Call) (err error) {
		c.bot = bot
		moves, err = bot.Talk(c)
		return err
	})
	if fault := asFault(err, bot.Decl); fault != nil {
		return nil, fault
	}
	return moves, err
}

// asFault gives err as a fault, or nil if it is none. A fault that names no rule
// is blamed on the given declaration.
func asFault(err error, in Decl) *Fault {
	fault, ok := errors.AsType[*Fault](err)
	if ok && fault.Rule == "" {
		fault.Rule, fault.File = in.ID(), in.Origin
	}
	return fault
}
