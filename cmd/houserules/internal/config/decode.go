package config

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/pelletier/go-toml/v2"
	"github.com/spf13/viper"
	"go.yaml.in/yaml/v3"

	"houserules/core/text"
)

// A syntaxError is a mistake in how the file is written.
type syntaxError struct {
	path   string
	line   int // 0 if the mistake is not on one line
	reason string
}

func (e *syntaxError) Error() string {
	place := e.path
	if e.line > 0 {
		place += ":" + strconv.Itoa(e.line)
	}
	return text.Line(fmt.Sprintf("%s: %s. Correct the file and try again.", place, e.reason))
}

// decoders replaces viper's own, which round large numbers, read 010 as
// eight and lose the line of a mistake.
type decoders struct{}

func (decoders) Decoder(format string) (viper.Decoder, error) {
	switch format {
	case "toml":
		return decoder(decodeTOML), nil
	case "yaml", "yml":
		return decoder(decodeYAML), nil
	case "json":
		return decoder(decodeJSON), nil
	}
	return nil, viper.UnsupportedConfigError(format)
}

// A decoder reads one format into maps, lists and single values.
type decoder func(data []byte) (any, error)

// Decode stores a [fileEntry] under the flag's name for each key in data.
func (decode decoder) Decode(data []byte, entries map[string]any) error {
	if len(bytes.TrimSpace(data)) == 0 {
		return nil
	}
	document, err := decode(data)
	if err != nil || document == nil {
		return err
	}
	table, ok := document.(map[string]any)
	if !ok {
		return &syntaxError{line: 1, reason: "the file must hold keys with values, such as players and 3"}
	}
	for _, key := range slices.Sorted(maps.Keys(table)) {
		name := strings.ReplaceAll(text.Fold(key), "_", "-")
		if other, taken := entries[name].(fileEntry); taken {
			return &syntaxError{reason: fmt.Sprintf("%q and %q are the same key", other.key, key)}
		}
		entries[name] = fileEntry{key: key, value: table[key]}
	}
	return nil
}

func decodeTOML(data []byte) (any, error) {
	var table map[string]any
	err := toml.Unmarshal(data, &table)
	if err == nil {
		return table, nil
	}
	problem := &syntaxError{reason: "this is not valid TOML: " + strings.TrimPrefix(err.Error(), "toml: ")}
	if positioned, ok := errors.AsType[*toml.DecodeError](err); ok {
		problem.line, _ = positioned.Position()
	} else {
		problem.line = firstLineFailingWith(err, data)
	}
	if strings.Contains(problem.reason, "out of range") {
		problem.reason = "this number is too large for TOML; put it in quotes"
	}
	return nil, problem
}

// firstLineFailingWith places a TOML error that comes without a position, such
// as a repeated key, by finding the shortest start of the file that has it.
func firstLineFailingWith(problem error, data []byte) int {
	var ends []int
	end := 0
	for line := range bytes.Lines(data) {
		end += len(line)
		ends = append(ends, end)
	}
	index, _ := slices.BinarySearchFunc(ends, problem.Error(), func(end int, message string) int {
		if err := toml.Unmarshal(data[:end], new(map[string]any)); err != nil && err.Error() == message {
			return 1
		}
		return -1
	})
	return index + 1
}

func decodeJSON(data []byte) (any, error) {
	// Unmarshal checks the whole file, but only a Decoder keeps numbers exact.
	if problem, ok := errors.AsType[*json.SyntaxError](json.Unmarshal(data, new(json.RawMessage))); ok {
		before := data[:max(problem.Offset-1, 0)]
		return nil, &syntaxError{line: 1 + bytes.Count(before, []byte("\n")), reason: "this is not valid JSON: " + problem.Error()}
	}
	in := json.NewDecoder(bytes.NewReader(data))
	in.UseNumber()
	var document any
	err := in.Decode(&document)
	return document, err
}

var yamlError = regexp.MustCompile(`(?s)^(?:yaml: )?(?:line (\d+): )?(.*)`)

func decodeYAML(data []byte) (any, error) {
	var document yaml.Node
	if err := yaml.Unmarshal(data, &document); err != nil {
		parts := yamlError.FindStringSubmatch(err.Error())
		line, _ := strconv.Atoi(parts[1]) // the library leaves the first line unnamed
		return nil, &syntaxError{line: max(line, 1), reason: "this is not valid YAML: " + parts[2]}
	}
	if len(document.Content) == 0 {
		return nil, nil
	}
	return fromYAML(document.Content[0])
}

func fromYAML(node *yaml.Node) (value any, err error) {
	switch node.Kind {
	case yaml.AliasNode:
		// Aliases of lists and tables can nest without end.
		if node.Alias.Kind != yaml.ScalarNode {
			return nil, &syntaxError{line: node.Line, reason: "an alias may only stand for a single value"}
		}
		return fromYAML(node.Alias)
	case yaml.SequenceNode:
		list := make([]any, len(node.Content))
		for i, item := range node.Content {
			if list[i], err = fromYAML(item); err != nil {
				return nil, err
			}
		}
		return list, nil
	case yaml.MappingNode:
		table := map[string]any{}
		for pair := range slices.Chunk(node.Content, 2) {
			key := pair[0]
			if _, taken := table[key.Value]; taken {
				return nil, &syntaxError{line: key.Line, reason: fmt.Sprintf("the key %q is given twice", key.Value)}
			}
			if table[key.Value], err = fromYAML(pair[1]); err != nil {
				return nil, err
			}
		}
		return table, nil
	}
	switch node.ShortTag() {
	case "!!null":
		return nil, nil
	case "!!bool":
		return strings.EqualFold(node.Value, "true"), nil
	case "!!int", "!!float":
		return json.Number(node.Value), nil // a number, as it was written
	}
	return node.Value, nil
}
