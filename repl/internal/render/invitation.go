package render

import (
	"strings"

	qr "github.com/piglig/go-qr"
)

// quietZone is the blank border that a camera needs, in modules.
const quietZone = 2

// QRCode draws a link for a phone's camera, two modules to a character. It gives
// nothing if that does not fit the screen.
func (s Screen) QRCode(link string) []string {
	code, err := qr.EncodeText(link, qr.Low)
	if err != nil || code.Size()+2*quietZone >= s.Width {
		return nil
	}
	// The blocks are the light modules, which is right for light text on a dark
	// screen. With colors, both are set, so that any theme will do.
	isLight := func(x, y int) bool { return !code.Module(x, y) }
	var lines []string
	for y := -quietZone; y < code.Size()+quietZone; y += 2 {
		var line strings.Builder
		for x := -quietZone; x < code.Size()+quietZone; x++ {
			line.WriteString(halfBlock(isLight(x, y), isLight(x, y+1)))
		}
		lines = append(lines, s.paint("white", s.paint("on black", line.String())))
	}
	return lines
}

func halfBlock(upper, lower bool) string {
	switch {
	case upper && lower:
		return "█"
	case upper:
		return "▀"
	case lower:
		return "▄"
	}
	return " "
}
