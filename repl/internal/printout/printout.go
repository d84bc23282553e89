// Package printout writes what a real table needs as one HTML file: the rulebook,
// and sheets of cards to cut out.
//
// The file holds every card as plain text. Its script then draws the art with the
// page's own code, so that a card looks on paper as it does at a screen.
package printout

import (
	"crypto/sha256"
	"embed"
	"encoding/base64"
	"fmt"
	"html/template"
	"io/fs"
	"slices"
	"strings"

	"houserules/core/snapshot"
	"houserules/core/table"
	"houserules/core/text"
	"houserules/repl/internal/render"
	"houserules/repl/internal/web"
)

//go:embed printout.html printout.css printout.js
var own embed.FS

// Mark is near the top of every printout, and tells one from any other file.
const Mark = `<meta name="generator" content="houserules print">`

// cardsOnPage is three rows of three, which is the most that fits both A4 and Letter.
const cardsOnPage = 9

// contents is what the layout is filled with.
type contents struct {
	*snapshot.Rulebook
	Chapters []render.Chapter
	Seats    int
	Deck     string // "54 cards"
	HasPlain bool
	Pages    [][]card

	Policy string
	Style  template.CSS
	Script template.JS
}

// Render gives the printout of the rules that a person knows, for a number of seats.
func Render(who table.Person, seats int) (string, error) {
	book := who.Rulebook()
	cards := describeCards(who.PrintedCards(), book.Deck)
	script, err := bundle("printout.js")
	if err != nil {
		return "", err
	}
	style, err := styles()
	if err != nil {
		return "", err
	}
	c := contents{
		Rulebook: book, Chapters: render.Chapters(book), Seats: seats, Deck: text.Count(len(cards), "card"),
		HasPlain: slices.ContainsFunc(cards, func(c card) bool { return c.Art == "" }),
		Pages:    slices.Collect(slices.Chunk(cards, cardsOnPage)),
		// The browser itself then refuses any request, and any script but ours.
		Policy: fmt.Sprintf("default-src 'none'; style-src %s; script-src %s", hashOf(style), hashOf(script)),
		Style:  template.CSS(style), Script: template.JS(script),
	}
	layout, err := template.New("printout.html").Funcs(template.FuncMap{"spaced": spaced, "count": text.Count}).ParseFS(own, "printout.html")
	if err != nil {
		return "", err
	}
	var page strings.Builder
	err = layout.Execute(&page, c)
	return page.String(), err
}

// pageFolder is how this package's files refer to those of the page.
const pageFolder = "../web/static/"

// read gives one of this package's files, or one of the page's.
func read(name string) (string, error) {
	content, err := own.ReadFile(name)
	if name, isPages := strings.CutPrefix(name, pageFolder); isPages {
		file, ok := web.Find(name)
		if !ok {
			return "", fmt.Errorf("the page has no %s: %w", name, fs.ErrNotExist)
		}
		content, err = file.Plain, nil
	}
	// A browser hashes the text with its own line ends, which a checkout on Windows may have changed.
	return strings.ReplaceAll(string(content), "\r\n", "\n"), err
}

func styles() (string, error) {
	var all strings.Builder
	for _, name := range []string{pageFolder + "base/tokens.css", pageFolder + "cards/card.css", "printout.css"} {
		style, err := read(name)
		if err != nil {
			return "", err
		}
		all.WriteString(style)
	}
	return strings.ReplaceAll(all.String(), `url("back.svg")`, "none"), nil // no back is printed
}

func hashOf(source string) string {
	sum := sha256.Sum256([]byte(source))
	return "'sha256-" + base64.StdEncoding.EncodeToString(sum[:]) + "'"
}
