library { text = "Words for the cards of the French deck." }

phrase "black" { is = "cards", says = { "black", "black suit" }, where = { suit = { "clubs", "spades" } } }
phrase "red-suit" { is = "cards", says = { "red", "red suit" }, where = { suit = { "diamonds", "hearts" } } }
phrase "face" { is = "cards", says = { "face", "picture/court/royal/royalty/paint" }, where = { rank = { "jack", "queen", "king" } } }
phrase "numbered" { is = "cards", says = { "number", "pip/spot/numeric" }, where = { rank = { "2", "3", "4", "5", "6", "7", "8", "9", "10" } } }
phrase "deuce" { is = "cards", says = { "2", "deuce" }, where = { rank = "2" } }
phrase "knave" { is = "cards", says = { "jack", "knave/j" }, where = { rank = "jack" } }
phrase "q" { is = "cards", says = { "queen", "q" }, where = { rank = "queen" } }
phrase "k" { is = "cards", says = { "king", "k" }, where = { rank = "king" } }
phrase "one-eyed" { is = "cards", says = { "profile", "one-eyed" }, where = { face = { "hearts-jack", "spades-jack" } } }

local ON = "on/onto/on_top_of/after"
local SAME_COLOR = '(card.suit == "clubs" or card.suit == "spades") == (top.suit == "clubs" or top.suit == "spades")'

phrase "on-same-color" { is = "how", when = "{top} and (" .. SAME_COLOR .. ")", text = "Clubs and spades are black, and the rest red.", says = {
  "on the same color", ON .. " [a/another/any card/suit of/with] the/a/its same/matching/own color",
} }
phrase "on-other-color" { is = "how", when = "{top} and not (" .. SAME_COLOR .. ")", text = "Clubs and spades are black, and the rest red.", says = {
  "on the other color", ON .. " [a card of/with] a/the different/opposite/other color",
} }
phrase "on-same-number" { is = "how", when = "{top} and card.rank == top.rank", says = {
  "on the same number", ON .. " [a/another card of/with] the/a/its same/matching number",
} }
phrase "same-color-again" { is = "act", on = "{play}", when = "{top} and (" .. SAME_COLOR .. ")", needs = "shedding", says = {
  "play the same color twice in a row", "<play> [2 cards of] the same color [twice] <in-a-row>",
  "<play> [a card of] the same color as the last/previous/top [card]",
} }
phrase "same-number" { is = "act", on = "{play}", when = "{top} and card.rank == top.rank", waives = "suit-or-rank", needs = "shedding", says = {
  "match the number", "<play> [a card of/with] the same number [twice] [<in-a-row>]", "<play> [a card of/with] the same number as the last/previous/top [card]",
} }
