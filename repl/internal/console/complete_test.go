package console

import (
	"slices"
	"testing"
)

func TestTabCompletesOrBecomesASpace(t *testing.T) {
	for _, c := range []struct {
		left             string
		candidates, want []string
	}{
		{"PL", []string{"play "}, []string{"play "}},
		{"play r5", []string{"play red 5"}, []string{"play red 5"}},
		{"play ", []string{"play 3", "play 8", "play 8"}, []string{"play 3", "play 8"}},
		{"as an", []string{"as Ann", "as Andy"}, []string{"as ann", "as andy"}},
		{"", []string{"play"}, []string{" "}},
		{"  ", []string{"play"}, []string{"   "}},
		{"if x", nil, []string{"if x "}},
		{"play", []string{"play", "players"}, []string{"play "}},
		{"play 37", []string{"play 37 up1", "play 37 up2"}, []string{"play 37 "}},
		{"play r5", []string{"play red 5", "play blue 5"}, []string{"play r5 "}},
	} {
		head, choices := completeAt(c.left, func(string) []string { return c.candidates })
		var got []string
		for _, choice := range choices {
			got = append(got, head+choice)
		}
		if !slices.Equal(got, c.want) {
			t.Errorf("Tab after %q with %q gives %q; want %q", c.left, c.candidates, got, c.want)
		}
	}
}
