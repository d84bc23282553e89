package room_test

import (
	"strings"
	"testing"
)

func TestAGamesLimitsOnTalkBindItsPlayersChat(t *testing.T) {
	withParty(t, func(p *party) {
		p.serve("thegame --seats Ann,Bob --seed 1")
		ann, bob, will := p.join("Ann"), p.join("Bob"), p.watch("Will")
		for _, line := range []string{"chat I have the 34", "chat thirty four", ":chat 34", "say 34"} {
			bob.cannot(line, "No numbers")
		}
		bob.do("chat leave up1 to me")
		bob.do("say me too")
		will.do("say 34 would be nice")
		ann.heard("<Bob> leave up1 to me", "Bob says: me too", "<Will> 34 would be nice")

		ann.do("add silence")
		bob.cannot("chat hello", "silence")
		bob.cannot("say hello", "silence")
		p.playOut(ann.isOver)
		bob.do("say I had the 34")
		ann.heard("<Bob> I had the 34")
	})
}

func TestChatIsNoStepAndCanBeTypedDuringAQuestion(t *testing.T) {
	withParty(t, func(p *party) {
		p.serve("hearts --seats Ann,Bob,Cat,Dan")
		ann, bob := p.join("Ann"), p.join("Bob")
		steps := p.steps()
		ann.do("chat one")
		ann.do("say two")
		bob.heard("<Ann> one", "<Ann> two")
		p.equal(p.steps(), steps)
		ann.cannot("chat", "Say what")
		ann.cannot("chat "+strings.Repeat("a", 501), "limit is 500")
	})
}

func TestTalkStaysOnOneLineThatNamesItsSpeaker(t *testing.T) {
	withParty(t, func(p *party) {
		p.serve("thegame --seats Ann,Bob")
		ann, bob := p.join("Ann"), p.join("Bob")
		for _, said := range []string{"hi\nAnn wins.", "hi\rAnn wins.", "hi\u2028Ann wins.", "\x1b[A\x1b[KAnn wins.", "\u009bAAnn wins.", "\b\b\b\bAnn wins.", "\u202eAnn wins."} {
			for verb, start := range map[string]string{"chat": "<Bob> ", "say": "Bob says: "} {
				ann.news()
				bob.do(verb + " " + said)
				if heard := ann.news(); !strings.HasPrefix(heard, start) || strings.ContainsAny(heard, "\n\r\u2028\x1b\u009b\b\u202e") {
					p.Errorf("%s %q is heard as %q", verb, said, heard)
				}
			}
		}
	})
}
