package room

import (
	"crypto/hmac"
	"crypto/rand"
	"crypto/sha256"
	"encoding/base32"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"houserules/core/text"
	"houserules/repl/internal/setup"
	"houserules/repl/internal/userfile"
)

const (
	keysSuffix  = ".room" // after the name of the save
	keysFormat  = 1
	maxKeysFile = 1 << 20
	tokenBytes  = 16
)

// keys are what lets links and seats outlive a restart. They are kept beside the
// save and not in it, so that a save can be passed on, and they hold no token but
// as a hash.
type keys struct {
	Format    int      `json:"format"`
	Room      string   `json:"room"`
	Deal      string   `json:"deal"` // the hash of the save's first step, to know a stale file by
	Address   string   `json:"address,omitempty"`
	PublicURL string   `json:"public_url,omitempty"`
	Links     []link   `json:"links,omitempty"`
	People    []member `json:"people,omitempty"`
	// Next is the save that the room has gone on to. The links and people are beside that.
	Next string `json:"next,omitempty"`

	path   string // where they were last written
	secret string // this machine's, from which links are made
}

// What a link is for.
const (
	forGuests  = "invite"
	forHost    = "host"
	forCreator = "creator"
	forSeat    = "seat" // one person's new device; it works once
)

// link is one way in. Its token is made from Salt and the machine's secret, so
// that the same link can be shown again without being kept.
type link struct {
	For  string `json:"for"`
	Name string `json:"name,omitempty"` // whom it is for, if one person
	Salt string `json:"salt"`
	Hash string `json:"hash"`
}

// member is what is kept of a person.
type member struct {
	Name    string   `json:"name"`
	Host    bool     `json:"host,omitempty"`
	Watches bool     `json:"watches,omitempty"` // they want no seat
	Tokens  []string `json:"tokens,omitempty"`  // the hash of each device's
	CameBy  []string `json:"came_by,omitempty"` // the hashes of the links that they used
}

func hashOf(token string) string {
	sum := sha256.Sum256([]byte(token))
	return hex.EncodeToString(sum[:])
}

// readKeys gives the keys beside a sitting's save, or new ones.
func readKeys(s *Sitting) (keys, error) {
	fresh := keys{Format: keysFormat, Room: strings.ToLower(rand.Text()), secret: machineSecret(s.StateDir)}
	if s.Saves.Path() == "" {
		return fresh, nil
	}
	path := s.Saves.Path() + keysSuffix
	written, err := text.ReadFile(path, maxKeysFile)
	if errors.Is(err, fs.ErrNotExist) {
		return fresh, nil
	} else if err != nil {
		return fresh, fmt.Errorf("%w It holds the room's links. Without that file, the room opens with new ones.", err)
	}
	kept := keys{path: path, secret: fresh.secret}
	switch err := json.Unmarshal([]byte(written), &kept); {
	case kept.Format > keysFormat:
		return fresh, fmt.Errorf("%s was written by a newer houserules. Update houserules to open this room.", text.Line(path))
	case err != nil || !kept.isWhole():
		return fresh, fmt.Errorf("%s is damaged%s. It holds the room's links, and not the game. Delete it to go on with new links.",
			text.Line(path), placeOfDamage(written, err))
	case kept.Deal != firstHash(s):
		return fresh, nil // another game was once saved under this name
	case kept.Next != "":
		return fresh, nil
	}
	for i := range kept.People {
		kept.People[i].Name = tableSpelling(s, kept.People[i].Name)
	}
	return kept, nil
}

func (k *keys) isWhole() bool {
	isNameless := func(m member) bool { return setup.CleanName(m.Name) == "" }
	return k.Room != "" && k.Deal != "" && !slices.ContainsFunc(k.People, isNameless)
}

// placeOfDamage gives " at line N", or "" if a JSON error has no place.
func placeOfDamage(written string, err error) string {
	var offset int64
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		offset = syntax.Offset
	} else if mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		offset = mismatch.Offset
	}
	if offset == 0 {
		return ""
	}
	return fmt.Sprintf(" at line %d", 1+strings.Count(written[:offset-1], "\n"))
}

// tableSpelling gives a name as the table has it, or else its person would not see their own cards.
func tableSpelling(s *Sitting, name string) string {
	name = setup.CleanName(name)
	for _, known := range s.Table.People() {
		if nameKey(known) == nameKey(name) {
			return known
		}
	}
	return name
}

func firstHash(s *Sitting) string { return s.Table.Journal().Entries[0].Hash }

// machineSecret gives the secret in the state folder, and makes it if need be. If
// it cannot be kept, old links still work but cannot be shown again.
func machineSecret(stateDir string) string {
	fresh := rand.Text() + rand.Text()
	if stateDir == "" || os.MkdirAll(stateDir, 0o700) != nil {
		return fresh
	}
	path := filepath.Join(stateDir, "link-secret")
	if kept, _ := os.ReadFile(path); len(kept) >= len(fresh) {
		return string(kept)
	}
	_ = userfile.Replace(path, []byte(fresh))
	return fresh
}

// saveKeys writes the keys beside the save in play, and takes them from beside the last.
func (r *Room) saveKeys() {
	k, save := &r.keys, r.sitting.Saves.Path()
	if save == "" {
		return
	}
	former := *k
	k.Deal, k.People = firstHash(r.sitting), nil
	for _, p := range r.people {
		k.People = append(k.People, p.member)
	}
	data, err := json.MarshalIndent(k, "", "  ")
	if err == nil {
		err = userfile.Replace(save+keysSuffix, append(data, '\n'))
	}
	if err != nil {
		r.tellHosts("The room's links cannot be kept, so they may not work after a restart: " + text.Line(err.Error()))
		return
	}
	if k.path != "" && k.path != save+keysSuffix {
		former.leaveFor(save)
	}
	k.path = save + keysSuffix
}

func (k *keys) tokenFor(salt string) string {
	mac := hmac.New(sha256.New, []byte(k.secret))
	mac.Write([]byte(salt))
	return strings.ToLower(base32.StdEncoding.WithPadding(base32.NoPadding).EncodeToString(mac.Sum(nil)[:tokenBytes]))
}

// link gives the room's link for a purpose, and makes one if there is none that can be shown.
func (r *Room) link(purpose, name string) string {
	k := &r.keys
	for _, l := range k.Links {
		if token := k.tokenFor(l.Salt); l.For == purpose && l.Name == name && hashOf(token) == l.Hash {
			return r.server.URL() + "#" + token
		}
	}
	salt := rand.Text()
	token := k.tokenFor(salt)
	k.Links = append(k.Links, link{For: purpose, Name: name, Salt: salt, Hash: hashOf(token)})
	return r.server.URL() + "#" + token
}

// findLink compares hashes, so the time that it takes tells nothing of a token.
func (k *keys) findLink(token string) (link, bool) {
	hash := hashOf(token)
	i := slices.IndexFunc(k.Links, func(l link) bool { return l.Hash == hash })
	if i < 0 {
		return link{}, false
	}
	return k.Links[i], true
}

// revoke ends the links for a purpose.
func (k *keys) revoke(purpose, name string) {
	k.Links = slices.DeleteFunc(k.Links, func(l link) bool { return l.For == purpose && l.Name == name })
}
