library { text = "Words for Gin Rummy: knocking, gin and the bonuses." }

local WORTH = "<be>_worth/<be>/scores/counts/gives"

phrase "knock-at" { means = "set knock_at {number}", example = "you can knock with 5 or less", says = {
  "a knock may leave {number} deadwood", "[you] [<may>] [only] knock with/at/on {number} [points/deadwood] [or less/fewer/under]",
  "you need {number} [points/deadwood] or less/fewer to knock", "the knock limit <be> {number}",
  "you <not> knock until/unless you have {number} [points/deadwood] or less/fewer", "you <not> knock with more than {number} [points/deadwood]",
} }
phrase "gin-only" { means = "set knock_at 0", example = "gin only", says = {
  "only gin ends a round", "gin only", "[we] [play] straight gin", "you <must> go/get/have gin [to knock/win]",
} }
phrase "gin-bonus" { means = "set gin_bonus {number}", example = "gin is worth 20", says = {
  "gin scores {number} extra points", "[going] gin " .. WORTH .. " {number} [bonus/extra] [points]", "[the] gin bonus <be> {number} [points]",
} }
phrase "undercut-bonus" { means = "set undercut_bonus {number}", says = {
  "an undercut scores {number} extra points", "[a/the] undercut [bonus] " .. WORTH .. " {number} [bonus/extra] [points]",
} }
phrase "no-undercut-bonus" { means = "set undercut_bonus 0", says = { "an undercut has no bonus", "[there <be>] no undercut bonus" } }
phrase "no-gin-bonus" { means = "set gin_bonus 0", says = { "gin has no bonus", "[there <be>] no gin bonus" } }
phrase "oklahoma" { means = "add oklahoma", example = "the upcard sets the knock", says = {
  "the upcard sets the knock", "the [first] upcard sets/decides the knock [limit]", "[we] play oklahoma [gin/rules]",
} }
phrase "boxes" { means = "add box-bonuses", says = { "the game and each box score a bonus", "[we] play/score with box/line/game bonuses" } }
phrase "gin-event" { is = "event", on = "gin", says = { "go gin", "get/make/have gin" } }
phrase "undercut-event" { is = "event", on = "undercut", says = { "undercut the knocker", "undercut [someone]" } }
phrase "no-knocking" { means = "set knock_at 0", says = { "nobody knocks without gin", "no knocking", "you <may> only knock with gin" } }
phrase "get-undercut" { is = "event", on = "undercut", seat = "move.seat:plus(1)", says = { "are undercut", "<be>/get undercut" } }
phrase "knock-with" { is = "act", on = "knock", waives = {}, when = "{named}", says = { "knock by discarding {named}", "knock on {named}" } }
phrase "no-wilds" { is = "impossible", text = "Gin Rummy has no wild cards, and a sentence cannot make them. Rummy can have them.", says = "wild/joker" }
phrase "fixed-layoffs" { is = "impossible", text = "Cards are laid off for you after any knock but gin, and a sentence cannot change that.", says = { "lay off/offs", "layoff" } }
phrase "big-gin" { is = "impossible", text = "A knock always discards a card, so there is no gin of eleven cards.", says = "big gin" }
phrase "double-upcard" {
  example = "spades double", text = "That counts from the next deal.",
  says = {
    "a round scores double if the first upcard is {named}", "{named} [<be>/score/count] double",
    "if the [first] upcard <be> {named} [<pause>] [the] score/points/round/hand <be>/count/score double/doubled",
  },
  script = [[
    var "{var}" { text = "The seat's total as a doubled round began.", per = "seat", reset = "round", seen = "all", label = false }
    rule "{rule}" {
      text = {says},
      on = "round_start",
      after = function(g)
        local card = g.discard.top
        if not (card and ({named})) then return end
        for _, seat in ipairs(g.seats) do seat.{var} = seat.score end
        g:tell("This round scores double.")
      end,
    }
    rule "{rule}-scores" {
      text = "A doubled round is scored again.",
      on = "score",
      after = function(g)
        for _, seat in ipairs(g.seats) do
          if seat.{var} and seat.score ~= seat.{var} then g:score(seat, seat.score - seat.{var}) end
        end
      end,
    }]],
}
