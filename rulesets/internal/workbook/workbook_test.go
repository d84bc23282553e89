package workbook

import (
	"archive/zip"
	"bytes"
	"errors"
	"io"
	"strings"
	"testing"
	"time"

	"github.com/xuri/excelize/v2"
)

// saved gives a workbook that fill has written in. Its first worksheet is Sheet1.
func saved(t testing.TB, fill func(book *excelize.File) error) []byte {
	t.Helper()
	book := excelize.NewFile()
	var data bytes.Buffer
	if err := errors.Join(fill(book), book.Write(&data), book.Close()); err != nil {
		t.Fatal(err)
	}
	return data.Bytes()
}

func writeRows(book *excelize.File, worksheet string, rows ...[]any) error {
	_, err := book.NewSheet(worksheet)
	for i, row := range rows {
		err = errors.Join(err, book.SetSheetRow(worksheet, cellName(i, 0), &row))
	}
	return err
}

// withCells gives a workbook whose worksheet is written by hand, as other programs write one.
func withCells(t testing.TB, sheetData string) []byte {
	t.Helper()
	blank := saved(t, func(*excelize.File) error { return nil })
	archive, err := zip.NewReader(bytes.NewReader(blank), int64(len(blank)))
	if err != nil {
		t.Fatal(err)
	}
	var data bytes.Buffer
	writer := zip.NewWriter(&data)
	for _, part := range archive.File {
		if part.Name != "xl/worksheets/sheet1.xml" {
			err = errors.Join(err, writer.Copy(part))
		} else if w, createErr := writer.Create(part.Name); createErr == nil {
			_, err = io.WriteString(w, `<worksheet xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"><sheetData>`+sheetData+`</sheetData></worksheet>`)
		}
	}
	if err := errors.Join(err, writer.Close()); err != nil {
		t.Fatal(err)
	}
	return data.Bytes()
}

func wantText(t *testing.T, data []byte, worksheet, want string) {
	t.Helper()
	got, err := convert(data, worksheet)
	if err != nil {
		got = "error: " + err.Error()
	}
	if !strings.Contains(got, want) {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}

func TestCellsAreWhatTheDesignerMeans(t *testing.T) {
	wantText(t, saved(t, func(book *excelize.File) error {
		style := func(cell string, format int) error {
			id, err := book.NewStyle(&excelize.Style{NumFmt: format})
			return errors.Join(err, book.SetCellStyle("Sheet1", cell, cell, id))
		}
		const rounded, thousands, percentage, date = 1, 3, 9, 15
		return errors.Join(
			writeRows(book, "Sheet1", []any{"Reef"}, nil, []any{"Name", "Type", "Power", "Rare"},
				[]any{"Crab", "Beast, small", 2.5, true}, []any{"Eel", nil, 1200, 0.5}, []any{"Net", "Tool", time.Date(2024, 3, 4, 0, 0, 0, 0, time.UTC)}),
			book.MergeCell("Sheet1", "A1", "D1"), book.MergeCell("Sheet1", "B4", "B5"),
			style("C4", rounded), style("C5", thousands), style("D5", percentage), style("C6", date))
	}), "", "sep=,\nReef,,,\n\nName,Type,Power,Rare\nCrab,\"Beast, small\",2.5,TRUE\nEel,\"Beast, small\",1200,50%\nNet,Tool,4-Mar-24,\n")
}

func TestAFormulaGivesItsSavedResult(t *testing.T) {
	wantText(t, withCells(t, `<row r="1"><c r="A1"><f>1+2</f><v>3</v></c><c r="B1" t="str"><f>""</f><v></v></c><c r="C1" t="e"><f>1/0</f><v>#DIV/0!</v></c></row>`),
		"", "sep=,\n3,,#DIV/0!\n")
	wantText(t, withCells(t, `<row r="2"><c r="B2"><f>1+2</f><v></v></c></row>`), "", "error: row 2, column B holds the formula =1+2, but not its result")
}

func TestTheWorksheetIsNeverGuessed(t *testing.T) {
	one := func(book *excelize.File) error {
		return errors.Join(writeRows(book, "Sheet1", []any{"Budget"}), writeRows(book, "Beasts", []any{"Name"}, []any{"Crab"}),
			writeRows(book, "Old", []any{"Name"}), book.SetSheetVisible("Old", false))
	}
	wantText(t, saved(t, one), "", "sep=,\nName\nCrab\n")
	two := saved(t, func(book *excelize.File) error {
		return errors.Join(one(book), writeRows(book, "Spells", []any{"Name"}, []any{"Zap"}))
	})
	wantText(t, two, "", "error: the cards could be in the worksheet Beasts or Spells; say which after the file's name, as in .xlsx#Beasts")
	wantText(t, two, "spells", "sep=,\nName\nZap\n")
	wantText(t, two, "Tools", `error: it has no worksheet "Tools", only Sheet1, Beasts, Old and Spells`)
}

func TestLimits(t *testing.T) {
	wantText(t, withCells(t, strings.Repeat(" ", MaxUnzipped)), "", "error: it unzips to more than the limit of 10 MB")
	wantText(t, withCells(t, `<row r="2001"><c r="A2001"><v>1</v></c></row>`), "", "error: there is something in row 2001, and the limit is 2000 rows")
	wantText(t, withCells(t, `<row r="1"><c r="XFD1"><v>1</v></c></row>`), "", "error: there is something in cell XFD1, and the limit is 100 columns")
	wantText(t, []byte("Name,Power\n"), "", "error: it is damaged")
}

func TestEmptyCellsFarAwayAreNotLaidOut(t *testing.T) {
	const cards = `<row r="1"><c r="A1"><v>1</v></c></row>`
	farAway := `<row r="1"><c r="A1"><v>1</v></c><c r="XFD1" s="0"/></row><row r="1"/><row/><row r="1048576"><c r="A1048576"/></row>`
	if got := string(trimmed([]byte(farAway), 1, 1)); got != cards {
		t.Errorf("what is left is %s", got)
	}
	wantText(t, withCells(t, farAway), "", "sep=,\n1\n")
}

func FuzzConvert(f *testing.F) {
	f.Add(`<row r="1"><c r="A1" t="inlineStr"><is><t>Name</t></is></c><c r="B1" s="0" t="b"><v>1</v></c></row><row r="3"><c r="C3" t="s"><f>A1</f><v>2</v></c></row>`)
	f.Fuzz(func(t *testing.T, sheetData string) {
		if content, err := convert(withCells(t, sheetData), ""); err == nil && !strings.HasPrefix(content, "sep=,\n") {
			t.Errorf("the text is %q", content)
		}
	})
}
