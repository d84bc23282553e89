package server

import (
	"cmp"
	"errors"
	"fmt"
	"net"
	"net/netip"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"syscall"

	"houserules/core/text"
)

// usualPort is tried first, so that a firewall can be opened for it once.
const usualPort = "7152"

// Options say where a server listens.
type Options struct {
	// Listen is a host and port. Port 0 picks one, and "" is the home network.
	Listen string
	// PublicURL is where guests reach it, if that is through a tunnel or a proxy.
	PublicURL string
	// Before is the address that this room had when it last ran. It is taken
	// again where Listen leaves the choice open, so that the links still work.
	Before string
}

// UsageError is an option that cannot be used as it is written.
type UsageError string

func (e UsageError) Error() string { return string(e) }

// Listen takes an address. Nothing is answered until [Server.Serve].
func Listen(o Options) (*Server, error) {
	public, err := readPublicURL(o.PublicURL)
	if err != nil {
		return nil, err
	}
	addresses, err := addressesToTry(o, homeAddress)
	if err != nil {
		return nil, err
	}
	var listener net.Listener
	for _, address := range addresses {
		if listener, err = net.Listen("tcp", address); err == nil {
			return &Server{listener: listener, public: public}, nil
		}
	}
	return nil, cannotListen(addresses[len(addresses)-1], err)
}

func cannotListen(address string, err error) error {
	if errors.Is(err, syscall.EADDRNOTAVAIL) {
		return fmt.Errorf("Cannot listen at %s, which is not an address of this machine. Leave --listen out, and the program finds the home network.", address)
	}
	if cause, ok := errors.AsType[*net.OpError](err); ok {
		err = cause.Err
	}
	host, _, _ := net.SplitHostPort(address)
	return fmt.Errorf("Cannot listen at %s (%w). If the port is busy, let the program pick a free one: --listen %s",
		address, err, text.Quote(net.JoinHostPort(host, "0")))
}

// addressesToTry lists addresses from the best to the last resort. home gives
// this machine's address on the home network.
func addressesToTry(o Options, home func() string) ([]string, error) {
	beforeHost, beforePort, _ := net.SplitHostPort(o.Before)
	if o.Listen == "" {
		host := home()
		// Loopback was chosen on purpose, so a restart must not open the room wider.
		if before, err := netip.ParseAddr(beforeHost); err == nil && (before.IsLoopback() || before.IsUnspecified()) {
			host = beforeHost
		}
		return []string{net.JoinHostPort(host, cmp.Or(beforePort, usualPort)), net.JoinHostPort(host, "0")}, nil
	}
	host, port, err := net.SplitHostPort(o.Listen)
	if _, portErr := strconv.ParseUint(port, 10, 16); err != nil || portErr != nil || !isLocalName(host) && host != "" {
		return nil, UsageError(fmt.Sprintf("--listen takes one of this machine's IP addresses and a port, such as 127.0.0.1:%s, and not %q.", usualPort, text.Line(o.Listen)))
	}
	if port == "0" && beforePort != "" {
		return []string{net.JoinHostPort(host, beforePort), o.Listen}, nil
	}
	return []string{o.Listen}, nil
}

func readPublicURL(typed string) (*url.URL, error) {
	if typed == "" {
		return nil, nil
	}
	u, err := url.Parse(typed)
	if err != nil || u.Scheme != "http" && u.Scheme != "https" || u.Hostname() == "" {
		return nil, UsageError(fmt.Sprintf("--public-url takes an address such as https://cards.example/table/, and not %q.", text.Line(typed)))
	}
	return &url.URL{Scheme: u.Scheme, Host: u.Host, Path: strings.TrimSuffix(u.Path, "/") + "/"}, nil
}

// homeAddress finds this machine's address on the home network in the list of
// its interfaces. Without one, it gives loopback.
func homeAddress() string {
	var found []netip.Addr
	interfaces, _ := net.Interfaces() // with no list there is only loopback
	for _, device := range interfaces {
		// A point-to-point link is a VPN, and one that is not running leads nowhere.
		if device.Flags&net.FlagRunning == 0 || device.Flags&net.FlagPointToPoint != 0 {
			continue
		}
		addresses, _ := device.Addrs()
		for _, address := range addresses {
			if prefix, err := netip.ParsePrefix(address.String()); err == nil {
				found = append(found, prefix.Addr())
			}
		}
	}
	return likeliestHome(found)
}

// homeRanges are the private networks, from the likeliest to be a home's to the
// likeliest to be a virtual machine's.
var homeRanges = []string{"192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12"}

func likeliestHome(addresses []netip.Addr) string {
	for _, candidates := range [][]netip.Addr{slices.DeleteFunc(slices.Clone(addresses), isRouter), addresses} {
		for _, private := range homeRanges {
			if i := slices.IndexFunc(candidates, netip.MustParsePrefix(private).Contains); i >= 0 {
				return candidates[i].String()
			}
		}
	}
	return "127.0.0.1"
}

// isRouter reports whether an address is the first of its network. A machine that
// has one has likely made that network itself, for containers or virtual machines.
func isRouter(address netip.Addr) bool { return address.Is4() && address.As4()[3] == 1 }

// Address gives the host and port that it listens at.
func (s *Server) Address() string { return s.listener.Addr().String() }

// URL gives the address for guests. It ends in "/".
func (s *Server) URL() string {
	if s.public != nil {
		return s.public.String()
	}
	ip := s.listener.Addr().(*net.TCPAddr).IP
	host := ip.String()
	if ip.IsUnspecified() {
		host = homeAddress()
	}
	return "http://" + net.JoinHostPort(host, strconv.Itoa(s.port())) + "/"
}

// IsLoopback reports whether only this machine can reach it.
func (s *Server) IsLoopback() bool { return s.listener.Addr().(*net.TCPAddr).IP.IsLoopback() }
