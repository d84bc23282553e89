houserule { fits = "cheat", text = "Two decks are dealt, and a claim may cover eight cards." }

use("french-deck").deck({}, { aces_low = true })
set { most_cards = 8 }
