package advice_test

import (
	"errors"
	"testing"

	"houserules/core"
	"houserules/core/advice"
)

func TestAnErrorIsAMistakeThatNamesNoCommandOfThePrompt(t *testing.T) {
	for want, err := range map[core.Mistake]error{
		"The game is over.":                 &advice.Error{Problem: "The game is over.", Remedy: advice.PlayAgain},
		"That is a file. Try: drop my-file": &advice.Error{Problem: "That is a file.", Remedy: advice.DropFile, Line: "drop my-file"},
	} {
		if got, _ := errors.AsType[core.Mistake](err); got != want {
			t.Errorf("got the mistake %q, want %q", got, want)
		}
	}
}
