library { text = "Bots for Uno." }

local bots = use "shedding-bots"

local SUSPICIOUS_HAND = 8 -- a hand this big nearly always holds the color

bot "greedy" {
  text = "Sheds the card worth most points but saves its wilds, calls and catches, and challenges a big hand.",
  choose = bots.greedy(function(g, move, me, question)
    if question == "challenge" then return (move.answer == "yes") == (me.previous.hand.count >= SUSPICIOUS_HAND) and 1 or 0 end
    local action, card = move.action, move.card
    if action == "catch" then return 200 end
    if action == "uno" then return 100 end
    if card and card.wild then return -1 end
  end),
}
