package repl

import (
	"errors"
	"regexp"
	"strings"

	"houserules/core"
	"houserules/repl/internal/render"
)

// adviseOnLateChange says so if a change that the reply has not yet told of
// came too late for the deal or the set-up.
func (t *turn) adviseOnLateChange() {
	var missed, next string
	late := t.who.Late(t.heard)
	switch {
	case late.SetUp:
		missed, next = "This game was set up before that change, and stays as it is.", "The next game will follow the change."
	case late.Deal:
		missed, next = "This deal was made before that change, and stays as it is.", "The next deal will follow the change."
	default:
		return
	}
	if late.Again == "" || !t.who.MayAmend() && t.table.Host() != "" {
		t.say(missed + " " + next)
	} else {
		t.say(missed, "To deal again with the change, type: "+t.offer(late.Again))
	}
}

// adviseOnFault names the latest change of rules, once for each fault that the
// speaker meets. The rule at fault may only have tripped over what that change did.
func (t *turn) adviseOnFault() {
	if faults := t.table.Faults(); len(faults) > 0 && faults[len(faults)-1] != t.advised {
		if fault := faults[len(faults)-1]; !fault.Secret || !t.who.Veiled() {
			t.advised, t.faulted = fault, true
		}
	}
	if !t.faulted {
		return
	}
	latest := t.who.LatestChange()
	if latest.What == "" {
		return
	}
	t.say("The cause may be the latest change of rules: " + latest.What)
	if latest.Reverse != "" {
		t.say("To take that change out, type: " + t.offer(latest.Reverse))
	}
	if latest.CanUndo {
		t.say("To go back one step, type: " + t.offer("undo"))
	}
}

// typed gives a command as the speaker must type it.
func (t *turn) typed(command string) string { return render.Command(t.who, command) }

// offer gives a command as it must be typed at the next prompt, which may be
// someone else's, or may be waiting for an answer that looks the same.
func (t *turn) offer(command string) string {
	if t.who.HasVerb(command) || t.who.Question() != nil && t.who.IsMove(command) {
		command = ":" + command
	}
	if name := t.who.Name(); name != t.speaker() {
		return "as " + name + " " + command
	}
	return command
}

// advisedCommand matches the start of a command that an engine's message offers.
var advisedCommand = regexp.MustCompile(`(?:[Tt]ype: |with: |[Tt]ype "|with "|, or ")[a-z]+`)

// withTypableCommands passes each command in a mistake's message through
// [turn.offer]. The engine, which words those messages, knows of no prompt.
func (t *turn) withTypableCommands(err error) error {
	mistake, ok := errors.AsType[core.Mistake](err)
	if !ok || mistake.Error() != err.Error() {
		return err
	}
	return core.Mistake(advisedCommand.ReplaceAllStringFunc(string(mistake), func(advice string) string {
		start := strings.LastIndexAny(advice, ` "`) + 1
		if _, isCommand := findCommand(advice[start:]); !isCommand {
			return advice
		}
		return advice[:start] + t.offer(advice[start:])
	}))
}
