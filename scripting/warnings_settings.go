package scripting

import (
	"fmt"
	"slices"

	"houserules/core"
	"houserules/scripting/internal/sandbox"
	"houserules/scripting/internal/tokens"
)

// warnOfBareSettings finds `SETTING = VALUE` on a line of its own, which only makes
// a global that nothing reads.
func (w *warnings) warnOfBareSettings(u *unit) {
	code := u.Tokens
	for i := 0; i < len(code); i++ {
		t := code[i]
		if t.Is("{") {
			i = max(i, tokens.Closing(code, i))
			continue
		}
		startsLine := i == 0 || code[i-1].Line < t.Line
		if !startsLine || !t.IsName() || !tokens.At(code, i+1).Is("=") {
			continue
		}
		isSetting := slices.ContainsFunc(w.ld.rt.spec.Settings, func(s core.Setting) bool { return s.Name == t.Text })
		isRead := slices.ContainsFunc(u.Paths, func(p sandbox.Path) bool { return p.Names[0] == t.Text })
		if isSetting && !isRead && !declaresLocal(code, t.Text) {
			w.add(doubtAt(u, t.Line, fmt.Sprintf("this does not change the setting %s. To do that, write: set { %[1]s = ... }", t.Text)))
		}
	}
}

// declaresLocal reports whether a name may be that of a local or a parameter.
func declaresLocal(code []tokens.Token, name string) bool {
	for i, t := range code {
		if t.Is(name) && (tokens.At(code, i-1).Is("local", "(") || tokens.At(code, i-1).Is(",") && !tokens.At(code, i+1).Is("=")) {
			return true
		}
	}
	return false
}
