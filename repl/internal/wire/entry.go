package wire

import "fmt"

// The paths of a room, relative to its link.
const (
	AboutPath  = "about"
	EnterPath  = "enter"
	SocketPath = "socket"
)

// CookiePrefix starts the name of the cookie that holds a person's token. The
// room's port ends it, since a browser shares cookies between ports.
const CookiePrefix = "houserules_"

// About is what a room tells anyone who asks.
type About struct {
	Protocol int    `json:"protocol"`
	Room     string `json:"room"` // tells it from other rooms, and is no secret
}

// Entry asks to come into a room.
type Entry struct {
	Protocol int    `json:"protocol"`
	Link     string `json:"link"` // the part of the link after "#"
	Name     string `json:"name"`
	Watch    bool   `json:"watch,omitempty"` // take no seat
}

// Entered is the answer to an [Entry]. The person's token comes in a cookie.
type Entered struct {
	You string `json:"you"`
}

// The reasons for a [Denial].
const (
	BadLink      = "link"     // the link or token is wrong, or no longer valid
	BadName      = "name"     // the name is taken, or cannot be used
	Full         = "full"     // the room has as many people or connections as it takes
	BadProtocol  = "protocol" // the two sides speak different versions
	BadRequest   = "request"
	TooManyTries = "tries"
	Unavailable  = "unavailable" // the room is closing, or cannot write its file
)

// Denial is why a room turned someone away, with what to do about it.
type Denial struct {
	Reason  string `json:"reason"`
	Message string `json:"message"`
}

func (d *Denial) Error() string { return d.Message }

// Deny makes a [Denial].
func Deny(reason, format string, args ...any) *Denial {
	return &Denial{reason, fmt.Sprintf(format, args...)}
}

// CheckVersions gives a [Denial] that says who must update, unless a guest and a
// room speak the same protocol.
func CheckVersions(guest, room int) error {
	switch {
	case guest < room:
		return Deny(BadProtocol, "This room speaks protocol %d, and your program %d. Update your houserules, and join again.", room, guest)
	case guest > room:
		return Deny(BadProtocol, "This room speaks protocol %d, and your program %d. Ask the host to update houserules.", room, guest)
	}
	return nil
}
