package feed

import (
	"errors"
	"slices"

	"houserules/core"
	"houserules/core/snapshot"
	"houserules/core/table/internal/history"
	"houserules/core/text"
)

// Faults is what has gone wrong under the rules in force. Each fault becomes a
// notice once.
type Faults struct {
	feed       *Feed
	told       []*core.Fault
	brokenBots [core.MaxSeats]bool
}

// NewFaults gives an empty list of faults, whose notices go to a feed.
func NewFaults(f *Feed) *Faults { return &Faults{feed: f} }

// All gives the faults that have been told.
func (f *Faults) All() []*core.Fault { return f.told }

// Reset is for when the rules change, since that may have repaired anything.
func (f *Faults) Reset() { *f = Faults{feed: f.feed} }

// Tell makes a notice of each fault that has not been told yet.
func (f *Faults) Tell(faults []*core.Fault) {
	for _, fault := range faults {
		if !slices.ContainsFunc(f.told, fault.SameAs) {
			f.told = append(f.told, fault)
			f.feed.addNotice(item{Line: faultLine(fault)})
		}
	}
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
