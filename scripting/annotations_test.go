package scripting

import (
	"maps"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"houserules/core"
	"houserules/scripting/internal/oneline"
	"houserules/scripting/internal/sandbox"
	"houserules/scripting/internal/sheet"
)

// The API is compared as a list of names in these forms: "g.turn", "g:move",
// "rule" (a global), "rule{text}" (a key), "on score" and "on score{winner}".
func apiNames() (names []string) {
	for name, class := range map[string]api{"g": gameAPI, "seat": seatAPI, "pile": pileAPI, "card": cardAPI} {
		for field := range class.fields {
			names = append(names, name+"."+field)
		}
		for method := range class.methods {
			names = append(names, name+":"+method)
		}
	}
	names = slices.AppendSeq(names, maps.Keys(newLoading(&Lua{}, core.Stack{}).rt.globals))
	keys := maps.Clone(declarationKeys)
	keys["cards"], keys["cards_from"] = cardKeys, sheetKeys
	keys["look"] = slices.Concat(cardLookKeys, pileLookKeys)
	for name, kind := range headingKinds {
		keys[name] = headingKeys[kind]
	}
	for name, t := range paramTypes {
		keys[name] = t.keys
	}
	for _, event := range core.Builtins()[core.OnSetup:] {
		name := "on " + event.Name
		names = append(names, name)
		for _, p := range event.Params {
			keys[name] = append(keys[name], p.Name)
		}
	}
	for name, list := range keys {
		names = append(names, keyNames(name, strings.Join(list, " "))...)
	}
	return names
}

func keyNames(owner, list string) (names []string) {
	for _, key := range regexp.MustCompile(`\w+`).FindAllString(list, -1) {
		names = append(names, owner+"{"+key+"}")
	}
	return names
}

func matches(pattern, s string) [][]string {
	return regexp.MustCompile("(?m)"+pattern).FindAllStringSubmatch(s, -1)
}

func wantTheAPI(t *testing.T, described []string) {
	t.Helper()
	actual := apiNames()
	for _, name := range slices.Sorted(slices.Values(actual)) {
		if !slices.Contains(described, name) {
			t.Errorf("%s is in the API, but is not described", name)
		}
	}
	for _, name := range described {
		if !slices.Contains(actual, name) {
			t.Errorf("%s is described, but is not in the API", name)
		}
	}
}

func TestAnnotationsDescribeTheAPI(t *testing.T) {
	annotations := strings.ReplaceAll(Annotations, "\r", "")
	if _, err := sandbox.Compile(AnnotationsFile, annotations); err != nil {
		t.Error(err)
	}
	objects := map[string]string{"Game": "g", "Seat": "seat", "Pile": "pile", "Card": "card"}
	var names []string
	fields := map[string]string{}
	for _, class := range matches(`^---@class ([\w.]+)(?:: ([\w.]+))?\n((?:---@field .*\n)*)`, annotations) {
		fields[class[1]] = fields[class[2]] + class[3]
		for _, field := range matches(`^---@field (\w+)`, fields[class[1]]) {
			if owner, ok := strings.CutPrefix(class[1], "Keys."); ok {
				names = append(names, keyNames(owner, field[1])...)
			} else if object := objects[class[1]]; object != "" {
				names = append(names, object+"."+field[1])
			}
		}
	}
	for _, function := range matches(`^function (\w*?)(:?\w+)\(`, annotations) {
		names = append(names, objects[function[1]]+function[2])
	}
	for _, event := range matches(`^---\| "(\w+)" #.*?(?:Fields: (.*))?$`, annotations) {
		names = append(append(names, "on "+event[1]), keyNames("on "+event[1], event[2])...)
	}
	wantTheAPI(t, names)
}

func reference(t *testing.T) string {
	t.Helper()
	page, err := os.ReadFile("README.md")
	if err != nil {
		t.Fatal(err)
	}
	return string(page)
}

// The page describes a name in the first column of a table.
func TestReferenceDescribesTheAPI(t *testing.T) {
	var names []string
	for _, row := range matches(`^\| (.*?) \|(.*?)\|`, reference(t)) {
		for _, code := range matches("`([^`]+)`", row[1]) {
			if member := matches(`^(?:g|seat|pile|card)[.:]\w+`, code[1]); member != nil {
				names = append(names, member[0][0])
			} else if event := matches(`^on = "(\w+)"$`, code[1]); event != nil {
				names = append(append(names, "on "+event[0][1]), keyNames("on "+event[0][1], row[2])...)
			} else if call := matches(`^(\w+)(?:\(| "\w+"| \{)(?:.*?([a-z_, ]+) \})?`, code[1]); call != nil {
				names = append(append(names, call[0][1]), keyNames(call[0][1], call[0][2])...)
			}
		}
	}
	wantTheAPI(t, names)
}

func TestReferenceStatesTheLimits(t *testing.T) {
	page := strings.ReplaceAll(reference(t), ",", "")
	for what, limit := range map[string]int{
		"Seats": core.MaxSeats, "Cards": core.MaxCards, "Piles": core.MaxPiles, "Arguments": core.MaxArgs,
		"Possible moves": core.MaxCandidates, "A text that is kept": core.MaxWord, "A number that is kept": core.MaxNumber,
		"Files": maxFiles, "Declarations": maxDeclarations, "Fields": maxFields, "A face": maxFace, "Table talk": maxTalk,
		"Sheets": maxSheets, "The text of a sheet": core.MaxSheet >> 10, "Rows": sheet.MaxRows, "A name in a sheet": sheet.MaxName,
		"Actions": maxActions, "Keys": maxKeys, "Items": maxItems, "Words": maxTokens, "Loading a whole": maxStackSteps,
		"A one-line rule": oneline.MaxLength, "A script": sandbox.MaxSource >> 10, "A string": sandbox.MaxString >> 10,
		"A list": sandbox.MaxList, "Calls": sandbox.MaxDepth, "Nesting": sandbox.MaxNesting,
		"One function": sandbox.HookLimits.Steps, "Loading one": sandbox.LoadLimits.Steps, "One choice": sandbox.BotLimits.Steps,
	} {
		if matches(`^\| `+what+`[^|]*\| `+strconv.Itoa(limit)+` `, page) == nil {
			t.Errorf("the table of limits has no row %q that says %d", what, limit)
		}
	}
}
