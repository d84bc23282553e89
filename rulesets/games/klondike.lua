game {
  title = "Klondike", family = "Laying cards in order",
  text = "The best-known patience: bring all 52 cards home, suit by suit. On the way, build the columns down in alternating colors.",
  seats = 1, cooperative = true, own_deal = true,
}

local french = use "french-deck"
local lists = use "lists"
use "waste" -- drawing, and turning the waste over
use "klondike-bots"

french.deck {
  number = function(card) return card.rank == "ace" and 1 or card.value end,
  red = function(card) return card.suit == "hearts" or card.suit == "diamonds" end,
}

for _, suit in ipairs(french.SUITS) do
  pile(suit) { group = "foundations", seen = "all", empty = "empty" }
  look { pile = suit, symbol = suit:sub(1, -2), tap = "home" }
end
pile "column" { slots = 7, seen = "all", spread = true, empty = "empty" }

var "could_move" { text = "Whether any card could move in this pass.", default = false, reset = "round" }
var "moved" { text = "Whether any card did move in this pass.", default = false, reset = "round", seen = "all", label = false }

local A_CARD = a_card { from = { "waste", "column", "foundations" }, face_up = true, text = "a card that is face up" }
action "build" {
  verb = "move", text = "Move a card, with those on it, to a column.",
  takes = { A_CARD, a_pile { from = "column" } }, tells = "{seat} moves {card} to {pile}.",
}
action "home" { text = "Put a card on its foundation.", takes = A_CARD, tells = "{seat} brings {card} home." }
action "send" { verb = "move", text = "Bring a card home, or else move it to the first column that takes it.", takes = A_CARD, tells = false }
action "finish" { text = "Bring every card home, once all are face up in the columns.", tells = false }
action "resign" { text = "Give the game up.", tells = "{seat} resigns." }

local function cards_home(g)
  return lists.sum(g:piles("foundations"), function(foundation) return foundation.count end)
end

local function first_column(g, move)
  return lists.find(g.column, function(column) return move.seat:may("build", move.card, column) end)
end

local function lose(g, text) g:end_game { score = g.turn.score, text = text } end

rule "deal" {
  text = "Seven columns are dealt, of one to seven cards. Only the last of each is face up.",
  on = "round_start",
  effect = function(g)
    for size, column in ipairs(g.column) do
      g:deal_to(column, size - 1, "face down")
      g:deal_to(column, 1)
    end
  end,
}

rule "build-down" {
  text = "In a column, a card goes on one that is a rank higher. The ace is low.",
  on = "build",
  check = function(g, move)
    local top = move.pile.top
    if top and top.number ~= move.card.number + 1 then return move.card .. " is not one rank below " .. top .. "." end
  end,
}

rule "alternate-colors" {
  text = "Red goes on black, and black on red.",
  on = "build",
  check = function(g, move)
    local top = move.pile.top
    if top and top.red == move.card.red then return move.card .. " is the same color as " .. top .. "." end
  end,
}

rule "kings-fill-spaces" {
  text = "Only a king goes in an empty column.",
  on = "build",
  check = function(g, move)
    if move.pile.empty and move.card.rank ~= "king" then return "Only a king goes in an empty column." end
  end,
}

rule "go-somewhere" {
  text = "A card cannot move to its own column, nor a whole column to an empty one.",
  on = "build",
  check = function(g, move)
    local card = move.card
    if card.pile == move.pile or move.pile.empty and card.pile.slot and card.place == 1 then return "That would change nothing." end
  end,
}

rule "uncovered" {
  text = "From a foundation, only the top card may move.",
  on = "build",
  check = function(g, move)
    local card = move.card
    if not card.pile.slot and card.pile.top ~= card then return card .. " is covered." end
  end,
}

rule "move-run" {
  text = "A card moves with all those that lie on it. It may come from a column, the waste or a foundation.",
  on = "build",
  effect = function(g, move) g:move({ unpack(move.card.pile.cards, move.card.place) }, move.pile) end,
}

rule "build-up" {
  text = "A foundation rises in its suit from the ace, one uncovered card at a time.",
  on = "home",
  check = function(g, move)
    local card, foundation = move.card, g[move.card.suit]
    if card.pile == foundation then return card .. " is home already." end
    if card.number ~= foundation.count + 1 then return "The " .. card.suit .. " need their " .. (french.RANKS[foundation.count] or "ace") .. " next." end
    if card.pile.top ~= card then return card .. " is covered." end
  end,
}

rule "go-home" {
  text = "A card that goes home lies on the foundation of its suit.",
  on = "home",
  effect = function(g, move) g:move(move.card, g[move.card.suit]) end,
}

rule "somewhere-to-go" {
  text = "If you name no column, the card must have somewhere to go.",
  on = "send",
  check = function(g, move)
    if not (move.seat:can("home", move.card) or move.seat:can("build", move.card)) then return move.card .. " has nowhere to go." end
  end,
}

rule "find-a-place" {
  text = "With no column named, a card goes home if it can, and otherwise to the first column that takes it.",
  on = "send",
  effect = function(g, move)
    local column = first_column(g, move)
    if move.seat:may("home", move.card) then
      g:tell(move.seat .. " brings " .. move.card .. " home.")
      move.seat:make("home", move.card)
    elseif column then
      g:tell(move.seat .. " moves " .. move.card .. " to " .. column .. ".")
      move.seat:make("build", move.card, column)
    end
  end,
}

rule "turn-up" {
  text = "A card that is uncovered turns face up.",
  on = { "build", "home" },
  after = function(g)
    g.moved = true
    for _, column in ipairs(g.column) do
      if column.cards_up == 0 and not column.empty then g:turn_up(column.top) end
    end
  end,
}

rule "finish-last" {
  text = "You may finish once every card is home, or face up in a column.",
  on = "finish",
  check = function(g)
    if not g.draw.empty or not g.waste.empty then return "The draw pile and the waste must be used up first." end
    if lists.find(g.column, function(column) return column.cards_up < column.count end) then return "Some cards are still face down." end
    if not g.turn:can("home") then return "No card can go home." end
  end,
}

rule "finish-all" {
  text = "Finishing brings home every card that can go.",
  on = "finish",
  effect = function(g, move)
    for _ = 1, #g.deck do
      local ready = lists.find(g.column, function(column) return column.top and move.seat:may("home", column.top) end)
      if ready then move.seat:make("home", ready.top) end
    end
  end,
}

rule "one-move" {
  text = "Each move is a turn.",
  on = { "build", "home", "draw" },
  after = function(g) g:end_turn() end,
}

rule "cards-home" {
  text = "The score is the number of cards that are home.",
  on = { "build", "home" },
  after = function(g, move)
    if move.seat.score ~= cards_home(g) then move.seat.score = cards_home(g) end
  end,
}

rule "all-home" {
  text = "You win when every card is home.",
  on = "settle",
  when = function(g) return cards_home(g) == #g.deck end,
  effect = function(g) g:end_game { winners = g.seats, score = g.turn.score, text = "Every card is home." } end,
}

rule "new-pass" {
  text = "A pass through the draw pile begins when the waste is turned over.",
  on = "turned_over",
  effect = function(g) g.could_move, g.moved = false, false end,
}

rule "stuck" {
  text = "You lose after a whole pass in which no card could move, or when you have no move left.",
  on = "settle",
  when = function(g) return not g.could_move or g.draw.empty end,
  effect = function(g)
    if g.turn:can("home") or g.turn:can("build") then
      g.could_move = true
    elseif g.draw.empty and not (g.could_move and g.turn:can("draw")) then
      lose(g, "No card can move.")
    end
  end,
}

rule "no-hand" {
  text = "A card that a house rule makes you draw goes on the waste.",
  on = "drawn",
  effect = function(g, drawn) g:move(drawn.card, g.waste) end,
}

rule "give-up" {
  text = "You lose if you resign.",
  on = "resign",
  effect = function(g) lose(g, "The game is given up.") end,
}
