package prompt

import (
	"errors"

	"houserules/core"
	"houserules/core/advice"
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
	switch {
	case late.Again == "" || !l.Who.MayAmend() && l.Who.Rulebook().Creator != "":
		l.Say(missed + " " + next)
	case l.Buttons:
		l.Say(missed + " " + next)
		l.Again = ":" + late.Again
	default:
		l.Say(missed, "To deal again with the change, type: "+l.Offer(late.Again))
	}
}

// adviseOnFault says what to take out, if the speaker has met a fault: the rule at
// fault if that was typed or added, or else the latest change of rules, which one
// of the game's own rules may have tripped over.
func (l *Line) adviseOnFault() {
	if !l.Faulted || l.Buttons {
		return
	}
	latest := l.Who.LatestChange()
	if name := l.Who.RuleAtFault(l.Err); name != "" && latest.Reverse != "drop "+name {
		l.Say("The fault is in " + name + ". To take it out, type: " + l.Offer("drop "+name))
		return
	}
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
	looksLikeAnswer := l.Who.Question() != nil && l.isMove(command)
	if l.Who.Rulebook().HasVerb(command) || looksLikeAnswer {
		command = ":" + command
	}
	return l.forSpeaker(command)
}

// forSpeaker gives a line so that it is the speaker's, whoever's prompt comes next.
func (l *Line) forSpeaker(line string) string {
	if name := l.Who.Name(); name != l.NextSpeaker() {
		return "as " + name + " " + line
	}
	return line
}

// withAdvice gives a mistake that has a remedy in the prompt's own words.
func (l *Line) withAdvice(err error) error {
	mistake, ok := errors.AsType[*advice.Error](err)
	if !ok || mistake.Error() != err.Error() {
		return err
	}
	if l.Buttons {
		return core.Mistake(mistake.Problem)
	}
	if mistake.Remedy == advice.CompleteChange {
		return core.Mistake("Type: " + l.Offer(mistake.Line)) // the usage says it all
	}
	return core.Mistake(mistake.Problem + " " + l.wordRemedy(mistake))
}

// wordRemedy tells the speaker what to type. A guest is never sent to a command
// that only the host has.
func (l *Line) wordRemedy(mistake *advice.Error) string {
	switch mistake.Remedy {
	case advice.ShortenMove:
		return "Type just: " + mistake.Line
	case advice.DealAnew:
		return "To deal anew, type: " + l.Offer(mistake.Line)
	case advice.DropFile:
		return "Take it out with: " + l.Offer(mistake.Line)
	case advice.SwitchOff:
		return "Switch it off with: " + l.Offer(mistake.Line)
	case advice.SwitchEachOff:
		return `Its rules can be switched off one by one, with "` + l.Offer(mistake.Line) + `".`
	case advice.ListRules:
		return `Type "` + l.Offer("rules") + `" to see them.`
	case advice.PlayAgain:
		again := "new"
		if _, mayStart := FindCommand(l.listedGroups(), again); !mayStart {
			again = "rematch"
		}
		return `Type "` + l.Offer(again) + `" for another, or "` + l.Offer("undo") + `".`
	case advice.ReloadFile:
		if l.Disk == nil {
			return `To put your own copy in its place, type "` + l.Offer("send FILE") + `".`
		}
		return `If you have changed its file, type "` + l.Offer("reload") + `".`
	case advice.WriteFileAgain:
		return "To write it out again, type: " + l.Offer("edit "+mistake.File)
	case advice.SendFile:
		return `For a file on your own device, type "` + l.Offer("send FILE") + `".`
	default:
		return "Type: " + l.Offer(mistake.Line)
	}
}
