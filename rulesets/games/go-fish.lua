game {
  title = "Go Fish",
  text = "Ask the others for ranks that you hold, and collect all four of each. Most books wins.",
  seats = { 2, 6 }, usual_seats = 3, sort_by = "value",
}

local french = use "french-deck"
local lists = use "lists"

french.deck()
pile "books" { seen = "all" }

setting "hand_size" { text = "Cards dealt to each player.", min = 1, default = function(seats) return seats < 4 and 7 or 5 end }
setting "refill" { text = "Cards that an empty hand draws.", default = 1, min = 1, max = 7 }
setting "after_miss" { text = "Who plays after a miss: the next seat, or the one asked.", default = "next", choices = { "next", "asked" } }

action "ask" {
  text = "Ask a player for all their cards of a rank.",
  takes = { a_seat { others = true }, a_word { name = "rank", from = french.RANKS } },
  tells = "{seat} asks {target} for {rank}s.",
}
event "catch" { text = "The player asked has the rank.", fields = { "target", "rank" } }
event "miss" { text = "The player asked has none of the rank.", fields = { "target", "rank" } }
event "book" { text = "A seat holds all four cards of a rank.", fields = { "rank" } }

var "fished_card" { text = "The card that the asker drew after the last miss.", reset = "turn" }

use "go-fish-memory" -- what the asking has given away
use "go-fish-bots"

local function holds(seat, rank) return seat.hand:has { rank = rank } end
local function is_in_several_hands(g, rank) return #lists.keep(g.seats, function(seat) return holds(seat, rank) end) > 1 end

local function look_for_books(g, seat, ranks)
  for _, rank in ipairs(ranks) do
    if seat.hand:how_many { rank = rank } == 4 then g:raise("book", seat, rank) end
  end
end

--- The ranks of which a seat holds four.
local function complete_ranks(seat)
  local held, ranks = {}, {}
  for _, card in ipairs(seat.hand.cards) do
    local rank = card.rank or "none" -- a house rule's own card has no rank
    held[rank] = (held[rank] or 0) + 1
    if held[rank] == 4 then ranks[#ranks + 1] = card.rank end
  end
  return ranks
end

--- Looks through every hand, and again after a book, since a house rule may give cards for one.
local function look_for_all_books(g)
  repeat
    local laid = g.books.count
    for _, seat in ipairs(g.seats) do look_for_books(g, seat, complete_ranks(seat)) end
  until g.books.count == laid
end

status "books-made" {
  show = function(g)
    local made = lists.keep(french.RANKS, function(rank) return g.books:has { rank = rank } end)
    if #made > 0 then return "Books made: " .. table.concat(made, ", ") .. "." end
  end,
}

rule "deal" {
  text = "Everyone is dealt {hand_size} cards, and the first seat starts.",
  on = "round_start",
  effect = function(g) g:deal(g.hand_size) end,
}

rule "enough-cards" {
  text = "The deck must hold the hands.",
  on = "validate",
  check = function(g)
    local most = math.floor(#g.deck / #g.seats)
    if g.hand_size > most then return "The deck can deal at most " .. most .. " cards each." end
  end,
}

rule "hold-the-rank" {
  text = "A player may ask only for a rank that they hold.",
  on = "ask",
  check = function(g, move)
    if not holds(move.seat, move.rank) then return "You hold no " .. move.rank .. "s, so you cannot ask for them." end
  end,
}

rule "someone-with-cards" {
  text = "Only a player who has cards may be asked.",
  on = "ask",
  check = function(g, move)
    if move.target.hand.empty then return move.target .. " has no cards." end
  end,
}

rule "true-answer" {
  text = "The player asked must say truly whether they have the rank.",
  on = "ask",
  effect = function(g, move) g:raise(holds(move.target, move.rank) and "catch" or "miss", move.seat, move.target, move.rank) end,
}

rule "hand-over" {
  text = "If they have it, they hand over all of it, and the asker goes again.",
  on = "catch",
  effect = function(g, catch)
    local cards = catch.target.hand:all { rank = catch.rank }
    g:move(cards, catch.seat.hand)
    g:tell(catch.target .. " hands over " .. (#cards == 1 and "1 card" or #cards .. " cards") .. ".")
  end,
}

rule "go-fishing" {
  text = "If not, the asker draws a card, if there is one, and the turn passes.",
  on = "miss",
  effect = function(g, miss)
    g:tell(miss.target .. (g.draw.empty and " has none." or " says: go fish!"))
    g.fished_card = g.draw.top
    miss.seat:draw(1)
    g:end_turn(g.after_miss == "asked" and miss.target or nil)
  end,
}

rule "lucky-draw" {
  text = "A player who draws the very rank that they asked for shows it, and goes again.",
  on = "miss",
  when = function(g) return not g.draw.empty end,
  after = function(g, miss)
    local function is_lucky(card) return card and card.rank == miss.rank and card.pile == miss.seat.hand end
    -- A house rule may have drawn more cards on top of the fished one.
    local drawn = is_lucky(g.fished_card) and g.fished_card or miss.seat.hand.top
    if not is_lucky(drawn) then return end
    g:tell(miss.seat .. " shows " .. drawn .. " and goes again.")
    g:cancel("turn")
  end,
}

rule "four-make-a-book" {
  text = "A card that is handed over or drawn may complete a book: all four of a rank.",
  on = "ask",
  after = function(g, move)
    local newest = move.seat.hand.top
    look_for_books(g, move.seat, { move.rank, newest and newest.rank })
  end,
}

rule "dealt-books" {
  text = "Four of a rank in a starting hand are a book too.",
  on = { "round_start", "adopt" },
  after = function(g)
    for _, seat in ipairs(g.seats) do look_for_books(g, seat, french.RANKS) end
  end,
}

rule "extra-cards" {
  text = "Any card that a house rule gives a player may complete a book too.",
  on = "settle",
  effect = look_for_all_books,
}

rule "lay-book" {
  text = "A book is laid down at once, and scores 1.",
  on = "book",
  effect = function(g, book)
    g:move(book.seat.hand:all { rank = book.rank }, g.books)
    g:tell(book.seat .. " lays down a book of " .. book.rank .. "s.")
    g:score(book.seat, 1)
  end,
}

rule "empty-hand" {
  text = "An empty hand draws {refill} at once, if it can.",
  on = "settle",
  when = function(g) return not g.draw.empty end,
  effect = function(g)
    for _, seat in ipairs(g.seats) do
      while seat.hand.empty and seat:draw(g.refill) > 0 do look_for_all_books(g) end
    end
  end,
}

rule "sit-out" {
  text = "A player with no cards, and none to draw, sits out.",
  on = "settle",
  after = function(g)
    if g.turn.hand.empty then g:end_turn() end
  end,
}

rule "most-books" {
  text = "The game ends when no card is left to draw or to win. Most books wins, and a tie is a shared win.",
  on = "settle",
  after = function(g)
    if not g.draw.empty or lists.find(french.RANKS, function(rank) return is_in_several_hands(g, rank) end) then return end
    local _, most = lists.best(g.seats, function(seat) return seat.score end)
    g:end_game { winners = lists.keep(g.seats, function(seat) return seat.score == most end) }
  end,
}
