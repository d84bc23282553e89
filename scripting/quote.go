package scripting

import (
	"fmt"
	"strings"

	"houserules/core/text"
)

// quote writes text as a Lua string, so that it stays text whatever it holds.
func quote(s string) string {
	mark := byte('"')
	if strings.Contains(s, `"`) && !strings.Contains(s, "'") {
		mark = '\''
	}
	quoted := []byte{mark}
	for _, b := range []byte(s) {
		switch {
		case b == mark || b == '\\':
			quoted = append(quoted, '\\', b)
		case b < ' ' || b == 0x7f:
			quoted = fmt.Appendf(quoted, `\%03d`, b)
		default:
			quoted = append(quoted, b)
		}
	}
	return string(append(quoted, mark))
}

// quoteAll writes one word as a Lua string, and several as a list.
func quoteAll(words []string) string {
	quoted := make([]string, len(words))
	for i, word := range words {
		quoted[i] = quote(text.Line(word))
	}
	if len(quoted) == 1 {
		return quoted[0]
	}
	return "{ " + strings.Join(quoted, ", ") + " }"
}
