game {
  title = "Go Fish", family = "Collecting sets",
  text = "Ask the others for ranks that you hold, and collect all four of each. Most books wins.",
  seats = { 2, 6 }, usual_seats = 3, sort_by = "value",
}

local french = use "french-deck"
local lists = use "lists"

french.deck { book_points = 1 }
pile "books" { seen = "all" }

setting "hand_size" { text = "Cards dealt to each player.", min = 1, default = function(seats) return seats < 4 and 7 or 5 end }
setting "refill" { text = "Cards that an empty hand draws.", default = 1, min = 1, max = 7 }
setting "book_size" { text = "Cards of a rank that make a book.", default = 4, min = 2, max = 4, gives_way = true }
setting "miss_draw" { text = "Cards drawn after a miss.", default = 1, min = 1, max = 10, gives_way = true }
setting "after_miss" { text = "Who plays after a miss: the next seat, or the one asked.", default = "next", choices = { "next", "asked" } }

action "ask" {
  text = "Ask a player for all their cards of a rank.",
  takes = { a_seat { others = true }, a_word { name = "rank", from = french.RANKS } },
  tells = "{seat} asks {target} for {rank}s.",
}
event "catch" { text = "The player asked has the rank.", fields = { "target", "rank" } }
event "miss" { text = "The player asked has none of the rank.", fields = { "target", "rank" } }
event "book" { text = "A seat holds enough cards of a rank for a book.", fields = { "rank" } }

var "fished_card" { text = "The card that the asker drew after the last miss. Of several, the one asked for, if any.", reset = "turn" }

use "go-fish-memory" -- what the asking has given away
use "go-fish-bots"

local function holds(seat, rank) return seat.hand:has { rank = rank } end
local function has_book(g, seat) return seat.hand:most_alike("rank") >= g.book_size end
local function is_in_several_hands(g, rank) return #lists.keep(g.seats, function(seat) return holds(seat, rank) end) > 1 end

local function look_for_books(g, seat, ranks)
  for _, rank in ipairs(ranks) do
    if seat.hand:how_many { rank = rank } >= g.book_size then g:raise("book", seat, rank) end
  end
end

--- The ranks of which a seat holds a book.
local function complete_ranks(g, seat)
  local held, ranks, size = {}, {}, g.book_size
  for _, card in ipairs(seat.hand.cards) do
    local rank = card.rank or "none" -- a house rule's own card has no rank
    held[rank] = (held[rank] or 0) + 1
    if held[rank] == size then ranks[#ranks + 1] = card.rank end
  end
  return ranks
end

--- Looks through every hand, and again after a book, since a house rule may give cards for one.
local function look_for_all_books(g)
  repeat
    local laid = g.books.count
    for _, seat in ipairs(g.seats) do
      if has_book(g, seat) then look_for_books(g, seat, complete_ranks(g, seat)) end
    end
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
  text = "If not, the asker draws {miss_draw}, if they can, and the turn passes.",
  on = "miss",
  effect = function(g, miss)
    g:tell(miss.target .. (g.draw.empty and " has none." or " says: go fish!"))
    local fished
    for _ = 1, g.miss_draw do
      if not fished or fished.rank ~= miss.rank then fished = g.draw.top end
      miss.seat:draw(1)
    end
    g.fished_card = fished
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
    g:show(drawn)
    g:tell(miss.seat .. " goes again.")
    g:cancel("turn")
  end,
}

rule "four-make-a-book" {
  text = "A card that is handed over or drawn may complete a book: {book_size} of a rank.",
  on = "ask",
  after = function(g, move)
    if not has_book(g, move.seat) then return end
    local newest = move.seat.hand.top
    look_for_books(g, move.seat, { move.rank, newest and newest.rank })
  end,
}

rule "dealt-books" {
  text = "A book in a starting hand counts too.",
  on = { "round_start", "adopt" },
  after = function(g)
    for _, seat in ipairs(g.seats) do
      if has_book(g, seat) then look_for_books(g, seat, french.RANKS) end
    end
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
    local cards = book.seat.hand:all { rank = book.rank }
    for i = #cards, g.book_size + 1, -1 do cards[i] = nil end
    g:move(cards, g.books)
    g:tell(book.seat .. " lays down a book of " .. book.rank .. "s.")
    g:score(book.seat, cards[1] and cards[1].book_points or 1)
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
