// Package table runs one live match: its seats, moves, amendments and undos.
// It is the only writer of a match. What any one person may learn of it comes
// through a [Person], as a snapshot and a feed.
//
// A [Table] only coordinates. The work is done by the packages in its internal
// folder, none of which knows of a table.
package table

import (
	"slices"

	"houserules/core"
	"houserules/core/journal"
	"houserules/core/snapshot"
	"houserules/core/table/internal/amend"
	"houserules/core/table/internal/bots"
	"houserules/core/table/internal/feed"
	"houserules/core/table/internal/history"
	"houserules/core/table/internal/plans"
	"houserules/core/table/internal/recent"
	"houserules/core/table/internal/secrecy"
	"houserules/core/table/internal/watch"
)

// Table is one match. It belongs to one goroutine.
type Table struct {
	// Record, if set, gets each step before it counts. If it fails, the step
	// is not taken.
	Record func(journal.Entry) error

	language core.Language
	header   journal.Header
	uncached bool

	// Each part depends only on those above it.
	files   *plans.Files
	builder *plans.Builder
	history *history.History
	guard   *secrecy.Guard
	feed    *feed.Feed
	faults  *feed.Faults
	watcher *watch.Watcher
	amender *amend.Amender
	crew    *bots.Crew
	present *present

	rulebooks recent.Cache[rulebookKey, *snapshot.Rulebook] // every snapshot has one
	catches   []snapshot.Catch                              // for the creator's desk; they are not saved
}

// assemble gives a table on which nothing has been dealt.
func assemble(r Recipe) *Table {
	t := &Table{language: r.Language, header: r.Header, uncached: r.Uncached}
	t.files = plans.NewFiles(r.Library)
	t.builder = plans.NewBuilder(r.Language, t.files, r.Header, r.Uncached)
	t.history = history.New(t.builder, t.files, t.record)
	t.guard = secrecy.NewGuard(t.builder, r.Header)
	t.feed = feed.New(t.history, t.guard)
	t.faults = feed.NewFaults(t.feed, t.files)
	t.watcher = watch.New(t.files, t.history, t.feed)
	t.amender = amend.New(amend.Parts{
		Language: r.Language, Builder: t.builder, Files: t.files, History: t.history,
		Guard: t.guard, Faults: t.faults, Watcher: t.watcher,
	})
	t.crew = bots.NewCrew(t.builder, t.history, t.faults)
	t.present = &present{history: t.history, guard: t.guard}
	return t
}

func (t *Table) record(entry journal.Entry) error {
	if t.Record == nil {
		return nil
	}
	return t.Record(entry)
}

// Rules gives the true rules in force, secrets and all.
func (t *Table) Rules() *core.Rules { return t.history.Rules() }

// Host gives the creator: the person who may change the rules in secret. It gives
// "" if there is none, or it is a bot.
func (t *Table) Host() string { return t.guard.Creator() }

// Position gives the game as it stands.
func (t *Table) Position() core.Position { return t.history.Now().Position }

// Seats gives who plays.
func (t *Table) Seats() []journal.Seat { return t.history.Now().Plan.Seats }

// People lists those who can type a line: the players who are not bots, and the creator.
func (t *Table) People() (names []string) {
	for _, seat := range t.Seats() {
		if seat.Bot == "" {
			names = append(names, seat.Name)
		}
	}
	if creator := t.Host(); creator != "" && !slices.Contains(names, creator) {
		names = append(names, creator)
	}
	return names
}

// Steps counts the steps in the history. The log can be read from any such count on.
func (t *Table) Steps() int { return t.history.Len() }

// Hash sums up the state of the game.
func (t *Table) Hash() string { return t.Rules().Hash(t.Position()) }

func (t *Table) seatOf(name string) int { return t.history.Now().Plan.SeatOf(name) }

// Choices gives the seat that must act, and its true legal moves. The caller
// must not change them.
func (t *Table) Choices() core.Choices {
	choices := t.present.choices()
	t.faults.Tell(choices.Faults)
	return choices
}

// Journal gives the whole match so far, as a save holds it.
func (t *Table) Journal() journal.Journal {
	return journal.Journal{Header: t.header, Entries: t.history.Entries()}
}

// Activity gives what each rule has done in the bots' play, by rule id.
func (t *Table) Activity() map[string]core.Activity { return t.crew.Activity() }

// Faults gives the faults that rules and bots have run into since the rules last changed.
func (t *Table) Faults() []*core.Fault { return t.faults.All() }

// AdmitGuests limits the files that a change can name to those in force and those
// that library finds. Only a person with [Access.Disk] still reaches the rest.
func (t *Table) AdmitGuests(library core.Library) { t.files.AdmitGuests(library) }

// Follow says that a file in force is to be read from path from now on. name is
// the file's [core.Source.Key].
func (t *Table) Follow(name, path string) { t.files.Follow(name, path) }

// Stale lists the files in force whose text on disk has changed. Unless all is
// set, it leaves out those that were the same when it last looked.
func (t *Table) Stale(all bool) (names []string, err error) { return t.watcher.Stale(all) }
