// Package room runs a table for its people: at one [Keyboard], or in a [Room]
// where each has their own screen. It owns the table. Screens send it lines, and
// get snapshots and feeds back.
package room

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"sync"
	"time"

	"houserules/core/snapshot"
	"houserules/core/text"
	"houserules/repl/internal/prompt"
	"houserules/repl/internal/server"
)

// watchInterval is how often the host's rule files are looked at.
const watchInterval = 250 * time.Millisecond

// Room is some people, and the table that they are playing at now.
//
// One goroutine owns all of it, since even reading a table runs scripts and fills
// caches. Others hand it work through [Room.do], and it never waits for them.
type Room struct {
	sitting *Sitting
	server  *server.Server
	log     func(line string) // for a host who has no prompt; it may be nil
	run     string            // tells this run of the program from the last

	work    chan func()
	ctx     context.Context // ends when the room closes, and every screen with it
	stop    context.CancelFunc
	stopped chan struct{}
	closing sync.Once
	helpers sync.WaitGroup // the goroutines of screens and bots

	keys          keys
	formerAddress string // that it had when it last ran, if it has
	people        []*person
	gathering     *gathering // what is to be played, until the first deal
	request       *request   // an undo that waits for the others to agree
	bots          bots

	mark        int  // how much of the table's feed has been passed on
	published   int  // the length of the journal at the last snapshots
	changed     bool // something else that the snapshots show has changed since
	shownPeople []snapshot.Person
}

// newRoom starts to listen, with the links and the people that the sitting's game had before.
func newRoom(s *Sitting, flags Flags) (*Room, error) {
	if flags.BotDelay < 0 {
		return nil, errNegativeDelay
	}
	k, err := readKeys(s)
	if err != nil {
		return nil, err
	}
	if flags.PublicURL != "" {
		k.PublicURL = flags.PublicURL
	}
	listener, err := server.Listen(server.Options{Listen: flags.Listen, PublicURL: k.PublicURL, Before: k.Address})
	if err != nil {
		return nil, usageErrorAsMistake(err)
	}
	r := &Room{
		sitting: s, server: listener, keys: k, formerAddress: k.Address, run: rand.Text()[:8], bots: bots{delay: flags.BotDelay, lookedAt: -1},
		work: make(chan func()), stopped: make(chan struct{}),
	}
	r.ctx, r.stop = context.WithCancel(context.Background())
	r.keys.Address = listener.Address()
	for _, known := range k.People {
		r.people = append(r.people, newPerson(known))
	}
	if s.Table != nil {
		r.adoptTable()
	}
	return r, nil
}

// adoptTable takes over the table that the room opens with.
func (r *Room) adoptTable() {
	r.sitting.Table.AdmitGuests(r.sitting.guestScripts().Shelf.Find)
	r.mark = r.onlooker().Mark()
	// Nothing says how much of the game each had heard, so none of it is told twice.
	for _, p := range r.people {
		p.feed.add(snapshot.Event{Kind: snapshot.Room, Text: `The room has been restarted. "log" tells anything that you missed.`})
		if r.sitting.Open { // which it may not have been before
			p.feed.add(snapshot.Event{Kind: snapshot.Room, Text: cardsAreOpen})
		}
	}
}

// start gives the room its goroutine, and lets guests in.
func (r *Room) start() {
	r.saveKeys()
	go r.loop()
	if !r.sitting.offline {
		r.server.Serve(r)
	}
}

func (r *Room) loop() {
	defer close(r.stopped)
	watch := time.NewTicker(watchInterval)
	defer watch.Stop()
	r.bots.timer = time.NewTimer(0)
	defer r.bots.timer.Stop()
	for {
		r.safely(r.driveBots)
		r.safely(r.warnOfChanges)
		r.safely(r.publish)
		select {
		case <-r.ctx.Done():
			r.bots.stopThinking()
			r.sitting.playtests.stopAll()
			return
		case work := <-r.work:
			work()
		case <-watch.C:
			r.safely(r.watchFiles)
		case <-r.bots.timer.C:
		}
	}
}

// safely keeps a bug in the room's own work from ending everyone's game. A step
// counts only once it is whole, so the table is safe to go on with.
func (r *Room) safely(work func()) {
	defer func() {
		if cause := recover(); cause != nil {
			r.tellHosts(prompt.InternalError(cause).Error())
		}
	}()
	work()
}

var errClosed = errors.New("The room has closed.")

// do runs work on the room's goroutine, and waits for it.
func (r *Room) do(work func()) error {
	done := make(chan struct{})
	select {
	case r.work <- func() { defer close(done); r.safely(work) }:
		<-done
		return nil
	case <-r.ctx.Done():
		return errClosed
	}
}

// Close stops the room. The game and its links are kept, for it to go on later.
func (r *Room) Close() {
	r.closing.Do(func() {
		r.stop()
		<-r.stopped
		r.server.Close()
		r.helpers.Wait()
	})
}

// Parting says how to open a closed room again, or gives "".
func (r *Room) Parting() string {
	s := r.sitting
	if s.Saves.Path() == "" {
		return ""
	}
	command := "houserules serve --resume"
	if !s.Saves.WritesTo(LatestSave(s.StateDir)) {
		command += " " + text.QuotePath(s.Saves.Path())
	}
	return "The game is saved. To go on with the same links: " + command
}

// watchFiles puts the host's saved files in force, and passes on news of the saves.
func (r *Room) watchFiles() {
	if r.sitting.Table == nil {
		return
	}
	if !r.sitting.NoWatch {
		name := "The host"
		if hosts := r.hostNames(); hosts != nil {
			name = hosts[0]
		}
		r.sitting.Table.Person(name, diskAccess).Watch()
	}
	for _, warning := range r.sitting.Saves.TakeWarnings() {
		r.tellHosts(warning)
	}
}

func (r *Room) hostNames() (names []string) {
	for _, p := range r.people {
		if p.Host {
			names = append(names, p.Name)
		}
	}
	return names
}

// tellf tells everyone something that happened in the room, and not in the game.
func (r *Room) tellf(format string, args ...any) {
	r.tellAllBut(nil, fmt.Sprintf(format, args...))
}

func (r *Room) tellAllBut(except *person, said string) {
	r.tell(snapshot.Event{Kind: snapshot.Room, Text: said}, func(p *person) bool { return p != except })
	if r.log != nil {
		r.log(said)
	}
}

func (r *Room) tellHosts(said string) {
	r.tell(snapshot.Event{Kind: snapshot.Notice, Text: said, Private: true}, func(p *person) bool { return p.Host || p.atTerminal })
	if r.log != nil {
		r.log(said)
	}
}

// tell puts an event in some people's feeds, after all that the table has told so far.
func (r *Room) tell(event snapshot.Event, hears func(*person) bool) {
	r.passFeedOn()
	for _, p := range r.people {
		if hears(p) {
			p.feed.add(event)
		}
	}
}
