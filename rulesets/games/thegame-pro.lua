variant {
  extends = "thegame",
  title = "The Game, professional version", family = "Laying cards in order",
  text = "The Game with three cards owed each turn.",
}

set { min_play = 3 }
