library { text = "Words for Euchre: making trumps, going alone and the euchre." }

use "no-drawing-phrases"
use "team-phrases"

for _, name in ipairs { "trumps", "no-trumps", "rotating-trumps", "make-trumps", "suit-becomes-trumps" } do
  phrase(name) { is = "impossible", text = "In Euchre the maker chooses trumps, for the whole round." }
end

-- The suit that a card counts as. The other jack of the trumps' color is the last of the top trumps.
local SUIT = '(g.top_trumps and (card == g.top_trumps[1] or card == g.top_trumps[#g.top_trumps]) and g.trumps or card.suit)'
phrase "play-trump" { when = SUIT .. " == g.trumps" }
phrase "lead-trump" { when = "not g.led and " .. SUIT .. " == g.trumps" }
phrase "break-suit" { when = "g.led and " .. SUIT .. " ~= g.led" }
phrase "fail-to-follow" { when = "g.led and " .. SUIT .. " ~= g.led" }
phrase "must-trump" { is = "impossible", text = "In Euchre a player who cannot follow suit may play any card." }

phrase "maker" { is = "who", when = "player == g.maker", says = { "the maker", "whoever made/called trumps" } }
phrase "make" { is = "event", on = "trumps_made", says = { "make trumps", "choose/name/pick trumps" } }

local function at_scoring(name, when, says) phrase(name) { is = "event", on = "score", each = true, when = "seat == g.maker and " .. when, says = says } end
at_scoring("get-euchred", "seat.tricks + seat.partner.tricks < 3", { "get euchred", "<be>/get euchred/set" })
at_scoring("march", "seat.tricks + seat.partner.tricks == 5", { "make a march", "march/sweep" })
at_scoring("play-alone", "seat.partner.out", { "play a round alone", "go/play alone" })
phrase "get-euchred" { example = "if you get euchred you lose 1 point" }

phrase "order-partner" { is = "act", on = "order", waives = {}, when = "seat.partner == g.dealer", says = { "order up your partner", "order your partner up" } }

phrase "euchre-points" { means = "set euchre_points {number}", example = "a euchre is worth 3 points", says = {
  "a euchre scores {number} points for the defenders", "[a] euchre <be>_worth/score {number} [points]",
  "<when> you/they/the_makers <be>/get euchred/set [<pause>] the other_team/other_side/defenders/opponents get/score {number} [points] [<instead>]",
} }
phrase "stick" { means = "set stick_dealer true", example = "stick the dealer", says = {
  "the dealer must call trumps", "stick/screw the dealer", "[the] dealer <must> call/choose/name/pick [a] trumps/suit",
} }
phrase "alone-points" { means = "set alone_points {number}", says = {
  "all five tricks alone score {number} points", "going/playing alone <be>_worth/score {number} [points]", "[a] loner <be>_worth/score {number} [points]",
} }
phrase "no-stick" { means = "set stick_dealer false", says = { "the dealer may pass twice", "no/do_not stick the dealer" } }
phrase "no-loners" { means = "off go-alone", example = "no going alone", says = { "nobody plays alone", "no going/playing alone", "no loners" } }
phrase "no-bowers" { means = "off euchre.bowers", says = { "jacks are ordinary cards", "no bowers" } }
phrase "any-suit" { means = "off another-suit", says = { "any suit may be called", "you <may> call any/the_turned/the_turned_down suit" } }
phrase "lone-defense" { means = "add defend-alone", says = { "a defender may play alone", "you/defenders <may> defend alone", "allow defending alone" } }
phrase "with-joker" { means = "add best-bower", says = { "a joker is the best trump", "[the] joker <be> the best/highest/top trump/bower", "play with a/the joker/benny" } }
