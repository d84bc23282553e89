library { text = "Words for not shuffling the discards back." }

phrase "no-recycling" { means = "off recycling.reshuffle", text = "With nothing left to draw, whoever cannot play passes.", says = {
  "the discards are not shuffled back", "no/without/do_not/never [more] reshuffling/reshuffle/recycling [the <stock>/discards/discard_pile/pile]",
  "[the] <stock>/discards/discard_pile <be>_not/<be>_never/do_not_get reshuffled/refilled",
  "<when> the <stock> runs_out/<be>_empty [we/you] do not reshuffle [it]",
} }
