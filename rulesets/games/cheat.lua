game {
  title = "Cheat", family = "Bluffing",
  text = "Lay cards face down, say what they are, and lie when you must.",
  seats = { 3, 8 }, usual_seats = 4, sort_by = "value",
}

local french = use "french-deck"
local lists = use "lists"
use "cheat-bots"

french.deck({}, { aces_low = true })
replace "draw" { empty = "" } -- it is all dealt, so leave it off the table

pile "laid" { label = "being claimed", empty = "" }
pile "discard" { label = "the pile", empty = "empty" }

setting "most_cards" { text = "The most cards that one claim may cover.", default = 4, min = 1 }

var "due" { text = "The rank that must be claimed.", default = "ace", reset = "round", seen = "all", label = "rank due" }
var "claimant" { text = "The seat whose claim may be challenged.", reset = "round", seen = "all", label = false }

action "play" { text = "Lay one card face down. Lay more, or then claim.", takes = a_card {}, tells = "{seat} lays a card face down." }
action "claim" { text = "Say that the cards that you laid are of the rank due.", tells = false }
action "challenge" { text = "Say that the claim is a lie.", tells = "{seat} calls cheat!", also = { "cheat", "liar", "bs" } }
action "accept" { text = "Let the claim stand.", tells = "{seat} lets it go.", also = "pass" }
event "caught" { text = "A seat has been caught lying." }
event "mistaken" { text = "A seat has challenged a true claim." }

phase "laying" { text = "The player on turn lays cards one by one, and claims them. There is no passing.", allows = { "play", "claim" } }
phase "challenging" { text = "The others, from the left, may challenge the claim.", allows = { "challenge", "accept" } }

local NEXT_RANK = {}
for place, rank in ipairs(french.RANKS) do NEXT_RANK[rank] = french.RANKS[place % #french.RANKS + 1] end

local COUNTS = { "one", "two", "three", "four" }
local function claim_in_words(g) return (COUNTS[g.laid.count] or g.laid.count) .. " " .. g.due .. (g.laid.count == 1 and "" or "s") end

--- Ends a claim's turn. Cards that nobody took stay on the pile.
local function move_on(g)
  g:move(g.laid, g.discard)
  g.turn, g.claimant, g.due, g.phase = g.claimant, nil, NEXT_RANK[g.due], "laying"
  g:end_turn()
end

status "claim-so-far" {
  show = function(g)
    if g.claimant then return g.claimant .. " claims " .. claim_in_words(g) .. "." end
    return not g.laid.empty and g.turn .. " may lay more, or claim " .. claim_in_words(g) .. "."
  end,
}

rule "deal" {
  text = "All the cards are dealt, even if some players get one more.",
  on = "round_start",
  effect = function(g) g:deal() end,
}

rule "lay" {
  text = "Cards are laid face down. With {most_cards} laid, or none left in the hand, the claim makes itself.",
  on = "play",
  effect = function(g, move) g:move(move.card, g.laid) end,
  after = function(g, move)
    if g.laid.count >= g.most_cards or move.seat.hand.empty then move.seat:make("claim") end
  end,
}

rule "no-passing" {
  text = "A claim covers at least one card.",
  on = "claim",
  check = function(g)
    if g.laid.empty then return "Lay a card first, with play CARD. It need not be the rank that is due." end
  end,
}

rule "rank-due" {
  text = "The first claim is of aces, the next of twos, and so on round.",
  on = "claim",
  after = function(g, move)
    g:tell(move.seat .. " claims " .. claim_in_words(g) .. ".")
    g.claimant, g.turn, g.phase = move.seat, move.seat.next, "challenging"
  end,
}

rule "unchallenged" {
  text = "If nobody challenges, the cards join the pile unseen.",
  on = "accept",
  after = function(g, move)
    if move.seat.next == g.claimant then move_on(g) else g.turn = move.seat.next end
  end,
}

rule "expose" {
  text = "The first challenge exposes just the cards claimed. The liar, or else the mistaken challenger, takes them and the pile.",
  on = "challenge",
  effect = function(g, move)
    local lied = g.laid:how_many { rank = g.due } < g.laid.count
    local loser = lied and g.claimant or move.seat
    g:show(g.laid)
    g:tell((lied and "It was a lie: " or "It was true: ") .. loser .. " takes the pile.")
    g:move(g.discard, loser.hand)
    g:move(g.laid, loser.hand)
    g:raise(lied and "caught" or "mistaken", loser)
  end,
  after = move_on,
}

local function empty_handed(g) return lists.find(g.seats, function(seat) return seat.hand.empty end) end

rule "going-out" {
  text = "The first to empty their hand, and survive any challenge, wins.",
  on = "settle",
  when = function(g) return g.laid.empty and empty_handed(g) end,
  effect = function(g) g:end_game { winners = empty_handed(g) } end,
}

return { NEXT_RANK = NEXT_RANK }
