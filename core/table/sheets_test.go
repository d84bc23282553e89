package table_test

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"

	"houserules/core"
	"houserules/core/table"
	"houserules/rulesets"
)

const sheetGame = `game { title = "Reef" }
cards_from "cards.csv"
action "pass" {}
rule "deal" { on = "round_start", effect = function(g) g:deal(1) end }`

// sheetTable is a table whose game takes its cards from a sheet on disk.
type sheetTable struct {
	*table.Table
	t      *testing.T
	folder string
	host   table.Person
}

func dealFromSheet(t *testing.T) sheetTable {
	t.Helper()
	s := sheetTable{t: t, folder: t.TempDir()}
	s.write("cards.csv", "Name,Copies,Power\nCrab,3,1\nEel,2,2\n")
	r := recipe(s.write("reef.lua", sheetGame), 2, 1)
	r.Library = rulesets.Shelf{}.Find
	s.Table = dealGame(t, r)
	s.host = s.Person("Ann", table.Access{Disk: true})
	return s
}

func (s sheetTable) write(name, content string) (path string) {
	s.t.Helper()
	path = filepath.Join(s.folder, name)
	must(s.t, os.MkdirAll(filepath.Dir(path), 0o700))
	must(s.t, os.WriteFile(path, []byte(content), 0o600))
	return path
}

func (s sheetTable) wantDeck(want string) {
	s.t.Helper()
	var faces []string
	for _, card := range s.Rules().Cards {
		faces = append(faces, card.Face)
	}
	if got := strings.Join(faces, " "); got != want {
		s.t.Errorf("the deck is %s, want %s", got, want)
	}
}

func TestASheetIsWatched(t *testing.T) {
	s := dealFromSheet(t)
	for broken, want := range map[string]string{
		"Name,Power\nCrab,1.5\n": `cards.csv: row 2, column B (Power): "1.5"`,
		"PK\x03\x04\x00\x00\x01": "it is not plain text",
	} {
		s.write("cards.csv", broken)
		s.host.Watch()
		s.host.Watch()
		if notices := s.As("Ann", false).Notices(); len(notices) != 1 || !strings.Contains(notices[0], want) {
			t.Errorf("the notices are %q, want one with %s", notices, want)
		}
		s.wantDeck("crab crab crab eel eel")
	}
	s.write("cards.csv", "Name,Copies,Power\nCrab,2,1\nEel,2,5\nNet,1,0\n")
	s.host.Watch()
	s.wantDeck("crab crab eel eel net")
	checkLog(t, s.Table, "reloads cards.csv: crab now 2 copies, eel now has power 5, net added.")
	s.write("cards.csv", "Name,Copies,Power,Cost\nCrab,2,1,\nEel,2,6,2\nNet,1,0,free\n")
	s.host.Watch()
	checkLog(t, s.Table, "eel now has cost 2 and power 6, net changed.")

	ann := s.Person("Ann", table.Access{})
	must(t, ann.Undo())
	if feed, _ := ann.Feed(0); !strings.Contains(feed[len(feed)-1].Text, "Your files keep their changes") {
		t.Errorf("the undo of a reload is told as %q", feed[len(feed)-1].Text)
	}
}

func TestAColumnThatAScriptReadsCannotBeRenamedAlone(t *testing.T) {
	for _, reading := range []string{"return c.power", `return c["power"]`, "return g.draw:has { power = 1 }", `return g.draw:sum("power")`} {
		s := dealFromSheet(t)
		script := sheetGame + "\nlocal function later(g, c) " + reading + " end"
		s.write("reef.lua", script)
		s.host.Watch()
		s.write("cards.csv", "Name,Copies,Might\nNet,4,1\n")
		s.host.Watch()
		const want = "reef.lua:5: this line needs the column Power, which cards.csv no longer has"
		if notices := s.As("Ann", false).Notices(); len(notices) != 1 || !strings.Contains(notices[0], want) {
			t.Errorf("with %s, the notices are %q", reading, notices)
		}
		s.wantDeck("crab crab crab eel eel")

		s.write("reef.lua", strings.ReplaceAll(script, "power", "might"))
		s.host.Watch()
		s.wantDeck("net net net net")
	}
}

func TestAColumnThatNoScriptReadsMayGo(t *testing.T) {
	s := dealFromSheet(t)
	s.write("cards.csv", "Name,Copies,Title,Pass,Deal\nCrab,4,a,b,c\n")
	s.host.Watch()
	s.wantDeck("crab crab crab crab")
	s.write("cards.csv", "Name,Copies\nNet,3\n")
	s.host.Watch()
	s.wantDeck("net net net")
}

func TestOneWorksheetOfAWorkbookIsWatched(t *testing.T) {
	s := dealFromSheet(t)
	save := func(card string) {
		book := excelize.NewFile()
		_, err := book.NewSheet("Spells")
		must(t, errors.Join(err, book.SetSheetCol("Sheet1", "A1", &[]string{"Name", "Crab"}),
			book.SetSheetCol("Spells", "A1", &[]string{"Name", card, card}), book.SaveAs(filepath.Join(s.folder, "cards.xlsx"))))
	}
	save("Zap")
	s.write("reef.lua", strings.Replace(sheetGame, "cards.csv", "cards.xlsx#Spells", 1))
	s.host.Watch()
	s.wantDeck("zap zap")
	save("Fog")
	s.host.Watch()
	s.wantDeck("fog fog")
	if script, err := s.host.Export("ours"); err != nil || !strings.Contains(script, "Fog") || strings.Contains(script, "Crab") {
		t.Errorf("the export gives %v and\n%s", err, script)
	}
}

func TestEachGameHasTheSheetOfItsOwnFolder(t *testing.T) {
	s := dealFromSheet(t)
	for folder, game := range map[string]string{"other": "lagoon", "later": "reef"} {
		s.write(folder+"/cards.csv", "Name,Copies\n"+folder+",2\n")
		_, err := s.host.Amend("swap " + s.write(folder+"/"+game+".lua", sheetGame) + " --fresh")
		must(t, err)
		s.wantDeck(folder + " " + folder)
	}
}

func TestGuestsCannotNameTheHostsSheets(t *testing.T) {
	s := dealFromSheet(t)
	private := s.write("private.csv", "Name\nSalary\n")
	t.Chdir(s.folder)
	s.AdmitGuests(rulesets.Shelf{Path: []string{s.folder}, ForGuests: true}.Find)
	guest := s.Person("Bob", table.Access{})
	refused := func(what string, err error) {
		t.Helper()
		if err == nil || strings.Contains(err.Error(), "Salary") {
			t.Errorf("%s gives the error %v", what, err)
		}
	}
	for _, file := range []string{"private.csv", filepath.ToSlash(private), "../" + filepath.Base(s.folder) + "/private.csv"} {
		for _, call := range []string{`cards_from "` + file + `"`, `use "sheet:` + file + `"`} {
			_, err := guest.Amend("local x = " + call)
			refused("typing "+call, err)
			refused("sending "+call, guest.Send("add mine", core.Source{Name: "mine", Text: call}))
			refused("editing in "+call, guest.Edit(core.Source{Name: "reef", Text: sheetGame + "\n" + call}))
		}
		_, err := guest.Amend("add sheet:" + file)
		refused("adding "+file, err)
	}
	s.wantDeck("crab crab crab eel eel")

	// What is at the table already is theirs to change.
	must(t, guest.Edit(core.Source{Name: "reef", Text: sheetGame + "\naction 'wave' {}"}))
	must(t, guest.Send("add cards.csv", core.Source{Name: "cards.csv", Text: "Name,Copies\nNet,2\n"}))
	s.wantDeck("net net")
}
