package server

import (
	"errors"
	"net"
	"net/netip"
	"strings"
	"syscall"
	"testing"
)

func TestTheHomeNetworkIsPickedFromAMachinesAddresses(t *testing.T) {
	for listed, want := range map[string]string{
		"":                                 "127.0.0.1",
		"127.0.0.1 ::1 fe80::1":            "127.0.0.1",
		"203.0.113.9 169.254.3.4":          "127.0.0.1", // never a public address
		"127.0.0.1 10.8.0.2 192.168.1.20":  "192.168.1.20",
		"172.17.0.1 172.20.10.3":           "172.20.10.3",
		"192.168.122.1 10.0.0.7":           "10.0.0.7",
		"192.168.56.1 192.168.0.14":        "192.168.0.14",
		"127.0.0.1 172.17.0.1 192.168.2.1": "192.168.2.1", // a machine that shares its own connection
	} {
		var addresses []netip.Addr
		for address := range strings.FieldsSeq(listed) {
			addresses = append(addresses, netip.MustParseAddr(address))
		}
		if got := likeliestHome(addresses); got != want {
			t.Errorf("of %q it picks %s, want %s", listed, got, want)
		}
	}
}

func TestARoomTriesTheAddressThatItsLinksHave(t *testing.T) {
	for o, want := range map[Options]string{
		{}:                           "192.168.1.20:7152 192.168.1.20:0",
		{Before: "192.168.1.9:4000"}: "192.168.1.20:4000 192.168.1.20:0",
		{Before: "127.0.0.1:4000"}:   "127.0.0.1:4000 127.0.0.1:0",
		{Listen: "127.0.0.1:0"}:      "127.0.0.1:0",
		{Listen: "127.0.0.1:0", Before: "127.0.0.1:4000"}:    "127.0.0.1:4000 127.0.0.1:0",
		{Listen: "localhost:5000", Before: "127.0.0.1:4000"}: "localhost:5000",
	} {
		got, err := addressesToTry(o, func() string { return "192.168.1.20" })
		if strings.Join(got, " ") != want {
			t.Errorf("%+v gives %q (%v), want %q", o, got, err, want)
		}
	}
}

func TestABadAddressIsRefusedWithAnExample(t *testing.T) {
	expectUsage := func(typed string, err error) {
		t.Helper()
		if usage, _ := errors.AsType[UsageError](err); !strings.Contains(string(usage), "such as") {
			t.Errorf("%q gives %v", typed, err)
		}
	}
	for _, typed := range []string{"7152", "127.0.0.1", "127.0.0.1:http", "127.0.0.1:70000", "cards.example:80"} {
		_, err := addressesToTry(Options{Listen: typed}, nil)
		expectUsage(typed, err)
	}
	for _, typed := range []string{"cards.example", "ftp://cards.example", "https://", "http://a b"} {
		_, err := readPublicURL(typed)
		expectUsage(typed, err)
	}
}

func TestAnotherMachinesAddressIsNotBlamedOnThePort(t *testing.T) {
	err := cannotListen("192.168.1.9:7152", &net.OpError{Err: syscall.EADDRNOTAVAIL})
	if !strings.Contains(err.Error(), "Leave --listen out") {
		t.Error(err)
	}
}
