houserule { fits = "hanabi", text = "Purple is a sixth color like the others, so there are 30 cards to build." }

local fireworks = use "fireworks"

fireworks.color("purple")
