houserule { fits = "golf", text = "Two jokers join the deck, and count -2." }

local french = use "french-deck"

french.jokers { points = -2 }
