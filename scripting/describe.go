package scripting

import (
	"slices"
	"strings"

	"houserules/core"
	"houserules/core/text"
	"houserules/scripting/internal/tokens"
)

var headingKinds = map[string]core.FileKind{
	"game": core.GameFile, "variant": core.VariantFile, "houserule": core.HouseFile, "library": core.LibraryFile,
}

// Describe reads a file's heading without running it.
func (l *Lua) Describe(source core.Source) core.File {
	known, isKnown := l.headings.Load(source.Text)
	file, _ := known.(core.File)
	if !isKnown {
		file = readHeading(source.Text)
		if source.Shipped { // a user's files change, and their old texts would pile up
			l.headings.Store(source.Text, file)
		}
	}
	file.Source, file.Fits = source, slices.Clone(file.Fits)
	if source.Shipped && strings.HasSuffix(source.Name, phrasesEnding) {
		file.Kind = core.PhraseFile
	}
	return file
}

func readHeading(script string) core.File {
	file := core.File{Kind: core.HouseFile}
	all := tokens.Scan(script)
	for i := 0; i+1 < len(all); i++ {
		kind, ok := headingKinds[all[i].Text]
		if !ok || !all[i+1].Is("{", "(") {
			continue
		}
		heading := all[i : tokens.CallEnd(all, i)+1]
		file.Kind, file.Fits = kind, literals(heading, "fits")
		file.Title = strings.Join(literals(heading, "title"), "")
		file.Family = strings.Join(literals(heading, "family"), "")
		file.About = strings.Join(literals(heading, "text"), "")
		break
	}
	return file
}

// literals gives the strings that a key is set to: one, a list of them, or
// several joined with `..`.
func literals(call []tokens.Token, key string) (values []string) {
	for i := 0; i+2 < len(call); i++ {
		if !call[i].Is(key) || !call[i+1].Is("=") {
			continue
		}
		end := max(i+2, tokens.CallEnd(call, i+1))
		for end+2 < len(call) && call[end+1].Is("..") {
			end += 2
		}
		for _, t := range call[i+2 : end+1] {
			if t.Kind == tokens.String {
				values = append(values, strings.ReplaceAll(text.Clean(t.Unquoted()), "\n", " "))
			}
		}
	}
	return values
}
