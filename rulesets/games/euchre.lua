game {
  title = "Euchre", family = "Taking tricks",
  text = "Name trumps, and take three of the five tricks with your partner.",
  seats = 4, teams = 2, own_deal = true,
}

local french = use "french-deck"
local rounds = use "rounds"
use "tricks" -- following suit, and who takes a trick
use "match"  -- playing to a target
local bowers = use "bowers"
use "euchre-bots"

french.deck({}, { ranks = { "9", "10", "jack", "queen", "king", "ace" } })
remove "match.dealer" -- "rounds" moves the deal

pile "turned" { seen = "all", empty = "" }
pile "buried" { empty = "", label = "the dealer's discard" }
look { pile = { "draw", "buried" }, place = "side" }

setting "target" { text = "The total that wins the game.", default = 10, min = 1 }
setting "euchre_points" { text = "What the defenders score when the makers are euchred.", default = 2, min = 0 }
setting "alone_points" { text = "What a lone maker scores for all five tricks.", default = 4, min = 0 }
setting "stick_dealer" { text = "Whether the dealer must call trumps if nobody else does.", default = false }

var "maker" { text = "The seat that chose trumps.", reset = "round", seen = "all" }
event "trumps_made" { text = "A seat has chosen trumps." }

action "order" { text = "Make the turned card's suit trumps.", tells = "{seat} orders it up.", also = { "order it up", "pick it up", "go" } }
action "call" { text = "Make another suit trumps.", takes = a_word { name = "suit", from = french.SUITS }, tells = "{seat} calls {suit}." }
action "pass" { text = "Leave the choice of trumps to the next player.", tells = "{seat} passes." }
action "discard" { text = "As the dealer, put one of your six cards away.", takes = a_card {}, tells = "{seat} discards a card." }

phase "ordering" { text = "Each in turn may order the turned suit as trumps, or pass.", allows = { "order", "pass" } }
phase "calling" { text = "After four passes, each in turn may call another suit, or pass.", allows = { "call", "pass" } }
phase "discarding" { text = "A dealer who has taken the turned card discards.", allows = "discard" }
phase "playing" { text = "All five tricks are played.", allows = "play" }

local function start_play(g)
  g.phase = "playing"
  g:end_turn(rounds.eldest(g))
end

rule "deal" {
  text = "Everyone is dealt five cards, and the next is turned.",
  on = "round_start",
  effect = function(g)
    g:deal(5)
    g:deal_to(g.turned, 1)
  end,
}

rule "another-suit" {
  text = "The suit that was turned down cannot be called.",
  on = "call",
  check = function(g, move)
    if g.turned:has { suit = move.suit } then return "Everyone turned down " .. move.suit .. ": call another suit." end
  end,
}

rule "stick-the-dealer" {
  text = "If the table agrees, the dealer may not pass a second time.",
  on = "pass",
  when = function(g) return g.stick_dealer and g.phase == "calling" end,
  check = function(g, move)
    if move.seat == g.dealer then return "The dealer must call a suit." end
  end,
}

rule "passing" {
  text = "The choice goes round twice. Eight passes end the round, and nobody scores.",
  on = "pass",
  after = function(g, move)
    if move.seat == g.dealer and g.phase == "calling" then return g:end_round() end
    if move.seat == g.dealer then g.phase = "calling" end
    g:end_turn(rounds.left_of(g, move.seat))
  end,
}

rule "make-trumps" {
  text = "Whoever orders or calls a suit makes it trumps. That player and their partner are the makers.",
  on = { "order", "call" },
  effect = function(g, move)
    g.maker, g.trumps = move.seat, move.action == "call" and move.suit or g.turned.top.suit
    g:raise("trumps_made", move.seat)
  end,
}

rule "bowers" {
  text = "The jack of trumps is the highest card. Next comes the other jack of that color, which is a trump for every purpose.",
  on = "trumps_made",
  effect = function(g) g.top_trumps = bowers.of(g, g.trumps) end,
}

rule "go-alone" {
  text = "The maker may play alone. Their partner then sits the round out.",
  on = "trumps_made",
  effect = function(g)
    if g:ask(g.maker, "Will you play alone, or with your partner?", a_word { name = "company", from = { "alone", "partner" } }) == "alone" then
      g.maker.partner.out = "round"
      g:tell(g.maker.partner .. " sits this round out.")
    end
  end,
}

rule "pick-up" {
  text = "After an order, the dealer takes the turned card, unless sitting out. The first player at the dealer's left leads.",
  on = { "order", "call" },
  after = function(g, move)
    if move.action == "call" or g.dealer.out then return start_play(g) end
    g:tell(g.dealer .. " takes " .. g.turned.top .. ".")
    g:move(g.turned, g.dealer.hand)
    g.phase = "discarding"
    g:end_turn(g.dealer)
  end,
}

rule "bury" {
  text = "The dealer's discard is put away face down.",
  on = "discard",
  effect = function(g, move) g:move(move.card, g.buried) end,
  after = start_play,
}

local function makers_tricks(g) return g.maker.tricks + g.maker.partner.tricks end

rule "makers-score" {
  text = "The makers score 1 for three or four tricks, 2 for all five, and {alone_points} for all five alone.",
  on = "score",
  when = function(g) return g.maker and makers_tricks(g) >= 3 end,
  effect = function(g)
    g:tell("The makers took " .. makers_tricks(g) .. " tricks.")
    g:score(g.maker, makers_tricks(g) < 5 and 1 or g.maker.partner.out and g.alone_points or 2)
  end,
}

rule "euchred" {
  text = "If the makers take fewer than three tricks, they are euchred, and the defenders score {euchre_points}.",
  on = "score",
  when = function(g) return g.maker and makers_tricks(g) < 3 end,
  effect = function(g)
    g:tell("The makers are euchred.")
    g:score(g.maker:plus(1), g.euchre_points)
  end,
}

rule "no-more-trumps" {
  text = "Trumps do not carry over to another game.",
  on = "retire",
  effect = function(g) g.trumps, g.top_trumps = nil, nil end,
}
