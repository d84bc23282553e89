package room

import (
	"errors"
	"path/filepath"

	"houserules/core"
	"houserules/core/journal"
	"houserules/core/table"
	"houserules/core/text"
	"houserules/repl/internal/prompt"
	"houserules/repl/internal/store"
	"houserules/repl/internal/userfile"
)

// Sitting is the game in play on this machine, with its saves. A [Keyboard] or a
// [Room] runs it, and one game may follow another in it.
type Sitting struct {
	Scripts prompt.Scripts
	// GuestShelf finds what guests may name. If it is nil, they get only what is shipped.
	GuestShelf prompt.Shelf
	Disk       prompt.Disk
	StateDir   string // "" keeps no automatic saves

	Open    bool // every card is face up for the host
	Auto    bool // at a shared keyboard, a person's only legal move is made for them
	NoWatch bool
	Warns   bool // a room playtests each person's change of rules; at a keyboard the terminal asks for that

	Table *table.Table // nil before the first deal
	Saves store.Game

	offers map[string]*prompt.Offers // by person, in this game

	playtests playtests

	offline bool // in tests, its room takes guests by calls and not from the network
}

// SavesFolder gives the folder of the automatic saves, or "" if none are kept.
func SavesFolder(stateDir string) string {
	if stateDir == "" {
		return ""
	}
	return filepath.Join(stateDir, "saves")
}

// Start makes t the table in play, in new saves. named may be "".
func (s *Sitting) Start(t *table.Table, named string) error {
	saves, err := store.Create(SavesFolder(s.StateDir), text.ExpandHome(named), t.Journal())
	if err == nil {
		s.Use(t, saves)
	}
	return err
}

// Use makes t the table in play, and has its steps written to saves.
func (s *Sitting) Use(t *table.Table, saves store.Game) {
	if s.Table != nil {
		// A line that is still under way must not write to the new game's saves.
		s.Table.Record = func(journal.Entry) error { return errors.New("That game has been left for another.") }
	}
	s.Saves.Close()
	s.Table, s.Saves, s.offers = t, saves, nil
	s.playtests.stopAll()
	s.playtests.mark = t.Changes()
	t.Record = s.Saves.Record
}

// offersTo gives the rules that a person was last offered.
func (s *Sitting) offersTo(name string) *prompt.Offers {
	if s.offers == nil {
		s.offers = map[string]*prompt.Offers{}
	}
	if s.offers[name] == nil {
		s.offers[name] = &prompt.Offers{}
	}
	return s.offers[name]
}

// replace leaves the game in play for a new one, and says where the old one is kept.
func (s *Sitting) replace(l *prompt.Line, fresh *table.Table, named string) error {
	left := s.Saves.Path()
	unfinished := s.Table != nil && s.Table.Position().Result() == nil && s.Table.Steps() > 1
	if err := s.Start(fresh, named); err != nil {
		return err
	}
	if unfinished && left != "" && l.Disk != nil {
		l.Sayf("The game that you left is saved in %s", left)
	}
	return nil
}

// requireCreator refuses a player what would write out a creator's secrets, or end
// the game that holds them.
func requireCreator(l *prompt.Line, command string) error {
	if creator := l.Who.Rulebook().Creator; creator != "" && !l.Who.IsCreator() && !l.Who.IsOver() {
		return &core.Refusal{Reason: `Only ` + creator + ` may use "` + command + `" until the game is over.`}
	}
	return nil
}

func (s *Sitting) saveCommand() prompt.Command {
	return prompt.Command{Name: "save", Args: "FILE", Does: "Keep a copy. Every game is saved as you play anyway.", Run: s.save}
}

// save writes a copy of the game as it stands. If the game has no file that
// works, it goes on in that one.
func (s *Sitting) save(l *prompt.Line, typed string) error {
	if l.Disk == nil {
		return l.NeedsDisk("save", "Every move is saved there already.")
	}
	if err := requireCreator(l, "save"); err != nil {
		return err
	}
	path, working := userfile.Path(typed), s.Saves.Working()
	switch {
	case path == "" && !working:
		return core.Mistake("Say which file to write, as in: save friday.jsonl")
	case path == "":
		l.Sayf(`Every move is already saved in %s. For a copy, type "save FILE".`, s.Saves.Path())
		return nil
	case working && s.Saves.WritesTo(path):
		l.Sayf("Every move is already saved in %s.", path)
		return nil
	case working:
		if err := journal.Copy(path, s.Table.Journal()); err != nil {
			return err
		}
	default:
		if err := s.Saves.MoveTo(path, s.Table.Journal()); err != nil {
			return err
		}
		s.Table.Record = s.Saves.Record
	}
	l.Say("Saved. To go on from here: " + store.ResumeCommand(path))
	return nil
}

// isLatest reports whether a bare "resume" would go on with the game in play.
func (s *Sitting) isLatest() bool {
	latest, _ := journal.Latest(SavesFolder(s.StateDir))
	return store.SameFile(latest.Path, s.Saves.Path())
}

// guestScripts gives the scripts that someone at another screen can name.
func (s *Sitting) guestScripts() prompt.Scripts {
	if s.GuestShelf == nil {
		return prompt.Scripts{Language: s.Scripts.Language, Shelf: shippedOnly{s.Scripts.Shelf}}
	}
	return prompt.Scripts{Language: s.Scripts.Language, Shelf: s.GuestShelf}
}

// shippedOnly is a shelf without the files of this machine.
type shippedOnly struct{ shelf prompt.Shelf }

func (s shippedOnly) All() (sources []core.Source) {
	for _, source := range s.shelf.All() {
		if source.Shipped {
			sources = append(sources, source)
		}
	}
	return sources
}

func (s shippedOnly) Find(ref string, _ core.Source) (core.Source, error) {
	for _, source := range s.All() {
		if source.Name == text.Fold(ref) || source.Key() == ref {
			return source, nil
		}
	}
	return core.Source{}, core.Mistakef("There is no game or house rule %q.", text.Line(ref))
}
