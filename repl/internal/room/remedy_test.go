package room_test

import "testing"

func TestAGuestIsNotAdvisedToDoWhatOnlyTheHostCan(t *testing.T) {
	withParty(t, func(p *party) {
		p.write("mine.lua", houseRule("my-rule"))
		ann := p.invite("tiny --seats Ann,Bob --seed 1 --with mine.lua")
		bob := p.join("Bob")

		ann.cannot("add mine", `mine is already in force. If you have changed its file, type "reload".`)
		bob.cannot("add mine", `mine is already in force. To put your own copy in its place, type "send FILE".`)

		p.playOut(ann.isOver)
		ann.cannot("draw", `The game is over. Type "new" for another, or "undo".`)
		bob.cannot("draw", `The game is over. Type "rematch" for another, or "undo".`)
	})
}

func TestAMistakeComesWithItsRemedy(t *testing.T) {
	withParty(t, func(p *party) {
		p.write("mine.lua", houseRule("my-rule"))
		p.serve("tiny --seats Ann,Bob --seed 1 --with mine.lua")
		bob := p.join("Bob")
		for line, said := range map[string]string{
			"swap tiny":    "You are already playing tiny. To deal anew, type: swap tiny --fresh",
			"off mine":     "mine is a file of rules. Take it out with: drop mine",
			"drop my-rule": "my-rule is one rule of mine. Switch it off with: off my-rule",
			"set":          "Type: set NAME VALUE",
			"add ./x.lua":  `For a file on your own device, type "send FILE".`,
		} {
			bob.cannot(line, said)
		}
	})
}
