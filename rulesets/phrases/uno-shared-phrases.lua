library { text = "Patterns for Uno's special cards, which several files of phrases share." }

local A = use("shared-phrases").A

local TWO = "+2/draw_2/plus_2/pick_up_2/take_2"
local FOUR = "+4/draw_4/plus_4/pick_up_4/wild_draw_4/wild_+4/wild_plus_4/+4_wild/draw_4_wild"
local DRAW2, DRAW4 = A .. " " .. TWO .. " [cards]", A .. " " .. FOUR .. " [cards]"
local DRAW_CARD = A .. " draw_card/plus_card/+_card/pick_up_card/penalty_card/+2_or_+4/+2_and_+4/+2_or_a_+4/draw_2_or_draw_4/draw_2_and_draw_4/draw_2_or_a_draw_4/plus_2_and_plus_4"
local SKIP = A .. " skip [cards]"

return { TWO = TWO, FOUR = FOUR, DRAW2 = DRAW2, DRAW4 = DRAW4, DRAW_CARD = DRAW_CARD, SKIP = SKIP }
