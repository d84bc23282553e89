game {
  title = "Gin Rummy", by = "Elwood and Graham Baker", family = "Collecting sets",
  text = "Make sets and runs, and knock when little is left over. Unmelded cards are deadwood: an ace 1, a court card 10, the rest their number.",
  seats = 2, sort_by = "value", own_deal = true,
}

local lists = use "lists"
local melds = use "melds"
use "rounds"
use "match" -- playing to a target
use "draw-and-discard"
use "gin-rummy-bots"
remove "match.dealer"

melds.deck()

setting "hand_size" { text = "Cards dealt to each player.", default = 10, min = 3, max = 13 }
setting "target" { text = "The total that ends the game.", default = 100, min = 1 }
setting "knock_at" { text = "The most deadwood with which a player may knock.", default = 10, min = 0 }
setting "gin_bonus" { text = "Extra points for knocking with no deadwood.", default = 25, min = 0 }
setting "undercut_bonus" { text = "Extra points for having no more deadwood than the knocker.", default = 25, min = 0 }
setting "aces_high" { text = "Whether an ace may follow a king, as well as come before a two.", default = false }

var "passes" { text = "How many players have just passed the first upcard.", default = 0, reset = "round", seen = "all", label = false }
var "deadwood" { text = "The hand's deadwood, when it was last on turn.", per = "seat", default = 0, seen = "owner", label = false }

action "pass" { text = "Turn down the first upcard.", tells = "{seat} passes." }
action "knock" { text = "Discard a card, and end the round.", takes = a_card {}, tells = "{seat} knocks, discarding {card}." }
event "gin" { text = "A player has knocked with no deadwood." }
event "undercut" { text = "A player has no more deadwood than the knocker." }

phase "opening" { text = "The eldest, then the dealer, may take the first upcard or pass.", allows = { "take", "pass" } }
phase "drawing" { text = "A turn begins with a draw, or with taking the top discard.", allows = { "draw", "take" } }
phase "discarding" { text = "A turn ends with a discard, or with a knock.", allows = { "discard", "knock" } }

local function in_words(laid)
  local words = {}
  for i, meld in ipairs(laid) do
    words[i] = meld[1].face
    for place = 2, #meld do words[i] = words[i] .. " " .. meld[place] end
  end
  return #laid > 0 and table.concat(words, ", ") or "nothing"
end

status "melds" {
  show = function(g, seat)
    if not seat then return end
    local deadwood, ways = melds.deadwood(g, seat.hand, g.aces_high)
    return "Your deadwood is " .. deadwood .. (#ways[1] > 0 and ", after melding " .. in_words(ways[1]) or "") .. "."
  end,
}

rule "deal" {
  text = "Each player is dealt {hand_size} cards, and one is turned up.",
  on = "round_start",
  effect = function(g)
    g:deal(g.hand_size)
    g:deal_to(g.discard, 1)
  end,
}

rule "pass-upcard" {
  text = "If both pass the first upcard, the turns begin.",
  on = "pass",
  effect = function(g)
    g.passes = g.passes + 1
    if g.passes == 2 then g.phase = "drawing" end
    g:end_turn()
  end,
}

rule "passed-upcard" {
  text = "The eldest must then draw.",
  on = "take",
  check = function(g) if g.passes == 2 and not g.last.draw then return "You have both passed that card, so draw." end end,
}

rule "count-deadwood" {
  text = "A meld is three or four of a rank, or three or more in suit and sequence, with aces low unless the table agrees. The other cards are deadwood.",
  on = "settle",
  when = function(g) return g.phase == "discarding" end,
  effect = function(g) g.turn.deadwood = melds.deadwood(g, g.turn.hand, g.aces_high) end,
}

rule "low-deadwood" {
  text = "A knock must leave at most {knock_at} deadwood.",
  on = "knock",
  check = function(g, move)
    local far_off = move.seat.deadwood - move.card.pips > g.knock_at -- which is quicker to tell
    if far_off or melds.deadwood(g, melds.without(move.seat.hand, move.card), g.aces_high) > g.knock_at then
      return "That would leave more than " .. g.knock_at .. " deadwood."
    end
  end,
}

rule "knocking" {
  text = "A knock discards its card and ends the round.",
  on = "knock",
  effect = function(g, move)
    g:move(move.card, g.discard)
    g:end_round(move.seat)
  end,
}

rule "two-cards-left" {
  text = "A discard with two cards left to draw ends the round, and nobody scores.",
  on = "discard",
  when = function(g) return g.draw.count <= 2 end,
  after = function(g)
    g:tell("Only two cards are left to draw, so nobody scores.")
    g:end_round()
  end,
}

rule "showdown" {
  text = "The opponent melds, and lays off on the knocker's melds unless it is gin. The knocker scores the difference in deadwood, and {gin_bonus} more for gin. "
    .. "An opponent with no more deadwood scores it instead, and {undercut_bonus} more.",
  on = "score",
  when = function(_, round) return round.winner end,
  effect = function(g, round)
    local knocker, opponent = round.winner, round.winner:plus(1)
    local own, ways = melds.deadwood(g, knocker.hand, g.aces_high)
    local laid, other = lists.best(ways, function(way) return melds.deadwood_after_layoffs(g, opponent.hand, own > 0 and way or {}, g.aces_high) end)
    g:show_hand(knocker)
    g:show_hand(opponent)
    g:tell(knocker .. " melds " .. in_words(laid) .. ". Deadwood: " .. knocker .. " " .. own .. ", " .. opponent .. " " .. other .. ".")
    if own == 0 then
      g:tell("Gin!")
      g:score(knocker, other + g.gin_bonus)
      g:raise("gin", knocker)
    elseif other <= own then
      g:tell(opponent .. " undercuts!")
      g:score(opponent, own - other + g.undercut_bonus)
      g:raise("undercut", opponent)
    else
      g:score(knocker, other - own)
    end
  end,
}
