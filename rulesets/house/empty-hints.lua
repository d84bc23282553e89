houserule { fits = "hanabi", text = "A hint may name a color or number that the hand lacks." }

rule "empty-hint" {
  text = "A hint may point out no card at all.",
  on = "hint", waives = "hint-touches",
}
