package workbook

import (
	"bytes"
	"encoding/xml"
	"strconv"

	"github.com/xuri/excelize/v2"
)

// maxMerged is how many merged cells are heeded. The library looks at them all for each cell.
const maxMerged = 1000

// trim drops all but the first rows and columns of the workbook's worksheets. To answer
// about one cell, the library lays a whole worksheet out, up to its last cell. So an empty
// cell in the last column of each row, which a stray format leaves, would take gigabytes.
func trim(book *excelize.File, rows, columns int) {
	book.Pkg.Range(func(name, content any) bool {
		if part, ok := content.([]byte); ok && bytes.Contains(part, []byte("sheetData")) {
			book.Pkg.Store(name, trimmed(part, rows, columns))
		}
		return true
	})
}

func trimmed(part []byte, rows, columns int) (kept []byte) {
	decoder := xml.NewDecoder(bytes.NewReader(part))
	var copied int64 // how much of part has been dealt with
	var row, column, merged int
	for {
		start := decoder.InputOffset()
		token, err := decoder.Token()
		if err != nil {
			return append(kept, part[copied:start]...)
		}
		element, _ := token.(xml.StartElement)
		isWanted := true
		switch element.Name.Local {
		case "row":
			row, isWanted = advance(row, rows, element, strconv.Atoi)
			column = 0
		case "c":
			column, isWanted = advance(column, columns, element, columnOf)
		case "mergeCell":
			merged++
			isWanted = merged <= maxMerged
		}
		if !isWanted && decoder.Skip() == nil {
			kept, copied = append(kept, part[copied:start]...), decoder.InputOffset()
		}
	}
}

// advance gives the number of a row or of a cell's column, and whether that lies between the last
// one and the limit. An element that does not say where it is comes straight after the last.
func advance(last, limit int, element xml.StartElement, parse func(string) (int, error)) (now int, isWithin bool) {
	now = last + 1
	for _, attribute := range element.Attr {
		if attribute.Name.Local == "r" {
			now, _ = parse(attribute.Value) // one that makes no sense is not after the last
		}
	}
	return max(now, last), last < now && now <= limit
}

func columnOf(cell string) (int, error) {
	column, _, err := excelize.CellNameToCoordinates(cell)
	return column, err
}
