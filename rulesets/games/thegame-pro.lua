variant {
  extends = "thegame",
  title = "The Game, professional version",
  text = "The Game with three cards owed each turn.",
}

set { min_play = 3 }
