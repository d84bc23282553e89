package repl

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"strings"

	"houserules/core"
	"houserules/repl/internal/client"
	"houserules/repl/internal/render"
	"houserules/repl/internal/room"
	"houserules/repl/internal/setup"
	"houserules/repl/internal/terminal"
)

// Serve opens a room for a new game, prints its links, and runs it until ctx ends.
// If the flags name the seats it deals at once. Otherwise people gather first,
// and game may be "" for the host to pick.
func Serve(ctx context.Context, o Options, game string, flags TableFlags, where RoomFlags) error {
	if flags.Seats != "" && game == "" {
		return core.Mistake("With --seats the cards are dealt at once, so name the game too, as in: houserules serve GAME --seats Ann,Bob,bot")
	}
	s := o.sitting()
	defer s.Saves.Close()
	plan := room.Plan{Game: game, Table: setup.Flags(flags), Save: o.Save}
	return o.runRoom(ctx, s, plan, where)
}

// ServeSaved is [Serve] for a saved game, with the links and seats that it had.
// path is as for [Resume], but "" may also be a room's game that has just ended. A
// finished game leads on to the one that its room is playing now.
func ServeSaved(ctx context.Context, o Options, path string, where RoomFlags) error {
	if path == "" {
		path = room.LatestSave(o.StateDir)
	}
	path, err := o.findSave(path)
	if err != nil {
		return err
	}
	s := o.sitting()
	defer s.Saves.Close()
	if err := o.openSave(s, path, nil); err != nil {
		return err
	}
	if later := s.LaterSave(); later != "" {
		fmt.Fprintln(o.Err, "That game is over, so the room goes on with its later one:", render.Clean(later))
		if err := o.openSave(s, later, nil); err != nil {
			return err
		}
	}
	return o.runRoom(ctx, s, room.Plan{}, where)
}

func (o Options) runRoom(ctx context.Context, s *room.Sitting, plan room.Plan, where RoomFlags) error {
	// The room never waits for whoever reads its log.
	log := make(chan string, 256)
	r, links, err := room.Serve(s, plan, room.Flags(where), func(line string) {
		select {
		case log <- line:
		default:
		}
	})
	if err != nil {
		return err
	}
	defer r.Close()
	if err := o.printLinks(links); err != nil {
		return err
	}
	for {
		select {
		case line := <-log:
			fmt.Fprintln(o.Err, render.Clean(line))
		case <-ctx.Done():
			r.Close()
			if parting := r.Parting(); parting != "" {
				fmt.Fprintln(o.Err, parting)
			}
			return nil
		}
	}
}

func (o Options) printLinks(links room.Links) error {
	if o.JSON {
		return json.NewEncoder(o.Out).Encode(links)
	}
	screen := terminal.ScreenOf(o.Out)
	lines := append(screen.QRCode(links.Invite), links.Invitation...)
	lines = append(lines, links.Private()...)
	lines = append(lines, "", "This terminal only keeps the room open. Ctrl-C closes it.")
	_, err := fmt.Fprintln(o.Out, strings.Join(lines, "\n"))
	return err
}

// Guest says which room to join, and as whom.
type Guest struct {
	Link, Name string
	Watch      bool // take no seat
}

// Join runs the prompt of one person in a room, until its input ends.
func Join(o Options, guest Guest) error {
	t := o.openTerminal()
	defer t.Close()
	ctx, done := t.Work()
	conn, warning, err := client.Join(ctx, client.Options{Link: guest.Link, Name: guest.Name, Watch: guest.Watch, StateDir: o.StateDir})
	stopped := ctx.Err() != nil
	if done(); err != nil && stopped {
		return errors.New("Stopped before the room answered.")
	} else if err != nil {
		return err
	}
	if warning != nil {
		fmt.Fprintln(o.Err, Message(warning))
	}
	return t.Join(conn)
}
