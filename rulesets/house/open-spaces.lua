houserule { fits = "klondike", text = "Any card may fill an empty column." }

rule "any-card-fills" {
  text = "Any card may go in an empty column.",
  on = "build", waives = "kings-fill-spaces",
}
