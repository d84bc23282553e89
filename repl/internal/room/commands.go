package room

import (
	"strings"

	"houserules/core"
	"houserules/core/snapshot"
	"houserules/core/text"
	"houserules/repl/internal/prompt"
)

// commands gives what a room adds to the prompt, for one screen.
func (r *Room) commands(s *screen) []prompt.Group {
	p := s.person
	names := func(*prompt.Line) []string { return r.seatNames() }
	table := []prompt.Command{
		{Name: "undo", Does: undoDoes + " The others may have to agree.", Run: func(l *prompt.Line, _ string) error { return r.askToTravel(l, undo) }},
		{Name: "redo", Does: redoDoes, Run: func(l *prompt.Line, _ string) error { return r.askToTravel(l, redo) }},
		{Name: "yes", Does: "Agree to someone's undo.", Run: func(l *prompt.Line, _ string) error { return r.agree(l) }},
		{Name: "no", Does: "Say no to it.", Run: func(l *prompt.Line, _ string) error { return r.decline(l) }},
		{Name: "send", Args: "FILE", Does: "Put a script from this device in force.", Run: (*prompt.Line).Send},
		{Name: "rematch", Does: "After a game, play again with the same people and rules.", Run: func(l *prompt.Line, _ string) error { return r.rematch(l, s) }},
		prompt.Help(),
		prompt.Manual(),
	}
	quit := prompt.Quit("Leave. Your seat is kept, and the same command takes you back to it.")
	if s.isTerminal {
		quit = prompt.Quit(`Close the room for everyone. "houserules serve --resume" opens it again.`)
	}
	together := []prompt.Command{
		{Name: "chat", Args: "WORDS", Does: "Say something to the room.", Run: func(l *prompt.Line, said string) error { return r.chat(l, p, said) }},
		{Name: "who", Does: "List who is here.", Run: func(l *prompt.Line, _ string) error { return r.who(l, p) }},
		quit,
	}
	start := newCommand(func(l *prompt.Line, rest string) error { return r.newGame(l, s, rest) })
	start.More = choiceHelp
	host := []prompt.Command{
		start,
		{Name: "invite", Args: "[--new]", Does: "Show the link for friends, or replace it.", Run: func(l *prompt.Line, rest string) error { return r.showInvitation(l, s, rest) }},
		{Name: "seat", Args: "NAME WHO", Does: "Give a seat to a bot, to a person or to a new device.", More: seatHelp, Complete: names,
			Run: func(l *prompt.Line, rest string) error { return r.giveSeat(l, s, rest) }},
		{Name: "kick", Args: "NAME", Does: "Remove someone from the room.", Complete: names, Run: func(l *prompt.Line, rest string) error { return r.kick(l, s, rest) }},
	}
	if r.gathering != nil {
		start.Name, start.Does = "start", "Deal, to everyone who is here. Bots take any seats that are left."
		host[0] = start
		host = append(host, prompt.Command{
			Name: "plan", Args: "GAME [flags]", Does: "Show everyone what will be played, without dealing yet.", Complete: prompt.GameNames,
			Run: func(l *prompt.Line, rest string) error { return r.plan(l, s, rest) },
		})
		return []prompt.Group{{Title: "The room", Commands: together}, {Title: "For the host", Commands: host, Unlisted: !s.isHost()}}
	}
	terminal := []prompt.Command{r.sitting.saveCommand(), asCommand("Speak for someone who has no screen of their own.", r.unclaimedSeats)}
	return []prompt.Group{
		{Title: "The table", Commands: table}, {Title: "The room", Commands: together},
		{Title: "For the host", Commands: host, Unlisted: !s.isHost()}, {Title: "At this terminal", Commands: terminal, Unlisted: !s.isTerminal},
	}
}

func (r *Room) who(l *prompt.Line, p *person) error {
	l.Say(l.Screen.People(r.snapshotFor(p, r.describePeople()))...)
	return nil
}

const maxChat = 500 // bytes

// chat is no step of the game, so it is not saved, and undo passes over it.
func (r *Room) chat(l *prompt.Line, p *person, typed string) error {
	said, name := strings.Join(strings.Fields(text.Line(typed)), " "), p.Name
	if said == "" {
		return core.Mistake("Say what you want to say, as in: chat hello")
	}
	if len(said) > maxChat {
		return core.Mistakef("That is too long for chat: the limit is %d bytes.", maxChat)
	}
	if r.gathering == nil {
		if err := l.Who.CheckChat(said); err != nil {
			return err
		}
		name = l.Who.Name()
	}
	r.tell(snapshot.Event{Kind: snapshot.Chat, Seat: name, Text: said}, func(*person) bool { return true })
	return nil
}
