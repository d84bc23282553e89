package console

import "github.com/peterh/liner"

// A keyboard has nothing to do on Windows. There liner reads whole keys from
// the console, one at a time, and no shell changes the mode behind its back.
type keyboard struct{}

func openKeyboard(func()) (*keyboard, error) { return &keyboard{}, nil }

func (*keyboard) newLiner() *liner.State         { return liner.NewLiner() }
func (*keyboard) takePastedLine() (string, bool) { return "", false }
func (*keyboard) setMode(bool)                   {}
func (*keyboard) forward() (stop func())         { return func() {} }
func (*keyboard) disconnect() bool               { return false }
func (*keyboard) close()                         {}
