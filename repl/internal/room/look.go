package room

import (
	"houserules/core"
	"houserules/core/table"
	"houserules/core/text"
	"houserules/repl/internal/manual"
	"houserules/repl/internal/prompt"
	"houserules/repl/internal/wire"
)

// look answers a request for data. It changes nothing.
func (r *Room) look(j *job) (*wire.Found, error) {
	l, line := j.line, text.Clean(j.request.Line)
	switch j.request.At {
	case wire.AtGames:
		return &wire.Found{Games: l.Scripts.Games()}, nil
	case wire.AtPlan:
		return r.preview(l, j.screen, line)
	}
	who := l.Who
	if g := r.gathering; g != nil {
		if g.trial == nil {
			return nil, core.Mistake("The host has not picked a game yet.")
		}
		who = g.trial.Person("", table.Access{})
	}
	switch j.request.At {
	case wire.AtHouseRules:
		return &wire.Found{HouseRules: l.Scripts.HouseRulesFor(who)}, nil
	case wire.AtHowToPlay:
		return &wire.Found{HowToPlay: manual.HowToPlay(who.ShippedGame())}, nil
	case wire.AtScript:
		found, err := prompt.FindScript(who, line)
		if err == nil && r.gathering != nil {
			found.Locked = notBegun
		}
		return found, err
	case wire.AtRights:
		if r.gathering != nil {
			return &wire.Found{Locked: notBegun}, nil
		}
		if err := who.WhyNotAmend(); err != nil {
			return &wire.Found{Locked: prompt.Message(err)}, nil
		}
		return &wire.Found{}, nil
	case wire.AtDesk:
		desk, err := who.Desk()
		return &wire.Found{Desk: desk}, err
	}
	return nil, core.Mistakef(`There is no look at %.40q. "houserules manual protocol" lists them.`, text.Line(j.request.At))
}

const notBegun = "The rules can be changed once the cards are dealt."
