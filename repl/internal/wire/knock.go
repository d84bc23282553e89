package wire

// KnockPath is where a device sends an [Entry] to get a [Greeting].
const KnockPath = "knock"

// What the link of a [Greeting] is.
const (
	InvitationLink = "invitation"
	HostLink       = "host"
	OwnLink        = "own" // it was made for one person
)

// Greeting is what a room tells a device that has a link or a token, before it
// enters. A browser needs it because it can read neither its own cookie nor the
// reason why a socket was refused.
type Greeting struct {
	You  string `json:"you,omitempty"` // whose token the device has
	Run  string `json:"run"`
	Link string `json:"link,omitempty"` // "" if the link is not in use
	Name string `json:"name,omitempty"` // whom the link was made for

	Game   string   `json:"game,omitempty"`   // its title
	People []string `json:"people,omitempty"` // who is here
	Seats  []string `json:"seats,omitempty"`  // that wait for someone of their name
}
