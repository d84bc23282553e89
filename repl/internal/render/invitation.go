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

// QRRows gives a link's code for a screen to draw, with a 1 for each dark module.
// The screen adds the blank border.
func QRRows(link string) (rows []string) {
	code, err := qr.EncodeText(link, qr.Medium)
	if err != nil {
		return nil
	}
	for y := range code.Size() {
		row := []byte(strings.Repeat("0", code.Size()))
		for x := range row {
			if code.Module(x, y) {
				row[x] = '1'
			}
		}
		rows = append(rows, string(row))
	}
	return rows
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
