houserule { text = "Rule cards are shuffled into the draw pile. Playing one adds its house rule, and a repeal removes one." }
-- A game names its cards with: offer "rule cards" { "a-house-rule", { "two-that", "contradict" } }

pile "rule_box" { text = "Rule cards that wait to be shuffled in." }
pile "rule_hand" { text = "The rule cards that a seat holds.", per = "seat", seen = "owner", label = "rule cards" }
pile "in_force" { text = "Rule cards that have been played.", seen = "all", spread = true, label = "rule cards", empty = "none" }
pile "spent" { text = "Rule cards that are out until the next deal." }

local OFFERED = offered("rule cards")
-- Cards with the same `topic` contradict each other.
for topic, names in ipairs(OFFERED) do
  cards { house_rule = names, topic = topic, face = "{house_rule}", home = "rule_box" }
end
cards { face = "repeal", copies = 2, home = "rule_box" }
look { color = "purple", symbol = "scroll", caption = "rule card" }
look { pile = { "rule_box", "spent" }, place = "side" }
look { pile = "rule_hand", title = "Rule cards" }

setting "keep" { text = "Turns that a player may hold rule cards without playing one.", default = 3, min = 1 }

var "enacted" { text = "A rule card that stays on the table from round to round.", per = "card" }
var "turns_kept" { text = "Turns in a row that a seat has ended with unplayed rule cards.", per = "seat", default = 0, reset = "round" }

action "enact" {
  text = "Play a rule card. Your turn goes on.", verb = "play",
  takes = a_card { name = "rule_card", from = "rule_hand", open = true }, tells = "{seat} plays the rule card {rule_card}.",
}

local function is_rule_card(card) return card and (card.house_rule or card.face == "repeal") end

local function withdraw(g, card, seat)
  card.enacted = nil
  g:move(card, g.spent)
  if g:has(card.house_rule) then g:amend("drop " .. card.house_rule, { by = seat }) end
end

rule "needs-cards" {
  text = "The game must name its rule cards, and have one draw pile to hide them in.",
  on = "validate",
  check = function(g)
    if #OFFERED == 0 then return g.game .. ' has no rule cards. A game or a variant names them with: offer "rule cards" { "a-house-rule" }' end
    if not g:has("draw") or g.turn.stock.owner then return "Rule cards need one draw pile for the whole table." end
  end,
}

rule "shuffle-in" {
  text = "After the deal, the rule cards that are not in force are slipped into the draw pile at random.",
  on = "settle",
  when = function(g) return not g.rule_box.empty and not g.draw.empty end,
  effect = function(g)
    local stock = g.draw.cards
    for _, card in ipairs(g.rule_box.cards) do
      if card.enacted then g:move(card, g.in_force) else table.insert(stock, g:random(#stock), card) end
    end
    g:move(stock, g.draw)
  end,
}

rule "uncover" {
  text = "Whoever uncovers a rule card on the draw pile takes it as an extra, and keeps it apart from their hand.",
  on = { "drawing", "drawn", "settle" },
  when = function(g) return is_rule_card(g.draw.top) end,
  effect = function(g, move)
    while is_rule_card(g.draw.top) do
      g:move(g.draw.top, move.seat.rule_hand)
      g:tell(move.seat .. " finds a rule card.")
    end
  end,
}

rule "new-rule" {
  text = "A rule card adds its house rule, and replaces a card in force that it contradicts.",
  on = "enact",
  when = function(g, move) return move.rule_card.house_rule end,
  effect = function(g, move)
    local card = move.rule_card
    local contradicted = g.in_force:find { topic = card.topic }
    if contradicted then withdraw(g, contradicted, move.seat) end
    card.enacted = true
    g:move(card, g.in_force)
    if not g:has(card.house_rule) then g:amend("add " .. card.house_rule, { by = move.seat }) end
  end,
}

rule "repeal" {
  text = "A repeal removes the rule card in force that its player chooses, and its house rule.",
  on = "enact",
  when = function(g, move) return not move.rule_card.house_rule end,
  effect = function(g, move)
    g:move(move.rule_card, g.spent)
    local card = g:ask(move.seat, "Repeal which rule?", a_card { name = "repealed", from = "in_force" }, { private = false })
    if card then withdraw(g, card, move.seat) end
  end,
}

rule "no-hoarding" {
  text = "A player who ends {keep} turns in a row holding rule cards, without playing one, plays the oldest.",
  on = { "enact", "turn_end" },
  when = function(g, move) return not move.seat.rule_hand.empty end,
  after = function(g, move)
    local seat = move.seat
    seat.turns_kept = move.action == "enact" and 0 or seat.turns_kept + 1
    if seat.turns_kept < g.keep then return end
    local oldest = seat.rule_hand.cards[1]
    g:tell(seat .. " can hold the rule card " .. oldest .. " no longer.")
    seat:make("enact", oldest)
  end,
}

rule "last-resort" {
  text = "A player with no card that goes may still try their rule cards before the game is lost.",
  on = "settle", waives = "lose?",
  when = function(g) return g.turn:can("enact") end,
}
