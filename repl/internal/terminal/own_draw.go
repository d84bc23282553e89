package terminal

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"time"

	"houserules/core/snapshot"
	"houserules/repl/internal/render"
	"houserules/repl/internal/wire"
)

// show draws an update, and then passes its reply to whoever waits for it.
func (o *own) show(update wire.Update) {
	o.mu.Lock()
	defer o.mu.Unlock()
	o.noteReach(update)
	before := o.table
	if update.Table != nil {
		o.table, o.view = update.Table, update.View
	}
	if update.You != "" {
		o.you = update.You
	}
	reply, asked := update.Reply, &awaited{}
	if reply != nil && o.awaited != nil && o.awaited.ID == reply.ID {
		asked, o.awaited = o.awaited, nil
		defer func() { asked.reply <- *reply }()
	}
	if reply != nil && reply.File != nil {
		keepExport(reply, asked.exportTo)
	}
	switch {
	case update.Table == nil && reply == nil:
	case o.options.JSON:
		o.report(update)
	default:
		o.draw(update, before, asked.Request)
	}
}

// noteReach says when the room goes out of reach, and when it is back.
func (o *own) noteReach(update wire.Update) {
	var news string
	switch fromRoom := update.Table != nil || update.Reply == nil; {
	case update.Lost:
		o.lost, news = time.Now(), "Out of touch with the room. Your seat is kept, and this will reconnect by itself."
	case fromRoom && !o.lost.IsZero():
		o.lost, news = time.Time{}, "Back in touch with the room."
	default:
		return
	}
	if o.Interactive() {
		o.Print(news)
	} else {
		fmt.Fprintln(o.options.Err, news)
	}
}

// report prints an update as JSON. For "play --json", which prints one object for
// each line, what happens in between waits for the next.
func (o *own) report(update wire.Update) {
	o.unshown = append(o.unshown, snapshot.Lines(update.Events)...)
	reply := update.Reply
	if reply == nil && o.isHost {
		return
	} else if reply == nil {
		reply = &wire.Reply{}
	}
	r := newReport(o.table, append(o.unshown, reply.Lines...), reply.Error)
	r.More, o.unshown = reply.More, nil
	r.ownReport = &ownReport{IsReply: update.Reply != nil, You: o.you, Waiting: list(o.table.Waiting), Moves: o.table.Lines()}
	if request := o.table.Request; request != nil && r.Question == "" && slices.Contains(request.Waiting, o.you) {
		r.Question = request.Prompt
		r.Moves = append(r.Moves, render.Command(o.table.Rules, "yes"), render.Command(o.table.Rules, "no"))
	}
	if o.isHost {
		r.Seat, r.Legal = &o.you, r.Moves
		if len(r.Waiting) > 0 && !o.table.MustAct() {
			r.Seat = &r.Waiting[0]
		}
	}
	state := r
	state.Events, state.OK, state.Error, state.More = nil, true, nil, false
	state.ownReport = &ownReport{You: r.You, Waiting: r.Waiting, Moves: r.Moves}
	isReconnection := update.You != ""
	if r.IsReply || len(r.Events) > 0 || isReconnection || !reflect.DeepEqual(state, o.reported) {
		o.printJSON(r)
	}
	o.reported = state
}

// draw prints an update for a person. before is nil on arrival, and asked is what it replies to, if anything.
func (o *own) draw(update wire.Update, before *snapshot.Snapshot, asked wire.Request) {
	screen, table := o.Screen(), o.table
	var lines []string
	if before == nil && table.Dealt() {
		lines = screen.Opening(table.Rules, false)
	}
	isNewGame := before == nil
	for _, event := range update.Events {
		if event.Line() != "" {
			lines = append(lines, screen.Event(event)...)
		}
		if event.Kind == snapshot.Started && before != nil {
			lines, isNewGame = append(lines, screen.Opening(table.Rules, false)...), true
		}
	}
	reply := update.Reply
	if reply == nil {
		reply = &wire.Reply{}
	}
	var drawing []string
	askedForTable := asked.Type == wire.Line && strings.TrimSpace(asked.Line) == ""
	isOwnDoing := update.Reply != nil && reply.Error == nil
	switch {
	case reply.Quit:
	case isNewGame, askedForTable, update.You != "", slices.ContainsFunc(update.Events, isUndoOrRedo), needsDrawing(before, table, o.you, isOwnDoing):
		drawing = append([]string{""}, screen.Table(table)...)
	case reply.Error != nil && reply.Error.Kind == wire.Refused:
		drawing = screen.AfterRefusal(table, asked.Line)
	case !table.MustAct() && table.Moves != nil && !slices.Equal(table.Lines(), before.Lines()):
		drawing = screen.OutOfTurn(table)
	case !table.MustAct() && !slices.Equal(table.Waiting, before.Waiting):
		drawing = screen.Awaited(table)
	}
	if reply.Invitation != "" {
		// The invitation comes last, so that it is on the screen to be scanned.
		o.Print(slices.Concat(lines, drawing, []string{""}, screen.QRCode(reply.Invitation), reply.Lines)...)
		return
	}
	if !o.needsPager(*reply) {
		lines = append(lines, reply.Lines...)
	}
	o.Print(lines...)
	o.Complain(reply.Error)
	o.Print(drawing...)
}

// needsDrawing reports whether the table is worth a screenful. Other people's
// moves are only told, until they change this person's hand or it is for them to act.
func needsDrawing(before, after *snapshot.Snapshot, you string, isOwnDoing bool) bool {
	cardsChanged := !reflect.DeepEqual(before.Piles, after.Piles)
	choicesChanged := before.MustAct() != after.MustAct() || !slices.Equal(before.Lines(), after.Lines()) ||
		!reflect.DeepEqual(before.Question, after.Question)
	isWatching := after.Seat == "" && after.Rules.Creator != you
	switch {
	case before.Rules.Game.Name != after.Rules.Game.Name, before.Seat != after.Seat, before.Round != after.Round:
		return true
	case before.Stuck != after.Stuck, (before.Result == nil) != (after.Result == nil):
		return true
	case !reflect.DeepEqual(before.OwnHand(), after.OwnHand()):
		return true
	case isOwnDoing, after.MustAct():
		return cardsChanged || choicesChanged
	default:
		return isWatching && before.Turn != after.Turn
	}
}

func isUndoOrRedo(e snapshot.Event) bool {
	return e.Kind == snapshot.Undone || e.Kind == snapshot.Redone
}

// needsPager reports whether a reply's lines are left for whoever waits for it to
// show, so that updates keep coming in while they are read.
func (o *own) needsPager(reply wire.Reply) bool {
	return reply.Page && o.Interactive() && !o.options.JSON
}
