package room

import (
	"errors"
	"slices"
	"strings"
	"time"

	"github.com/spf13/pflag"

	"houserules/core"
	"houserules/core/table"
	"houserules/core/text"
	"houserules/repl/internal/server"
	"houserules/repl/internal/setup"
	"houserules/repl/internal/wire"
)

// Flags say how a room is opened. "serve" and "invite" share them.
type Flags struct {
	Listen    string
	PublicURL string
	BotDelay  time.Duration
}

const errNegativeDelay = core.Mistake("--bot-delay takes a time that is not negative, such as 0s, 500ms or 2s.")

// Register declares the flags.
func (f *Flags) Register(flags *pflag.FlagSet) {
	flags.StringVar(&f.Listen, "listen", "", "listen at this `ADDR`, such as 127.0.0.1:0, and not on the home network")
	flags.StringVar(&f.PublicURL, "public-url", "", "the `URL` at which a tunnel or a proxy reaches the room")
	flags.DurationVar(&f.BotDelay, "bot-delay", time.Second, "the `DURATION` that bots pause for before each move")
}

func (f *Flags) flagSet() *pflag.FlagSet {
	flags := pflag.NewFlagSet("invite", pflag.ContinueOnError)
	flags.Usage = func() {}
	f.Register(flags)
	return flags
}

func parseFlags(line string) (f Flags, err error) {
	flags := f.flagSet()
	if err = flags.Parse(setup.SplitWords(line)); err == nil && flags.NArg() > 0 {
		err = errors.New("invite takes no names: it shows one link for everyone")
	}
	if err != nil {
		return f, core.Mistakef("%s. For example: invite --bot-delay 2s", text.Line(err.Error()))
	}
	return f, nil
}

func flagsHelp() []string {
	usages := new(Flags).flagSet().FlagUsagesWrapped(79)
	return append([]string{"The flags are:"}, strings.Split(strings.TrimRight(usages, "\n"), "\n")...)
}

func usageErrorAsMistake(err error) error {
	if usage, ok := errors.AsType[server.UsageError](err); ok {
		return core.Mistake(usage)
	}
	return err
}

// Links are the ways into a room.
type Links struct {
	Invite  string `json:"invite"`
	Host    string `json:"host"`
	Creator string `json:"creator,omitempty"`

	CreatorName string   `json:"-"`
	Invitation  []string `json:"-"` // tells the host what to pass on
}

// Private tells the host of the links that are not for everyone.
func (l Links) Private() []string {
	lines := append([]string{"", "You are the host. Open your own link in a browser, and keep it to yourself:"}, waysIn(l.Host, namePlaceholder)...)
	if l.Creator != "" {
		lines = append(lines, describeCreatorLink(l.CreatorName, l.Creator)...)
	}
	return lines
}

func describeCreatorLink(name, link string) []string {
	return append([]string{"For " + name + ", the creator, and nobody else:"}, waysIn(link, name)...)
}

// Plan is the first game of a room whose sitting has none yet.
type Plan struct {
	Game  string // "" leaves it to the host
	Table setup.Flags
	Save  string // a file to keep it in as well, or ""
}

// Serve opens a room that has no terminal of its own. If the sitting has no game,
// the room deals the plan's: at once if that names the seats, and otherwise when
// the host says so. log gets a line when someone comes or goes, and for anything
// that the host should know. It must not wait.
func Serve(s *Sitting, plan Plan, flags Flags, log func(line string)) (*Room, Links, error) {
	var g *gathering
	var err error
	if s.Table == nil {
		if g, err = newGathering(s, plan); err != nil {
			return nil, Links{}, err
		}
	}
	r, err := newRoom(s, flags)
	if err != nil {
		return nil, Links{}, err
	}
	r.log, r.gathering = log, g
	// The address is taken first, so that a busy port leaves no save behind.
	if g != nil && plan.Table.Seats != "" {
		if err := s.Start(g.trial, g.save); err != nil {
			r.server.Close()
			return nil, Links{}, err
		}
		r.gathering = nil
		r.adoptTable()
	}
	links := Links{Invite: r.link(forGuests, ""), Host: r.link(forHost, ""), CreatorName: r.creator()}
	if links.CreatorName != "" {
		links.Creator = r.link(forCreator, links.CreatorName)
	}
	links.Invitation = r.describeInvitation(links.Invite)
	r.start()
	return r, links, nil
}

// openForTerminal opens the table in play, and gives its terminal a screen in the room.
func openForTerminal(s *Sitting, flags Flags) (*Room, wire.Conn, wire.Reply, error) {
	r, err := newRoom(s, flags)
	if err != nil {
		return nil, nil, wire.Reply{}, err
	}
	name := r.terminalsName()
	host := r.find(name)
	if host == nil {
		host = newPerson(member{Name: name, Host: true}) // who has seen the game so far, and needs no recap
		r.people = append(r.people, host)
	}
	host.atTerminal = true
	screen := r.attach(host, wire.Position{})
	screen.isTerminal = true
	reply := wire.Reply{Invitation: r.link(forGuests, "")}
	reply.Lines = r.describeInvitation(reply.Invitation)
	r.start()
	return r, screen, reply, nil
}

// terminalsName gives whom the terminal goes on as: the creator, or else a host
// from before, with a seat if possible, or else the first person.
func (r *Room) terminalsName() string {
	if creator := r.creator(); creator != "" {
		return creator
	}
	people, hosts := r.sitting.Table.People(), r.hostNames()
	for _, host := range hosts {
		if slices.Contains(people, host) {
			return host
		}
	}
	return slices.Concat(hosts, people)[0]
}

// describeInvitation tells the host what to pass on.
func (r *Room) describeInvitation(link string) []string {
	lines := append([]string{"Friends join by scanning the code, or by opening this link:"}, waysIn(link, namePlaceholder)...)
	if free := r.unclaimedSeats(); free != nil {
		lines = append(lines, "Seats are waiting for "+text.List(free, "and")+". Each must join under that name.")
	}
	return append(lines, r.linkAdvice()...)
}

// waysIn gives a link for a browser, and the shell command that enters by it.
func waysIn(link, name string) []string {
	return []string{"  " + link, "Or in a terminal:", `  houserules join "` + link + `" --name ` + text.Quote(name)}
}

// linkAdvice warns of links that will not do what the host expects.
func (r *Room) linkAdvice() (advice []string) {
	if r.keys.PublicURL != "" {
		return nil
	}
	if r.formerAddress != "" && r.formerAddress != r.keys.Address {
		advice = append(advice, describeNewAddress(r.formerAddress, r.keys.Address))
	}
	if r.server.IsLoopback() {
		advice = append(advice, `This link works on this machine only. "houserules manual together" tells how to reach others.`)
	}
	return advice
}

// describeNewAddress says what guests must do about a room's new address. A device
// shows its token only to the machine that gave it, whatever the port.
func describeNewAddress(from, to string) string {
	machine := func(address string) string { return address[:max(0, strings.LastIndex(address, ":"))] }
	said := "The room was at " + from + " before, so everyone needs "
	if machine(from) == machine(to) {
		return said + "the new link. Their seats are kept."
	}
	return said + "a new link. For each who had joined, type at the host's prompt: seat NAME link"
}

// diskAccess is for the host's own files.
var diskAccess = table.Access{Disk: true}
