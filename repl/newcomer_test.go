package repl_test

import (
	"strings"
	"testing"
)

func TestANewcomersLinesWorkOrSayWhatToWrite(t *testing.T) {
	for _, c := range []struct{ game, line, want string }{
		{"president", "forbid play if card.rank > queen", ".value > 12"},
		{"president", "forbid play if rank > 10", ".value > 10"},
		{"hearts", "forbid play if 10 < rank", "10 < card.value"},
		{"president", "forbid play if suit > 2", "Compare it with == or ~="},
		{"president", "forbid play if card is 7", `.rank == "7"`},
		{"president", "forbid play if card is red", `card.suit == "diamonds" or card.suit == "hearts"`},
		{"uno", "forbid play if card is red", `card.color == "red"`},
		{"uno", "forbid play if card is 7", "card.number == 7"},
		{"hearts", `allow play if card.suit == "Hearts"`, `card.suit == "hearts"`},
		{"president", "forbid play if hand > 20", "seat.hand.count > 20"},
		{"president", "forbid play if cards > 2", "#cards > 2"},
		{"president", "forbid play if #cards > 2", " #cards > 2"},
		{"president", "after play do reverse end", "g:reverse()"},
		{"uno", "after play do skip", "g:skip()"},
		{"president", "play the ace", "plays diamonds-ace"},
		{"crazy-eights", "play the jack", "plays hearts-jack"},
		{"crazy-eights", "play diamonds", "could be diamonds-6, diamonds-7 or diamonds-8"},
		{"uno", "play +2", "You must play yellow"}, // the hand has one, which is green
		{"president", "play zebra", `There is no card "zebra". Name `},
		{"uno", "help tutorial", "Type: manual tutorial"},
	} {
		if got := sit(t, c.game+" --seed 1").try(c.line); !strings.Contains(got, c.want) {
			t.Errorf("%s, %s: want %q in:\n%s", c.game, c.line, c.want, got)
		}
	}
}

func TestAChangeThatHasToWaitIsTriedAtOnce(t *testing.T) {
	s := sit(t, "hearts --seed 1")
	if reply := s.Do(t.Context(), "forbid play if card.suit + 1 > 10"); reply.Err == nil {
		t.Fatalf("a faulty rule was queued:\n%s", spoken(reply))
	}
	s.do("set passing off")
	if got := s.do("new"); strings.Contains(got, "fault") {
		t.Errorf("the new game has the faulty rule:\n%s", got)
	}
}

func TestTheAdviceNamesTheTypedRuleAtFault(t *testing.T) {
	s := sit(t, "president --seed 1 --seats Ann,Bob,Cy,Di")
	s.do("forbid play if g.turns > 1 and card.suit + 1 > 10")
	s.do("forbid play if cards > 3")
	got := ""
	for range 2 {
		if legal := s.legal(); legal != nil {
			got += s.try(legal[0])
		}
	}
	if !strings.Contains(got, "drop forbid-1") || strings.Contains(got, "drop forbid-2") {
		t.Errorf("the advice should name forbid-1 alone:\n%s", got)
	}
}
