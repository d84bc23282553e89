game {
  title = "Cribbage", by = "John Suckling", family = "Collecting sets",
  text = "Score fifteens, pairs and runs, and race to 121. An ace counts 1, and a court card 10.",
  seats = 2, sort_by = "value", own_deal = true,
}

local counts = use "cribbage-counts"
local french = use "french-deck"
local lists = use "lists"
local rounds = use "rounds"
use "cribbage-bots"

french.deck({ pips = french.pips }, { aces_low = true })

pile "crib" { text = "The dealer's second hand." }
pile "starter" { text = "The card that counts with every hand.", seen = "all", empty = "" }
pile "played" { text = "The cards that a player has played.", per = "seat", seen = "all", spread = true, empty = "" }
look { pile = "draw", place = "side" }
look { pile = "played", title = "Played cards" }

setting "target" { text = "The total that wins the game.", default = 121, min = 1 }

var "count" { text = "The pips played since the count began.", default = 0, reset = "round", seen = "all" }
var "series" { text = "The cards played since the count began.", reset = "round", seen = "all", label = "counted" }

action "discard" { text = "Put two cards in the dealer's crib.", takes = some_cards { min = 2, max = 2 }, tells = "{seat} puts two cards in the crib.", also = { "crib", "throw" } }
action "play" { text = "Play a card, and add it to the count.", takes = a_card {}, tells = "{seat} plays {card}." }
event "points" { text = "A player has made points.", fields = { "number", "reason" } }
event "shown" { text = "A hand or the crib is counted.", fields = { "number", "reason" } }

phase "discarding" { text = "Both players begin by putting two cards in the dealer's crib.", allows = "discard", who = "everyone" }
phase "playing" { text = "The players then play their cards in turn.", allows = "play" }

local function first_home(g)
  local target = g.target
  for _, seat in ipairs(g.seats) do
    if seat.score >= target then return seat end
  end
end

local function can_play(g, seat) return seat.hand:has { pips = range(0, 31 - g.count) } end

rule "deal" {
  text = "Each player is dealt six cards.",
  on = "round_start",
  effect = function(g) g:deal(6) end,
}

rule "keep-four" {
  text = "Each keeps four cards.",
  on = "discard",
  check = function(_, move) if move.seat.hand.count <= 4 then return "You have discarded already." end end,
}

rule "fill-crib" {
  text = "The others go to the dealer's crib.",
  on = "discard",
  effect = function(g, move) g:move(move.cards, g.crib) end,
}

rule "turn-starter" {
  text = "When both have discarded, the starter is turned up. A jack gives the dealer 2.",
  on = "discard",
  after = function(g)
    if lists.find(g.seats, function(seat) return seat.hand.count > 4 end) then return end
    g:deal_to(g.starter, 1)
    g:tell("The starter is " .. g.starter.top .. ".")
    if g.starter.top.rank == "jack" then g:raise("points", g.dealer, 2, "turning up a jack") end
    g.phase, g.turn = "playing", rounds.eldest(g)
  end,
}

rule "thirty-one" {
  text = "The count may not pass 31.",
  on = "play",
  check = function(g, move)
    if g.count + move.card.pips > 31 then return "The count is " .. g.count .. ", and may not pass 31." end
  end,
}

rule "add-to-count" {
  text = "A played card lies in front of its player, and its pips are added to the count.",
  on = "play",
  effect = function(g, move)
    g.count = g.count + move.card.pips
    g:move(move.card, move.seat.played)
  end,
}

rule "pegging" {
  text = "A card scores 2 for making 15 or 31; 2, 6 or 12 as the second, third or fourth of a rank in a row; and the length of a run that the latest cards form.",
  on = "play",
  effect = function(g, move)
    local series = g.series or {}
    series[#series + 1] = move.card
    g.series = series
    local points, words = counts.play(series, g.count)
    if points > 0 then g:raise("points", move.seat, points, words) end
  end,
}

rule "go" {
  text = "Whoever cannot play is skipped. When neither can, the last card scores 1 unless it made 31, and the opponent starts a new count.",
  on = "play",
  after = function(g, move)
    local seat, opponent = move.seat, move.seat:plus(1)
    if can_play(g, opponent) then return g:end_turn(opponent) end
    if g.count < 31 and not opponent.hand.empty then g:tell(opponent .. " cannot play: go.") end
    if can_play(g, seat) then return g:end_turn(seat) end
    if g.count ~= 31 then g:raise("points", seat, 1, "the last card") end
    g.series, g.count = nil, 0
    if seat.hand.empty and opponent.hand.empty then return g:end_round() end
    g:end_turn(opponent.hand.empty and seat or opponent)
  end,
}

rule "changed-hands" {
  text = "If a house rule leaves the player on turn without a card that goes, the count starts afresh or the turn passes.",
  on = "settle",
  when = function(g) return g.phase == "playing" and not can_play(g, g.turn) end,
  after = function(g)
    local opponent = g.turn:plus(1)
    if g.turn.hand.empty and opponent.hand.empty then return g:end_round() end
    if not can_play(g, opponent) then g.series, g.count = nil, 0 end
    if not can_play(g, g.turn) then g:end_turn(opponent) end
  end,
}

rule "the-show" {
  text = "The eldest's hand, the dealer's and the crib are counted with the starter: 2 for each fifteen and pair, each run its length, "
    .. "1 for the jack of the starter's suit, and 4 or 5 for a flush. The crib's flush needs all five.",
  on = "score",
  effect = function(g)
    for _, pile in ipairs { rounds.eldest(g).played, g.dealer.played, g.crib } do
      if first_home(g) then return end
      local seat, cards = pile.owner or g.dealer, pile.cards
      g:turn_up(pile)
      g:tell(seat .. (pile.owner and " shows " or "'s crib is ") .. table.concat(cards, " ") .. ".")
      g:raise("shown", seat, counts.show(g, cards, g.starter.top, pile == g.crib))
    end
  end,
}

rule "counted-for-you" {
  text = "No points are overlooked in the show.",
  on = "shown",
  effect = function(g, hand) if hand.number > 0 then g:raise("points", hand.seat, hand.number, hand.reason) end end,
}

rule "peg-points" {
  text = "Points are scored as they are made, and a total stops at {target}.",
  on = "points",
  when = function(g) return not first_home(g) end,
  effect = function(g, made)
    g:tell(made.seat .. " pegs " .. made.number .. ": " .. made.reason .. ".")
    made.seat.score = math.min(made.seat.score + made.number, g.target)
  end,
}

rule "first-home" {
  text = "The first to reach {target} wins at once.",
  on = { "points", "settle" },
  after = function(g) if first_home(g) then g:end_game { winners = first_home(g) } end end,
}
