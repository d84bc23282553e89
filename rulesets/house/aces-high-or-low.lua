houserule { title = "Aces high or low", text = "An ace may follow a king, or come before a two, but not both in one run.", fits = "rummy" }

set { aces_high = true }
