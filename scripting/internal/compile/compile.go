// Package compile compiles each script once, however often it is loaded.
package compile

import (
	"sync"

	"houserules/core"
	"houserules/scripting/internal/sandbox"
	"houserules/scripting/internal/tokens"
)

// Script is a compiled text. Many sandboxes may run it.
type Script struct {
	Chunks []*sandbox.Chunk // to be run in order
	Tokens []tokens.Token
	Paths  []sandbox.Path
}

// Cache keeps compiled scripts. The zero value is ready to use, and many
// goroutines may share it.
type Cache struct {
	mu    sync.Mutex
	files map[[2]string]*Script // by key and text
	typed typedCompiler
}

// maxCompiled is the size at which the cache of compiled files is emptied.
const maxCompiled = 128

// Get gives the compiled text of the file with a key.
func (c *Cache) Get(key, text string) (*Script, error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if key == core.TypedFile {
		return c.typed.compile(text)
	}
	if s, ok := c.files[[2]string{key, text}]; ok {
		return s, nil
	}
	s, err := compileWhole(key, text)
	if err != nil {
		return nil, err
	}
	if c.files == nil || len(c.files) >= maxCompiled {
		c.files = map[[2]string]*Script{}
	}
	c.files[[2]string{key, text}] = s
	return s, nil
}

func compileWhole(key, text string) (*Script, error) {
	chunk, err := sandbox.Compile(key, text)
	if err != nil {
		return nil, err
	}
	return &Script{[]*sandbox.Chunk{chunk}, tokens.Scan(text), chunk.Paths()}, nil
}
