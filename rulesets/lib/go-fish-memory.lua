library { text = "What everyone at a Go Fish table has heard about the hidden hands." }

local french = use "french-deck"

-- Each of these is a list of ranks written as one text, such as "7 king", or nil for none.
var "shown" { text = "Ranks that a seat is known to hold.", per = "seat", reset = "round", seen = "all", label = "has" }
var "denied" { text = "Ranks that a seat is known to lack.", per = "seat", reset = "round", seen = "all", label = false }

--- Whether a text of ranks includes a rank.
local function includes(ranks, rank) return ranks ~= nil and ranks:find(rank, 1, true) ~= nil end

local PLACE = {}
for place, rank in ipairs(french.RANKS) do PLACE[rank] = place end

--- A text of ranks with one more, in its place.
local function with(ranks, rank)
  if not PLACE[rank] or includes(ranks, rank) then return ranks end -- a house rule's own rank is not remembered
  if not ranks then return rank end
  for place = PLACE[rank] + 1, #french.RANKS do
    local at = ranks:find(french.RANKS[place], 1, true)
    if at then return ranks:sub(1, at - 1) .. rank .. " " .. ranks:sub(at) end
  end
  return ranks .. " " .. rank
end

--- A text of ranks with one taken out.
local function without(ranks, rank)
  if not ranks or ranks == rank then return nil end
  local first, last = ranks:find(rank, 1, true)
  if not (first and PLACE[rank]) then return ranks end
  return first == 1 and ranks:sub(last + 2) or ranks:sub(1, first - 2) .. ranks:sub(last + 1)
end

local function holds(seat, rank) seat.shown, seat.denied = with(seat.shown, rank), without(seat.denied, rank) end
local function lacks(seat, rank) seat.shown, seat.denied = without(seat.shown, rank), with(seat.denied, rank) end

rule "remember-asking" {
  text = "Everyone knows that the asker holds the rank, and that the player asked now has none.",
  on = "ask",
  effect = function(g, move)
    holds(move.seat, move.rank)
    lacks(move.target, move.rank)
  end,
}

rule "remember-books" {
  text = "Whoever lays a book holds no more of its rank, unless a book is fewer than four cards.",
  on = "book",
  effect = function(g, book)
    local seat = book.seat
    lacks(seat, book.rank)
    if g:has("go-fish.book_size") and g.book_size < 4 then seat.denied = without(seat.denied, book.rank) end
  end,
}

rule "unknown-card" {
  text = "A player who draws may hold anything again.",
  on = "drawn",
  effect = function(g, drawn) drawn.seat.denied = nil end,
}

rule "forget" {
  text = "After another game has had the cards, nothing is known of them.",
  on = "adopt",
  effect = function(g)
    for _, seat in ipairs(g.seats) do seat.shown, seat.denied = nil, nil end
  end,
}

return { names = includes }
