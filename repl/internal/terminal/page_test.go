package terminal

import (
	"fmt"
	"os"
	"strings"
	"testing"
)

func TestThePageGivesTheLimitOnASentFile(t *testing.T) {
	page, err := os.ReadFile("../../together.md")
	if err != nil {
		t.Fatal(err)
	}
	if fact := fmt.Sprintf("| A file that you `send` | %d kB |", maxSentFile>>10); !strings.Contains(string(page), fact) {
		t.Errorf("the page does not say: %s", fact)
	}
}
