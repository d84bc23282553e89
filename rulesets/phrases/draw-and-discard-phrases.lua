library { text = "Words for the turn of rummy games." }

phrase "throw-back" { means = "off keep-taken", example = "you can discard the card you just took", says = {
  "you may discard the card that you took", "you <may> discard/throw_back the card [that] you [just] took/picked_up",
} }
