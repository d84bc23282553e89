package client

import (
	"fmt"
	"os"
	"strings"
	"testing"
)

func TestThePageGivesTheLimitOnAnUpdate(t *testing.T) {
	page, err := os.ReadFile("../wire/README.md")
	if err != nil {
		t.Fatal(err)
	}
	if fact := fmt.Sprintf("`join` reads up to %d MB.", maxUpdate>>20); !strings.Contains(string(page), fact) {
		t.Errorf("the page does not say: %s", fact)
	}
}
