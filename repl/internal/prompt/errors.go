package prompt

import (
	"errors"
	"fmt"
	"strings"

	"houserules/core"
	"houserules/core/text"
	"houserules/repl/internal/render"
	"houserules/repl/internal/wire"
)

// Message gives an error as plain text. A script's fault comes with its line,
// and a mark under the place.
func Message(err error) string {
	if offered, ok := errors.AsType[*offersError](err); ok {
		return Message(offered.error) + "\n" + text.Clean(offered.told)
	}
	fault, ok := errors.AsType[*core.Fault](err)
	if !ok || fault.Source == "" {
		return text.Clean(err.Error())
	}
	message := text.Line(fault.Error())
	firstWord, _ := CutWord(message)
	startsWithCode := strings.ContainsAny(strings.TrimRight(firstWord, ".:"), ".:")
	if fault.At.File == "" && !startsWithCode {
		message = text.Capitalized(message)
	}
	const before, after = 60, 100 // bytes of a long line to keep around the place
	at := max(0, min(fault.Column-1, len(fault.Source)))
	left := fault.Source[max(0, at-before):at]
	message += "\n    " + flat(left+fault.Source[at:min(len(fault.Source), at+after)])
	if fault.Column > 0 {
		message += "\n    " + strings.Repeat(" ", render.Width(flat(left))) + "^"
	}
	return message
}

// flat gives part of a script's line without its tabs and its indent.
func flat(s string) string {
	return strings.TrimLeft(text.Clean(strings.ReplaceAll(s, "\t", " ")), " ")
}

// Describe gives an error as plain data, or nil for none.
func Describe(err error) *wire.Error {
	if err == nil {
		return nil
	}
	e := &wire.Error{Kind: wire.Usage, Message: Message(err)}
	if refusal, ok := errors.AsType[*core.Refusal](err); ok {
		e.Kind, e.Rule, e.At = wire.Refused, refusal.Rule, refusal.At.String()
	} else if fault, ok := errors.AsType[*core.Fault](err); ok {
		e.Kind, e.Rule, e.At = wire.Script, fault.Rule, fault.At.String()
	}
	if offered, ok := errors.AsType[*offersError](err); ok {
		e.Offers = offered.lines
	}
	return e
}

// InternalError puts a panic in words.
func InternalError(cause any) error {
	return fmt.Errorf("houserules has a bug, and could not do that (%s). Your game is as it was.", text.Line(fmt.Sprint(cause)))
}
