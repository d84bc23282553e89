package repl

import (
	"encoding/json"
	"errors"

	"houserules/core"
	"houserules/repl/internal/render"
)

// report is the object that --json prints for each line.
type report struct {
	OK       bool                  `json:"ok"`
	Error    *reportError          `json:"error"`
	Events   []string              `json:"events"`
	Game     string                `json:"game"`
	Round    int                   `json:"round"`
	Seat     string                `json:"seat"`
	Question string                `json:"question,omitempty"`
	Legal    []string              `json:"legal"`
	Piles    map[string]reportPile `json:"piles"`
	Scores   map[string]int        `json:"scores"`
	Result   *reportResult         `json:"result"`
	More     bool                  `json:"more,omitempty"` // a typed rule needs more lines
}

type reportError struct {
	Kind    string `json:"kind"`
	Message string `json:"message"`
	Rule    string `json:"rule,omitempty"`
	At      string `json:"at,omitempty"`
}

type reportPile struct {
	Count int      `json:"count"`
	Cards []string `json:"cards,omitzero"`
	Top   string   `json:"top,omitempty"` // where only that card shows
}

type reportResult struct {
	Winners []string `json:"winners"`
	Score   *int     `json:"score,omitempty"`
	Text    string   `json:"text"`
}

func errorReport(err error) *reportError {
	if err == nil {
		return nil
	}
	e := &reportError{Kind: "usage", Message: render.Message(err)}
	if refusal, ok := errors.AsType[*core.Refusal](err); ok {
		e.Kind, e.Rule, e.At = "refused", refusal.Rule, refusal.At.String()
	} else if fault, ok := errors.AsType[*core.Fault](err); ok {
		e.Kind, e.Rule, e.At = "script", fault.Rule, fault.At.String()
	}
	return e
}

func (s *Session) printJSON(reply Reply) error {
	rules, position, seats := s.table.Rules(), s.table.Position(), s.table.Seats()
	r := report{
		OK: reply.Err == nil, Error: errorReport(reply.Err), Events: append([]string{}, reply.Lines...),
		Game: rules.Spec.Game.Name, Round: position.Round(), Legal: s.legalLines(), More: s.partial != "",
		Piles: map[string]reportPile{}, Scores: map[string]int{},
	}
	// Where a bot is held up, or the game is over, its hand is still not for the people to see.
	actor := seats[s.table.Choices().Seat]
	viewer := s.sight(actor.Name)
	if last := s.sight(s.last); actor.Bot != "" && last.Seat() != core.NoSeat {
		viewer = last
	}
	if r.Seat = actor.Name; position.Result() != nil {
		r.Seat = viewer.Name()
	}
	if q := viewer.Question(); q != nil {
		r.Question = q.Prompt
	}
	view := viewer.View()
	for _, pile := range view.Piles() {
		shown := reportPile{Count: pile.Count}
		if faces := rules.Faces(pile.Cards); pile.Visible {
			shown.Cards = faces
		} else if len(faces) > 0 {
			shown.Top = faces[0]
		}
		r.Piles[pile.Name] = shown
	}
	for _, pile := range view.Aside() {
		r.Piles[pile.Name] = reportPile{Count: pile.Count, Cards: pile.Faces}
	}
	for i, seat := range seats {
		r.Scores[seat.Name] = position.Score(i)
	}
	if result := position.Result(); result != nil {
		r.Result = &reportResult{Winners: []string{}, Text: result.Text}
		for _, seat := range result.Winners {
			r.Result.Winners = append(r.Result.Winners, seats[seat].Name)
		}
		if !result.Score.IsNil() {
			r.Result.Score = new(result.Score.Int())
		}
	}
	out := json.NewEncoder(s.Out)
	out.SetEscapeHTML(false)
	return out.Encode(r)
}
