package client

import (
	"crypto/sha256"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"houserules/core/text"
	"houserules/repl/internal/userfile"
)

const maxTokenFile = 1 << 10

// tokenFile gives the file for one person's token to one room, or "". The host
// name is part of it, so that another machine cannot collect the token by
// claiming to be that room.
func tokenFile(stateDir, host, room, name string) string {
	if stateDir == "" {
		return ""
	}
	key := sha256.Sum256(fmt.Appendf(nil, "%q %q %q", strings.ToLower(host), room, strings.Fields(text.Fold(name))))
	return filepath.Join(stateDir, "tokens", fmt.Sprintf("%x", key[:16]))
}

// readToken gives "" if there is none. The room then treats the guest as new.
func readToken(path string) string {
	token, err := text.ReadFile(path, maxTokenFile)
	if err != nil {
		return ""
	}
	return strings.TrimSpace(text.Line(token))
}

func writeToken(path, token string) error {
	if path == "" || readToken(path) == token {
		return nil
	}
	err := os.MkdirAll(filepath.Dir(path), 0o700)
	if err == nil {
		err = userfile.Replace(path, []byte(token+"\n"))
	}
	if err != nil {
		return fmt.Errorf("Your seat cannot be remembered (%w). If you quit, the host will have to give it to you again.", err)
	}
	return nil
}
