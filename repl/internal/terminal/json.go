package terminal

import (
	"encoding/json"
	"fmt"
	"io"
	"strings"
	"unicode"

	"houserules/core/snapshot"
	"houserules/repl/internal/wire"
)

// report is the object that --json prints.
type report struct {
	OK       bool                  `json:"ok"`
	Error    *wire.Error           `json:"error"`
	Events   []string              `json:"events"`
	Game     string                `json:"game"`
	Round    int                   `json:"round"`
	Seat     *string               `json:"seat,omitzero"` // play only
	Question string                `json:"question,omitempty"`
	Legal    []string              `json:"legal,omitzero"` // play only
	Piles    map[string]reportPile `json:"piles"`
	Scores   map[string]int        `json:"scores"`
	Phase    string                `json:"phase,omitempty"`
	Ranges   []snapshot.Range      `json:"ranges,omitempty"`
	Teams    map[string]int        `json:"teams,omitempty"`
	Out      map[string]string     `json:"out,omitempty"`
	Result   *snapshot.Result      `json:"result"`
	More     bool                  `json:"more,omitempty"` // a typed rule needs more lines
	*ownReport
}

// ownReport is what a person with their own screen gets besides.
type ownReport struct {
	IsReply bool     `json:"reply"`
	You     string   `json:"you"`
	Waiting []string `json:"waiting"`
	Moves   []string `json:"moves"`
}

type reportPile struct {
	Count  int              `json:"count"`
	Cards  []string         `json:"cards,omitzero"`
	Top    string           `json:"top,omitempty"` // where only that card shows
	Places []snapshot.Place `json:"places,omitempty"`
}

// list gives a list that JSON shows as [] if it is empty, and never as null.
func list(lines []string) []string { return append([]string{}, lines...) }

func newReport(table *snapshot.Snapshot, lines []string, err *wire.Error) report {
	r := report{
		OK: err == nil, Error: err, Events: list(lines), Game: table.Rules.Game.Name, Round: table.Round,
		Piles: map[string]reportPile{}, Scores: map[string]int{},
		Phase: table.Phase, Ranges: table.Ranges, Teams: map[string]int{}, Out: map[string]string{},
	}
	if table.Question != nil {
		r.Question = table.Question.Prompt
	}
	for _, pile := range table.Piles {
		shown := reportPile{Count: pile.Count, Places: pile.Places}
		if pile.Visible {
			shown.Cards = list(pile.Cards)
		} else if len(pile.Cards) > 0 {
			shown.Top = pile.Cards[0]
		}
		r.Piles[pile.Name] = shown
	}
	for _, seat := range table.Seats {
		r.Scores[seat.Name] = seat.Score
		if seat.Team != 0 {
			r.Teams[seat.Name] = seat.Team
		}
		if seat.Out != "" {
			r.Out[seat.Name] = seat.Out
		}
	}
	if table.Result != nil {
		result := *table.Result
		result.Winners = list(result.Winners)
		r.Result = &result
	}
	return r
}

func (t *Terminal) printJSON(r report) {
	var line strings.Builder
	out := json.NewEncoder(&line)
	out.SetEscapeHTML(false)
	err := out.Encode(r)
	if err == nil {
		_, err = io.WriteString(t.options.Out, escapeControls(line.String()))
	}
	t.noteOutput(err)
}

// escapeControls escapes the characters that JSON allows as they are, and that
// could steer a terminal.
func escapeControls(encoded string) string {
	var escaped strings.Builder
	for _, r := range encoded {
		if r > '~' && (unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r)) {
			fmt.Fprintf(&escaped, `\u%04x`, r)
		} else {
			escaped.WriteRune(r)
		}
	}
	return escaped.String()
}
