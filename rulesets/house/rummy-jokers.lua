houserule { title = "Wild jokers", text = "Two jokers stand for any card, in a meld with two other cards. Left in a hand, each is worth 15.", fits = "rummy" }

local french = use "french-deck"

french.jokers { wild = true, pips = 15 }
