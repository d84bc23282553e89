game {
  title = "Hanabi", by = "Antoine Bauza", family = "Laying cards in order",
  text = "Build fireworks together, seeing every hand but your own. Each color is built from 1 to 5.",
  seats = { 2, 5 }, usual_seats = 3, cooperative = true, teams = 1, own_deal = true,
}

local lists = use "lists"
local fireworks = use "fireworks" -- a color's ten cards, and the pile that they are built on
use "hanabi-bots"

for _, color in ipairs { "red", "yellow", "green", "blue", "white" } do fireworks.color(color) end
pile "discard" { seen = "all", spread = true }
look { pile = "discard", place = "side" }
replace "hand" { seen = "others" }

setting "hand_size" { text = "Cards in a hand.", min = 1, default = function(seats) return seats < 4 and 5 or 4 end }
setting "hints" { text = "Hints that the team starts with.", min = 0, default = 8 }
setting "fuses" { text = "Wrong plays that end the game.", min = 1, default = 3 }

var "spent" { text = "Hints that are spent.", default = 0, seen = "all", label = false }
var "burnt" { text = "Fuses that are burnt.", default = 0, seen = "all", label = false }
var "turns_left" { text = "Turns to go, once the last card is drawn.", seen = "all", label = "turns left" }

status "tokens" {
  show = function(g) return ("Hints: %d of %d. Fuses: %d of %d."):format(math.max(g.hints - g.spent, 0), g.hints, g.fuses - g.burnt, g.fuses) end,
}

action "play" { text = "Build with one of your cards, counting from the oldest.", takes = a_card {}, tells = "{seat} plays {card}." }
action "discard" { text = "Give up one of your cards, to regain a hint.", takes = a_card {}, tells = "{seat} discards {card}." }
action "hint" {
  text = "Point out another player's cards of one color or number.",
  takes = { a_seat { others = true }, a_word { name = "clue", from = fireworks.clues, text = "a color or a number" } },
  tells = "{seat} hints {clue} to {target}.", also = { "tell", "clue" },
}

local function finish(g, text)
  local built = fireworks.built(g)
  g:end_game { score = built, winners = built == 5 * #g:piles("fireworks") and g.seats or {}, text = text }
end

rule "enough-cards" {
  text = "The deck must be large enough for the deal.",
  on = "validate",
  check = function(g)
    if g.hand_size * #g.seats > #g.deck then return ("%d cards are too few for %d hands of %d."):format(#g.deck, #g.seats, g.hand_size) end
  end,
}

rule "deal" {
  text = "Everyone is dealt {hand_size} cards, and holds them facing the others.",
  on = "round_start",
  effect = function(g)
    g:deal(g.hand_size)
    g.turns_left = g.draw.empty and #g.seats or nil
  end,
}

rule "hint-in-stock" {
  text = "A hint can be given only while one of the {hints} is unspent.",
  on = "hint",
  check = function(g) if g.spent >= g.hints then return "No hints are left. Discard a card to regain one." end end,
}

rule "hint-touches" {
  text = "A hint must point out at least one card.",
  on = "hint",
  check = function(g, move)
    if not move.target.hand:has(fireworks.meaning(move.clue)) then return move.target .. " has no " .. move.clue .. " to point out." end
  end,
}

rule "hint-marks" {
  text = "A hint is spent, and marks every card of that color or number in the hand.",
  on = "hint",
  effect = function(g, move)
    g.spent = g.spent + 1
    g:hint(move.target.hand, fireworks.meaning(move.clue))
  end,
}

rule "hint-to-regain" {
  text = "Nobody may discard while no hint is spent.",
  on = "discard",
  check = function(g) if g.spent == 0 then return "No hint is spent, so you cannot discard. Give a hint, or play." end end,
}

rule "discard-regains" {
  text = "A discard regains a hint.",
  on = "discard",
  effect = function(g, move)
    g:move(move.card, g.discard)
    g.spent = math.max(g.spent - 1, 0)
  end,
}

rule "build" {
  text = "A card that is the next number of its color is built, and scores 1.",
  on = "play",
  when = function(g, move) return fireworks.fits(g, move.card) end,
  effect = function(g, move)
    g:move(move.card, g[move.card.color])
    g:score(move.seat, 1)
  end,
}

rule "five-regains" {
  text = "Building a 5 regains a spent hint.",
  on = "play",
  when = function(g, move) return move.card.number == 5 and fireworks.fits(g, move.card) end,
  effect = function(g) g.spent = math.max(g.spent - 1, 0) end,
}

rule "misfire" {
  text = "Any other card that is played is discarded, and burns a fuse.",
  on = "play",
  when = function(g, move) return not fireworks.fits(g, move.card) end,
  effect = function(g, move)
    g:move(move.card, g.discard)
    g.burnt = g.burnt + 1
    g:tell("It does not fit, and a fuse burns.")
  end,
}

rule "replacement" {
  text = "Whoever plays or discards draws a card, which goes last in their hand.",
  on = { "play", "discard" },
  after = function(g, move) move.seat:draw(1) end,
}

rule "one-move" {
  text = "A turn is one hint, discard or play.",
  on = { "hint", "discard", "play" },
  after = function(g) g:end_turn() end,
}

rule "last-fuse" {
  text = "When {fuses} fuses have burnt, the game ends with a score of 0.",
  on = { "play", "settle" },
  after = function(g)
    if g.burnt < g.fuses then return end
    if g.turn.score ~= 0 then g:score(g.turn, -g.turn.score) end
    g:end_game { score = 0, text = "The last fuse has burnt." }
  end,
}

rule "all-built" {
  text = "Everyone wins as soon as every color is built up to 5.",
  on = "play",
  after = function(g)
    if not lists.find(g:piles("fireworks"), function(pile) return pile.count < 5 end) then finish(g, "Every firework is built.") end
  end,
}

rule "last-turns" {
  text = "After the last card is drawn, everyone has one more turn. The score is the cards built.",
  on = "turn_end",
  when = function(g) return g.draw.empty end,
  effect = function(g)
    g.turns_left = g.turns_left and g.turns_left - 1 or #g.seats
    if g.turns_left == 0 then finish(g, "The last turn has been played.") end
  end,
}
