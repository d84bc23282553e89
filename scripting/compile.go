package scripting

import (
	"houserules/core"
	"houserules/scripting/internal/sandbox"
	"houserules/scripting/internal/tokens"
)

// script is a compiled text. Many sandboxes may run it.
type script struct {
	chunks []*sandbox.Chunk // to be run in order
	tokens []tokens.Token
	paths  []sandbox.Path
}

// maxCompiled is the size at which the cache of compiled files is emptied.
const maxCompiled = 128

// compile gives the compiled text of the file with a key.
func (l *Lua) compile(key, text string) (*script, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if key == core.TypedFile {
		return l.typed.compile(text)
	}
	if s, ok := l.compiled[[2]string{key, text}]; ok {
		return s, nil
	}
	s, err := compileWhole(key, text)
	if err != nil {
		return nil, err
	}
	if l.compiled == nil || len(l.compiled) >= maxCompiled {
		l.compiled = map[[2]string]*script{}
	}
	l.compiled[[2]string{key, text}] = s
	return s, nil
}

func compileWhole(key, text string) (*script, error) {
	chunk, err := sandbox.Compile(key, text)
	if err != nil {
		return nil, err
	}
	return &script{[]*sandbox.Chunk{chunk}, tokens.Scan(text), chunk.Paths()}, nil
}

// scanTyped gives the tokens of the typed rules, from the cache if it can.
func (l *Lua) scanTyped(text string) []tokens.Token {
	if s, err := l.compile(core.TypedFile, text); err == nil {
		return s.tokens
	}
	return tokens.Scan(text)
}
