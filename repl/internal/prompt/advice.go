package prompt

import (
	"errors"
	"regexp"
	"strings"

	"houserules/core"
	"houserules/repl/internal/render"
)

// adviseOnLateChange says so if a change that the reply has not yet told of
// came too late for the deal or the set-up.
func (l *Line) adviseOnLateChange() {
	var missed, next string
	late := l.Who.Late(l.Mark)
	switch {
	case late.SetUp:
		missed, next = "This game was set up before that change, and stays as it is.", "The next game will follow the change."
	case late.Deal:
		missed, next = "This deal was made before that change, and stays as it is.", "The next deal will follow the change."
	default:
		return
	}
	if late.Again == "" || !l.Who.MayAmend() && l.Who.Rulebook().Creator != "" {
		l.Say(missed + " " + next)
	} else {
		l.Say(missed, "To deal again with the change, type: "+l.Offer(late.Again))
	}
}

// adviseOnFault names the latest change of rules, if the speaker has met a fault.
// The rule at fault may only have tripped over what that change did.
func (l *Line) adviseOnFault() {
	if !l.Faulted {
		return
	}
	latest := l.Who.LatestChange()
	if latest.What == "" {
		return
	}
	l.Say("The cause may be the latest change of rules: " + latest.What)
	if latest.Reverse != "" {
		l.Say("To take that change out, type: " + l.Offer(latest.Reverse))
	}
	if latest.CanUndo {
		l.Say("To go back one step, type: " + l.Offer("undo"))
	}
}

// Typed gives a command as the speaker must type it.
func (l *Line) Typed(command string) string { return render.Command(l.Who.Rulebook(), command) }

// Offer gives a command as it must be typed at the next prompt, which may be
// someone else's, or may be waiting for an answer that looks the same.
func (l *Line) Offer(command string) string {
	if l.Who.Rulebook().HasVerb(command) || l.Who.Question() != nil && l.Who.IsMove(command) {
		command = ":" + command
	}
	if name := l.Who.Name(); name != l.NextSpeaker() {
		return "as " + name + " " + command
	}
	return command
}

// advisedCommand matches the start of a command that an engine's message offers.
var advisedCommand = regexp.MustCompile(`(?:[Tt]ype: |with: |[Tt]ype "|with "|, or ")[a-z]+`)

// withTypableCommands passes each command in a mistake's message through
// [Line.Offer]. The engine, which words those messages, knows of no prompt.
func (l *Line) withTypableCommands(err error) error {
	mistake, ok := errors.AsType[core.Mistake](err)
	if !ok || mistake.Error() != err.Error() {
		return err
	}
	return core.Mistake(advisedCommand.ReplaceAllStringFunc(string(mistake), func(advice string) string {
		start := strings.LastIndexAny(advice, ` "`) + 1
		if _, isCommand := l.findCommand(advice[start:]); !isCommand {
			return advice
		}
		return advice[:start] + l.Offer(advice[start:])
	}))
}
