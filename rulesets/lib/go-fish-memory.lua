library { text = "What everyone at a Go Fish table has heard about the hidden hands." }

local french = use "french-deck"
local lists = use "lists"

-- Each of these is a list of ranks written as one text, such as "7 king", or nil for none.
var "shown" { text = "Ranks that a seat is known to hold.", per = "seat", reset = "round", seen = "all", label = "has" }
var "denied" { text = "Ranks that a seat is known to lack.", per = "seat", reset = "round", seen = "all", label = false }

--- Whether a text of ranks includes a rank.
local function includes(ranks, rank) return ranks ~= nil and ranks:find(rank, 1, true) ~= nil end

--- A text of ranks with one rank put in, or taken out.
local function with_rank(ranks, rank, included)
  if includes(ranks, rank) == included then return ranks end
  local kept = lists.keep(french.RANKS, function(other)
    if other == rank then return included end
    return includes(ranks, other)
  end)
  return #kept > 0 and table.concat(kept, " ") or nil
end

--- Records that a seat holds a rank, or that it does not.
local function note(seat, rank, held)
  seat.shown, seat.denied = with_rank(seat.shown, rank, held), with_rank(seat.denied, rank, not held)
end

rule "remember-asking" {
  text = "Everyone knows that the asker holds the rank, and that the player asked now has none.",
  on = "ask",
  effect = function(g, move)
    note(move.seat, move.rank, true)
    note(move.target, move.rank, false)
  end,
}

rule "remember-books" {
  text = "Whoever lays a book holds no more of its rank, unless a book is fewer than four cards.",
  on = "book",
  effect = function(g, book)
    local seat = book.seat
    note(seat, book.rank, false)
    if g:has("go-fish.book_size") and g.book_size < 4 then seat.denied = with_rank(seat.denied, book.rank, false) end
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
