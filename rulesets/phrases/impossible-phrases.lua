library { text = "Words for what no rule can do, and why not." }

-- One of these is the answer only if the sentence has no reading. A single word counts only in a game that has no use for it.

phrase "race" { is = "impossible", text = "A race needs real time, and rules have no clock.",
  says = { "slap/slaps/race/fastest/slowest/quickest/smack", "first 1/<player> to touch/grab/hit/shout/say" } }
phrase "race" { lacks = { "bidding", "betting" }, says = "last 1/<player> to" } -- where they bid or bet, somebody is last in turn
phrase "clock" { is = "impossible", text = "Rules have no clock.",
  says = { "seconds/secs/minutes/mins/hours/timer/clock/slow/slowly/hesitate", "{number} seconds", "time limit", "too long" } }
phrase "gesture" { is = "impossible", text = 'The table cannot see or hear that. A rule can ask for something to be typed, as in: you must say "knock" on a card.',
  says = "knock/clap/sing/dance/stand/whisper/laugh/smile/wink/salute/bow/tap/touch/blindfold/blindfolded/eyes/accent/nose/whistle/giggle/hum" }
phrase "away-from-table" { is = "impossible", text = "That is not about the cards, the turns or the scores, so no rule can see to it.",
  says = "drink/sip/shot/beer/dishes/chores/dinner/snacks/pizza/money/dollar/pound/buy/pushups/dare/tea/coffee/washing/bed/phone/birthday/youngest/oldest/tallest" }
phrase "no-rule" { is = "impossible", text = 'That names no rule. "add" lists the house rules that fit, and "help rules" has sentences that work.',
  says = "fun/boring/interesting/exciting/better/harder/easier/fairer/faster/shorter/longer/chaos/crazier/spicy" }
phrase "question" { is = "impossible", text = 'That is a question. "moves" lists what you can do, and "help" the commands.',
  says = { "what can/do/should/<be> i/we", "how do/can i/we/you", "whose turn" } }
phrase "teams" { is = "impossible", lacks = "teams", text = "{game} has no teams, and a sentence cannot make them.", says = "team/teammate/partner/partnership" }
phrase "other-cards" { is = "impossible", text = "{game} has no {word}. {deck}",
  says = "joker/ace/king/queen/jack/heart/spade/club/diamond/trump/uno/red/black/blue/green/yellow/purple/orange/pink/suit/trick" }
