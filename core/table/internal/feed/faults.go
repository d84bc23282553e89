package feed

import (
	"errors"
	"slices"

	"houserules/core"
	"houserules/core/snapshot"
	"houserules/core/table/internal/history"
	"houserules/core/table/internal/plans"
	"houserules/core/table/internal/secrecy"
	"houserules/core/text"
)

// Faults is what has gone wrong under the rules in force. Each fault becomes a
// notice once.
type Faults struct {
	feed       *Feed
	files      *plans.Files
	told       []*core.Fault
	toldToAll  []*core.Fault // since the last change that everyone knows of
	brokenBots [core.MaxSeats]bool
}

// NewFaults gives an empty list of faults, whose notices go to a feed.
func NewFaults(f *Feed, files *plans.Files) *Faults { return &Faults{feed: f, files: files} }

// All gives the faults that have been told.
func (f *Faults) All() []*core.Fault { return f.told }

// Reset forgets every fault.
func (f *Faults) Reset() { *f = Faults{feed: f.feed, files: f.files} }

// RulesChanged has each fault told again if it is met again, since the change may
// have repaired anything. After a secret change the players do not hear one twice,
// or they would know that there had been a change.
func (f *Faults) RulesChanged(inSecret bool) {
	toldToAll := f.toldToAll
	if f.Reset(); inSecret {
		f.toldToAll = toldToAll
	}
}

// Undone is [Faults.RulesChanged] for steps that have been taken back.
func (f *Faults) Undone(span history.Span) {
	f.RulesChanged(!slices.ContainsFunc(span.Moments, isPublic))
}

// TellAll gives everyone a notice.
func (f *Faults) TellAll(said string) {
	f.feed.addNotice(item{line: &history.Line{Event: core.Event{Kind: snapshot.Notice, Text: said, For: core.NoSeat}}})
}

// Tell makes a notice of each fault that has not been told yet.
func (f *Faults) Tell(faults []*core.Fault) {
	for _, fault := range faults {
		if !slices.ContainsFunc(f.told, fault.SameAs) {
			f.told = append(f.told, fault)
			f.feed.addNotice(item{line: new(faultLine(f.redact(fault)))})
		}
	}
}

// redact gives a fault as it can be told.
func (f *Faults) redact(fault *core.Fault) *core.Fault {
	if f.feed.history.Len() == 0 { // the deal itself has met it
		return fault
	}
	told, now := *fault, f.feed.history.Now()
	told.At = f.feed.guard.PublicPlace(now, fault.Rule, fault.At)
	if told.Secret || slices.ContainsFunc(f.toldToAll, told.SameAs) {
		told.Secret, told.At = true, fault.At
	} else {
		f.toldToAll = append(f.toldToAll, &told)
	}
	if f.files.HasGuests() {
		return secrecy.RedactFaces(&told, f.feed.history.Rules().View(now.Position, core.NoSeat))
	}
	return &told
}

// TellError tells an error if it is a fault. No rule answers for such a fault, so
// it is secret wherever the rules allow secrets.
func (f *Faults) TellError(err error) {
	if fault, ok := errors.AsType[*core.Fault](err); ok {
		fault.Secret = fault.Secret || f.feed.guard.AllowsSecrets(f.feed.history.Now())
		f.Tell([]*core.Fault{fault})
	}
}

// BotFailed tells a bot's error, and notes that the bot is broken.
func (f *Faults) BotFailed(seat int, err error) {
	f.TellError(err)
	f.brokenBots[seat] = true
}

// IsBotBroken reports whether a seat's bot has failed.
func (f *Faults) IsBotBroken(seat int) bool { return f.brokenBots[seat] }

func faultLine(fault *core.Fault) history.Line {
	said := "A script has a fault: " + fault.Error()
	if fault.Source != "" {
		said += "\n    " + text.Line(fault.Source)
	}
	return history.Line{Event: core.Event{Kind: snapshot.Faulted, Text: said, For: core.NoSeat, Secret: fault.Secret}}
}
