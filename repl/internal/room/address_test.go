package room

import (
	"strings"
	"testing"
)

func TestANewAddressKeepsSeatsOnlyIfThePortAloneIsNew(t *testing.T) {
	for _, c := range []struct{ from, to, want string }{
		{"127.0.0.1:7152", "127.0.0.1:7153", "Their seats are kept."},
		{"[::1]:7152", "[::1]:7153", "Their seats are kept."},
		{"127.0.0.1:7152", "127.0.0.2:7152", "seat NAME link"},
	} {
		if got := describeNewAddress(c.from, c.to); !strings.HasSuffix(got, c.want) {
			t.Errorf("from %s to %s, the host is told %q, want it to end in %q", c.from, c.to, got, c.want)
		}
	}
}
