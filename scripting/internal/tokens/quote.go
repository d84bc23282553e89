package tokens

import (
	"fmt"
	"strconv"
	"strings"

	"houserules/core"
	"houserules/core/text"
)

// Quote writes text as a Lua string, so that it stays text whatever it holds.
func Quote(s string) string {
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

// QuoteAll writes one word as a Lua string, and several as a list.
func QuoteAll(words []string) string {
	quoted := make([]string, len(words))
	for i, word := range words {
		quoted[i] = Quote(text.Line(word))
	}
	if len(quoted) == 1 {
		return quoted[0]
	}
	return "{ " + strings.Join(quoted, ", ") + " }"
}

// Literal writes a constant as Lua: a text, a number, a boolean, or else nil.
func Literal(v core.Value) string {
	switch v.Kind() {
	case core.KindWord:
		return Quote(v.Word())
	case core.KindNumber:
		return strconv.Itoa(v.Int())
	case core.KindBool:
		return strconv.FormatBool(v.Truth())
	default:
		return "nil"
	}
}
