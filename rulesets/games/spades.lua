game {
  title = "Spades", family = "Taking tricks",
  text = "Bid with a partner, and take what you bid. Spades are always trumps.",
  seats = 4, teams = 2, own_deal = true,
}

use("french-deck").deck()
use "rounds"
local bidding = use "bidding" -- bids, and then tricks
use "match"                   -- playing to a target
use "spades-bots"

remove "match.dealer"         -- "rounds" moves the deal
replace "draw" { empty = "" } -- it is all dealt, so leave it off the table

setting "target" { text = "The total that wins the game.", default = 500, min = 1 }
setting "lose_at" { text = "The total that loses the game.", default = -200 }
setting "nil_bonus" { text = "What a bid of nil wins or loses.", default = 100, min = 0 }
setting "nil_helps" { text = "Whether a nil bidder's tricks count as the partner's.", default = false }
setting "bag_limit" { text = "How many bags cost 100 points. With 0 they cost nothing.", default = 10, min = 0 }

var "bags" { text = "Tricks that a team took beyond its bids, and has not yet paid for.", per = "team", default = 0, seen = "all" }

local BIDS = { "nil" }
for tricks = 1, 13 do BIDS[#BIDS + 1] = tostring(tricks) end
replace "bid" {
  text = "Say how many tricks you will take: nil, or 1 to 13.",
  takes = a_word { name = "tricks", from = BIDS, text = "a bid (nil, or 1 to 13)" },
}

local function one_of_each_team(g) return { g.seats[1], g.seats[2] } end
local function team_name(seat) return seat .. " and " .. seat.partner end

--- The tricks of a seat that count towards its team's bid.
local function useful_tricks(g, seat) return (seat.tricks_bid ~= 0 or g.nil_helps) and seat.tricks or 0 end

rule "deal" {
  text = "Everyone is dealt 13 cards, and spades are trumps.",
  on = "round_start",
  effect = function(g) g.trumps = "spades" end,
  after = function(g) g:deal(13) end, -- late, so that a house rule can act before the cards are seen
}

rule "thirteen-tricks" {
  text = "Partners' bids may not total over 13.",
  on = "bid",
  check = function(_, move)
    local left = 13 - (move.seat.partner.tricks_bid or 0)
    if bidding.amount(move) > left then return "Your partner's bid leaves you at most " .. left .. " of the 13 tricks." end
  end,
}

rule "break-spades" {
  text = "No spade is led until one has been played, unless the hand holds nothing else.",
  on = "play",
  when = function(g, move) return not g.led and move.card.suit == "spades" and not g.discard:has { suit = "spades" } end,
  check = function(_, move)
    if move.seat.hand:has { suit = { "clubs", "diamonds", "hearts" } } then return "Spades are not broken yet: lead another suit." end
  end,
}

rule "contract" {
  text = "A team wins 10 for each trick that it bid if it takes that many, and otherwise loses as much. Further tricks are bags, as are a nil bidder's, and score 1 each.",
  on = "score",
  effect = function(g)
    for _, seat in ipairs(one_of_each_team(g)) do
      local partner = seat.partner
      local bid, useful = (seat.tricks_bid or 0) + (partner.tricks_bid or 0), useful_tricks(g, seat) + useful_tricks(g, partner)
      local bags = seat.tricks + partner.tricks - math.min(useful, bid)
      g:tell(team_name(seat) .. (useful >= bid and " made" or " missed") .. " their bid of " .. bid .. ".")
      g:score(seat, (useful >= bid and 10 or -10) * bid + bags)
      seat.bags = seat.bags + bags
    end
  end,
}

rule "nil-bids" {
  text = "A bid of nil wins {nil_bonus} if that player takes no trick, and otherwise loses as much.",
  on = "score",
  effect = function(g)
    for _, seat in ipairs(g.seats) do
      if seat.tricks_bid == 0 then
        g:tell(seat .. (seat.tricks == 0 and " made" or " missed") .. " nil.")
        g:score(seat, seat.tricks == 0 and g.nil_bonus or -g.nil_bonus)
      end
    end
  end,
}

rule "bag-penalty" {
  text = "Bags carry over, and every {bag_limit} of them costs 100.",
  on = "score",
  when = function(g) return g.bag_limit > 0 end,
  after = function(g)
    for _, seat in ipairs(one_of_each_team(g)) do
      local penalty = 100 * math.floor(seat.bags / g.bag_limit)
      if penalty > 0 then
        g:tell(team_name(seat) .. " lose " .. penalty .. " for their bags.")
        g:score(seat, -penalty)
        seat.bags = seat.bags % g.bag_limit
      end
    end
  end,
}

replace "match.target" {
  text = "The game ends when a team reaches {target} or falls to {lose_at}. The higher total wins, and a tie plays on.",
  when = function(g)
    local ours, theirs = g.seats[1].score, g.seats[2].score
    return ours ~= theirs and (math.max(ours, theirs) >= g.target or math.min(ours, theirs) <= g.lose_at)
  end,
}
