library { text = "Table talk that rules can hear, for a game that has none." }

action "say" { text = "Say something that the rules can hear.", talk = true, takes = some_text {}, tells = "{seat} says: {text}" }
