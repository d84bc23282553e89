package server

import (
	"fmt"
	"os"
	"strings"
	"testing"
)

func TestThePagesGiveTheServersLimitsAndStatuses(t *testing.T) {
	protocol := []string{
		fmt.Sprintf("| The body of `enter` | %d kB |", maxEntryBytes>>10),
		fmt.Sprintf("| HTTP headers | %d kB |", maxHeaderBytes>>10),
		fmt.Sprintf("| Time for a plain HTTP request | %v seconds |", requestTime.Seconds()),
		fmt.Sprintf("| Time between pings | %v seconds |", pingInterval.Seconds()),
		fmt.Sprintf("| Time to answer a ping, or to take an update | %v seconds |", patience.Seconds()),
	}
	for reason, status := range statuses {
		protocol = append(protocol, fmt.Sprintf("| %d | `%s` |", status, reason))
	}
	together := []string{
		"port " + usualPort,
		fmt.Sprintf("| Connections that are not yet a screen | %d |", maxConnections),
		fmt.Sprintf("| Wrong links or tokens from one address | %d a minute |", maxWrongTokens),
	}
	for path, facts := range map[string][]string{"../wire/README.md": protocol, "../../together.md": together} {
		content, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		for _, fact := range facts {
			if !strings.Contains(string(content), fact) {
				t.Errorf("%s does not say: %s", path, fact)
			}
		}
	}
}
