package config

import (
	"errors"
	"fmt"
	"maps"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/pflag"
)

// Three flags take more shapes than their types say.
const (
	seatsFlag    = "seats" // a string, or a list of seats
	settingsFlag = "set"   // a list of NAME=VALUE, or a table
	rulesFlag    = "with"  // names, paths and rules in plain words
)

// parse turns a value into the arguments that would set f on a command line.
// Its errors complete a sentence that starts with the value's name.
func parse(f *pflag.Flag, value any) ([]string, error) {
	list, isList := value.([]any)
	switch kind := f.Value.Type(); {
	case kind == "bool":
		return parseBool(value)
	case kind == "int":
		return parseInt(value)
	case kind == "uint64":
		return parseUint64(value)
	case kind == "stringArray" && f.Name == settingsFlag:
		return parseSettings(value)
	case kind == "stringArray":
		return parseTexts(asList(value))
	case isList && f.Name == seatsFlag:
		seats, err := parseTexts(list)
		return []string{strings.Join(seats, ",")}, err
	case kind == "string":
		return parseTexts([]any{value})
	case !isSingle(value):
		return nil, mustBe("a single value", value)
	}
	return []string{written(value)}, nil
}

// parseInt rewrites the number, because pflag reads 010 as eight.
func parseInt(value any) ([]string, error) {
	n, err := strconv.Atoi(written(value))
	if err != nil {
		return nil, mustBe("a whole number, such as 3", value)
	}
	return []string{strconv.Itoa(n)}, nil
}

func parseUint64(value any) ([]string, error) {
	n, err := strconv.ParseUint(written(value), 10, 64)
	if err != nil {
		return nil, mustBe(fmt.Sprintf("a whole number from 0 to %d", uint64(math.MaxUint64)), value)
	}
	return []string{strconv.FormatUint(n, 10)}, nil
}

func parseBool(value any) ([]string, error) {
	switch strings.ToLower(written(value)) {
	case "true", "yes", "on", "1":
		return []string{"true"}, nil
	case "false", "no", "off", "0":
		return []string{"false"}, nil
	}
	return nil, mustBe("true or false", value)
}

func parseTexts(values []any) ([]string, error) {
	texts := make([]string, len(values))
	for i, value := range values {
		var ok bool
		if texts[i], ok = value.(string); !ok {
			return nil, mustBe("text in quotes", value)
		}
	}
	return texts, nil
}

func parseSettings(value any) ([]string, error) {
	if table, ok := value.(map[string]any); ok {
		return flatten("", table)
	}
	var settings []string
	for _, item := range asList(value) {
		setting, _ := item.(string)
		if strings.Index(setting, "=") < 1 {
			return nil, mustBe(`settings written as NAME=VALUE, such as "hand=6"`, item)
		}
		settings = append(settings, setting)
	}
	return settings, nil
}

// flatten lists a table as NAME=VALUE. TOML reads a dotted name as a table
// within a table, so those are joined up again.
func flatten(prefix string, table map[string]any) ([]string, error) {
	var settings []string
	for _, name := range slices.Sorted(maps.Keys(table)) {
		value := table[name]
		if inner, ok := value.(map[string]any); ok {
			more, err := flatten(prefix+name+".", inner)
			if err != nil {
				return nil, err
			}
			settings = append(settings, more...)
			continue
		}
		if !isSingle(value) {
			return nil, fmt.Errorf("must give %q a single value, not %s", prefix+name, describe(value))
		}
		settings = append(settings, prefix+name+"="+written(value))
	}
	return settings, nil
}

// fromVariable gives a variable's text the shape of a value from a file. Lists
// split at commas, except those within a setting's value, as in "x=1,2", and
// those within a sentence.
func fromVariable(f *pflag.Flag, content string) any {
	if f.Value.Type() != "stringArray" {
		return content
	}
	var list []any
	for item := range strings.SplitSeq(content, ",") {
		continuesSentence := f.Name == rulesFlag && len(list) > 0 && strings.HasPrefix(item, " ") && isSentence(written(list[len(list)-1]))
		switch item = strings.TrimSpace(item); {
		case item == "":
		case continuesSentence:
			list[len(list)-1] = written(list[len(list)-1]) + ", " + item
		case f.Name == settingsFlag && len(list) > 0 && !strings.Contains(item, "="):
			list[len(list)-1] = written(list[len(list)-1]) + "," + item
		default:
			list = append(list, item)
		}
	}
	return list
}

// isSentence reports whether some text is a few words, and no file's name.
func isSentence(item string) bool {
	const fewestWords = 3
	_, missing := os.Stat(item + ".lua")
	return len(strings.Fields(item)) >= fewestWords && filepath.Base(item) == item && filepath.Ext(item) == "" && missing != nil
}

func asList(value any) []any {
	if list, ok := value.([]any); ok {
		return list
	}
	return []any{value}
}

func isSingle(value any) bool {
	switch value.(type) {
	case nil, []any, map[string]any:
		return false
	}
	return true
}

// written returns a value as it would be typed.
func written(value any) string {
	if fraction, ok := value.(float64); ok {
		return strconv.FormatFloat(fraction, 'f', -1, 64)
	}
	return strings.TrimSpace(fmt.Sprint(value))
}

func describe(value any) string {
	switch value.(type) {
	case nil:
		return "empty"
	case []any:
		return "a list"
	case map[string]any:
		return "a table"
	case string:
		return fmt.Sprintf("%.60q", value)
	}
	return written(value)
}

func mustBe(want string, got any) error {
	return errors.New("must be " + want + ", not " + describe(got))
}
