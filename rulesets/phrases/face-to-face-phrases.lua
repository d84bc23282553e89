library { text = "Words for Face to Face: helping a rival, and the draw." }

use "rising-and-falling-phrases"

local YOU = "[you/we/players/<everyone>]"
local RIVAL = "your_rival/your_opponent/the_other_<player>/the_opponent/each_other"
local THEIR_PILE = "on/onto " .. RIVAL .. " 's piles"
local RIVALS = "move.pile.owner ~= seat"

phrase "on-rivals-pile" { is = "how", when = RIVALS, waives = "only-to-help", says = { "on your rival 's pile", THEIR_PILE } }
phrase "on-own-pile" { is = "how", when = "move.pile.owner == seat", says = { "on your own pile", "on/onto [any/either of] your [own] piles" } }
phrase "on-anything" { waives = { "direction", "only-to-help" } }
phrase "on-any-pile" { waives = { "direction", "only-to-help" } }

phrase "help" { is = "act", on = "play", when = RIVALS, waives = {}, example = "no helping", says = { "help your rival", "help [" .. RIVAL .. "]" } }
phrase "help-freely" { means = "off help-once", says = {
  "you may help as often as you like",
  YOU .. " <may> help [" .. RIVAL .. "] more_than_once/as_often_as_you_like/as_often_as_you_want/as_much_as_you_like/as_much_as_you_want/as_many_times_as_you_want/any_number_of_times [<per> turn]",
  YOU .. " <may> play more_than_1/any_number_of/multiple cards " .. THEIR_PILE .. " [<per> turn]", "no limit on helping", "unlimited helping",
} }
phrase "help-twice" {
  says = {
    "you may help twice a turn", YOU .. " <may> help [" .. RIVAL .. "] twice [<per> turn]",
    YOU .. " <may> play [up to] 2 cards " .. THEIR_PILE .. " [<per> turn]",
  },
  script = [[
    var "{var}" { text = "Whether a second card has gone on a rival's pile this turn.", reset = "turn" }
    rule "{rule}" {
      text = {says},
      on = "play", waives = "help-once?",
      when = function(g, move) return g.helped and not g.{var} and move.pile.owner ~= move.seat end,
      effect = function(g) g.{var} = true end,
    }]],
}
phrase "must-help" {
  text = "A player who has no card that helps may end the turn all the same.",
  says = {
    "you must help your rival each turn", YOU .. " <must> help [" .. RIVAL .. "] [once] <per> turn [if you can]",
    YOU .. " <must> help [" .. RIVAL .. "] if you can",
  },
  script = [[
    rule "{rule}" {
      text = {says},
      on = "end",
      when = function(g) return not g.helped end,
      check = function(g, move)
        local seat, rival = move.seat, move.seat.next
        for _, card in ipairs(seat.hand.cards) do
          if seat:may("play", card, rival.up) or seat:may("play", card, rival.down) then return {says} end
        end
      end,
    }]],
}
phrase "hinder" { means = "off only-to-help", says = {
  "a card on a rival 's pile need not help", YOU .. " <may> hurt/hinder/sabotage/block " .. RIVAL .. " ['s piles]",
  "cards " .. THEIR_PILE .. " do not have/need to help",
} }

local A_TURN = "<per>_turn/at_the_end_of_your_turn/at_the_end_of_each_turn/after_your_turn/after_each_turn/after_every_turn"
phrase "draws" { means = "set draws {count}", text = "That is in place of the usual draw, and never to more than a full hand.", says = {
  "a turn without helping draws {count} cards", YOU .. " [only] draw [only] {count} [cards] " .. A_TURN .. " [instead of 2]",
  YOU .. " draw {count} [cards] instead of 2", A_TURN .. " [you] draw {count} [cards]",
} }
phrase "always-refill" { on = "turn_end", waives = "draw-two", after = "seat:draw(g.hand_size - seat.hand.count)", says = {
  "you refill your hand after every turn", YOU .. " always refill/draw_back_up [your hand] [to a full hand]",
  YOU .. " [always] draw/refill [back] [up] to a_full_hand/6/6_cards [" .. A_TURN .. "]",
} }
phrase "no-reward" { means = "off helpers-refill", says = {
  "helping does not refill your hand", "no refill/reward/bonus for/after helping", "helping gives no bonus/reward",
} }
