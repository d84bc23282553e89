package wire

import (
	"bytes"
	"cmp"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"
)

func readPage(t *testing.T, path string) string {
	t.Helper()
	page, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(page)
}

// jsonNames lists the JSON fields of a type, and of every type in it.
func jsonNames(of reflect.Type) (names []string) {
	switch of.Kind() {
	case reflect.Pointer, reflect.Slice:
		return jsonNames(of.Elem())
	case reflect.Struct:
		for field := range of.Fields() {
			if name, _, _ := strings.Cut(field.Tag.Get("json"), ","); name != "-" && !field.Anonymous {
				names = append(names, cmp.Or(name, field.Name))
			}
			names = append(names, jsonNames(field.Type)...)
		}
	}
	return names
}

func TestThePageNamesEveryField(t *testing.T) {
	page, names := readPage(t, "README.md"), []string{pileNamesField}
	for _, sent := range []any{About{}, Entry{}, Entered{}, Denial{}, Request{}, message[any]{}, changedPile{}} {
		names = append(names, jsonNames(reflect.TypeOf(sent))...)
	}
	if !slices.Contains(names, "own_secrets") {
		t.Errorf("the snapshot's fields are not among %v", names)
	}
	for _, name := range names {
		if !strings.Contains(page, "`"+name+"`") {
			t.Errorf("README.md does not name the field %s", name)
		}
	}
}

// The exported string constants are the kinds, types, reasons and paths.
func TestThePageNamesEveryFixedWord(t *testing.T) {
	page := strings.NewReplacer("`GET ", "`", "`POST ", "`", "?protocol", "`").Replace(readPage(t, "README.md"))
	files, _ := filepath.Glob("../../../core/snapshot/*.go") // the pattern is well formed
	for _, path := range append(files, "wire.go", "entry.go", "look.go") {
		file, err := parser.ParseFile(token.NewFileSet(), path, nil, 0)
		if err != nil {
			t.Fatal(err)
		}
		for node := range ast.Preorder(file) {
			spec, ok := node.(*ast.ValueSpec)
			if !ok || len(spec.Values) != 1 || !spec.Names[0].IsExported() {
				continue
			}
			if literal, ok := spec.Values[0].(*ast.BasicLit); ok && literal.Kind == token.STRING {
				if word, _ := strconv.Unquote(literal.Value); !strings.Contains(page, "`"+word+"`") {
					t.Errorf("README.md does not name %q, which is %s in %s", word, spec.Names[0], path)
				}
			}
		}
	}
}

func TestThePagesGiveTheVersionAndTheLimits(t *testing.T) {
	pages := readPage(t, "README.md") + readPage(t, "../../together.md")
	for _, want := range []string{
		fmt.Sprintf("This is version %d ", Version),
		fmt.Sprintf("socket?protocol=%d`", Version),
		fmt.Sprintf("| A request's `id` | %d bytes |", MaxID),
		fmt.Sprintf("| A line, or a typed rule | %d kB |", MaxLine>>10),
		fmt.Sprintf("| One message from a program | %d MB |", MaxMessage>>20),
	} {
		if !strings.Contains(pages, want) {
			t.Errorf("the pages do not say: %s", want)
		}
	}
}

func TestThePagesExampleMergesAsItSays(t *testing.T) {
	_, example, _ := strings.Cut(readPage(t, "README.md"), "```json")
	messages := bytes.SplitN([]byte(strings.TrimSpace(example)), []byte("\n"), 4)
	if _, err := ReadRequest(messages[1]); err != nil {
		t.Error(err)
	}
	var decoder Decoder
	if _, err := decoder.Decode(messages[0]); err != nil {
		t.Fatal(err)
	}
	update, err := decoder.Decode(messages[2])
	if err != nil {
		t.Fatal(err)
	}
	hand, pile := update.Table.Piles[0].Cards, update.Table.Piles[1].Cards
	want := fmt.Sprintf("%s's hand is now `%s`, and the pile is `%s`.", update.Table.Seat, strings.Join(hand, " "), strings.Join(pile, " "))
	if !strings.Contains(example, want) {
		t.Errorf("README.md does not say: %s", want)
	}
}
