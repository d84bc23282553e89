package room

import (
	"errors"
	"fmt"
	"slices"

	"houserules/core"
	"houserules/core/journal"
	"houserules/core/text"
	"houserules/repl/internal/wire"
)

// keptReplies is how many of a person's lines can be sent again without counting twice.
const keptReplies = 64

// recentLines is what a room remembers of one person's last lines, so that a slow
// or broken connection never makes a move twice.
type recentLines struct {
	taken []takenLine // oldest first

	stepLine string // the last line that changed the table
	stepView int    // what they had been shown until then
	madeStep bool   // they have yet to be shown it

	overtaken overtaking
}

type takenLine struct {
	id    string
	to    *screen     // where its reply is to go
	reply *wire.Reply // nil during its slow work
}

// overtaking is another seat's move, made while a person had moves of their own.
type overtaking struct {
	by    string
	view  int      // the person's last before it
	moves []string // that they had then
}

func (r *recentLines) find(id string) *takenLine {
	i := slices.IndexFunc(r.taken, func(t takenLine) bool { return t.id == id })
	if i < 0 {
		return nil
	}
	return &r.taken[i]
}

func (r *recentLines) begin(j *job) *takenLine {
	r.taken = append(r.taken[max(0, len(r.taken)-keptReplies+1):], takenLine{id: j.request.ID, to: j.screen})
	return &r.taken[len(r.taken)-1]
}

// keep notes a line's reply, and gives the screen that last asked for it.
func (r *recentLines) keep(j *job, reply wire.Reply) *screen {
	taken := r.find(j.request.ID)
	if taken == nil {
		taken = r.begin(j)
	}
	taken.reply = &reply
	return taken.to
}

// answerAgain answers a line that has been sent before, and reports whether it had been.
func (j *job) answerAgain() bool {
	taken := j.screen.person.recent.find(j.request.ID)
	if taken == nil {
		return false
	}
	taken.to = j.screen
	if taken.reply != nil {
		j.screen.replies = append(j.screen.replies, *taken.reply)
	}
	return true
}

func (r *recentLines) noteStep(request wire.Request, view int) {
	r.stepLine, r.stepView, r.madeStep, r.overtaken = request.Line, view, true, overtaking{}
}

// isDoubleTap reports whether a request repeats the person's last step, and was
// made before they had seen what came of that.
func (r *recentLines) isDoubleTap(request wire.Request) bool {
	return request.Type == wire.Line && request.View != 0 && request.View <= r.stepView && request.Line == r.stepLine
}

// noteFirstMover remembers who moved ahead of the others that could have.
func (r *Room) noteFirstMover(seat string) {
	for _, p := range r.people {
		if p.Name != seat && p.table != nil && p.table.Moves != nil && p.recent.overtaken.view != p.view {
			p.recent.overtaken = overtaking{seat, p.view, p.table.Lines()}
		}
	}
}

// lastMover gives who made the last step, if that was a move. Waiting is none.
func (r *Room) lastMover() string {
	for _, entry := range slices.Backward(r.sitting.Table.Journal().Entries) {
		if entry.Kind != journal.Move {
			break
		}
		if entry.Line != "wait" {
			return entry.By
		}
	}
	return ""
}

// withFirstMover adds to a move's error who came first, if it came too late.
func (r *Room) withFirstMover(j *job, line string) error {
	err, o := j.line.Err, j.screen.person.recent.overtaken
	isLine := func(move string) bool { return text.Fold(move) == text.Fold(line) }
	wasLate := j.request.View != 0 && j.request.View <= o.view || slices.ContainsFunc(o.moves, isLine)
	if o.by == "" || !wasLate || slices.ContainsFunc(j.line.Who.Snapshot().Lines(), isLine) {
		return err
	}
	if refusal, ok := errors.AsType[*core.Refusal](err); ok {
		late := *refusal
		late.Reason = o.by + " moved first. " + late.Reason
		return &late
	}
	if _, ok := errors.AsType[*core.Fault](err); ok {
		return err
	}
	return fmt.Errorf("%s moved first. %w", o.by, err)
}
