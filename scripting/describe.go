package scripting

import (
	"houserules/core"
	"houserules/core/text"
	"houserules/scripting/internal/tokens"
)

var headingKinds = map[string]core.FileKind{
	"game": core.GameFile, "variant": core.VariantFile, "houserule": core.HouseFile, "library": core.LibraryFile,
}

// Describe reads a file's heading without running it.
func (l *Lua) Describe(source core.Source) core.File {
	file := core.File{Source: source, Kind: core.HouseFile}
	all := tokens.Scan(source.Text)
	for i := 0; i+1 < len(all); i++ {
		kind, ok := headingKinds[all[i].Text]
		if !ok || !all[i+1].Is("{", "(") {
			continue
		}
		heading := all[i : tokens.CallEnd(all, i)+1]
		file.Kind, file.Fits = kind, literals(heading, "fits")
		for _, title := range literals(heading, "title") {
			file.Title = title
		}
		for _, about := range literals(heading, "text") {
			file.About = about
		}
		break
	}
	return file
}

// literals gives the string, or the list of strings, that a key is set to.
func literals(call []tokens.Token, key string) (values []string) {
	for i := 0; i+2 < len(call); i++ {
		if !call[i].Is(key) || !call[i+1].Is("=") {
			continue
		}
		for _, t := range call[i+2 : max(i+2, tokens.CallEnd(call, i+1))+1] {
			if t.Kind == tokens.String {
				values = append(values, text.Line(t.Unquoted()))
			}
		}
	}
	return values
}
