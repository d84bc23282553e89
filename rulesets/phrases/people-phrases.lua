library { text = "Words for some of the players." }

phrase "next" { is = "who", seat = "seat.next", says = {
  "the next player", "[the] next/following <player> [in line/turn]", "the <player> after you/them", "whoever is/goes next", "the next 1",
} }
phrase "previous" { is = "who", seat = "seat.previous", says = {
  "the previous player", "[the] previous/last/preceding <player>", "the <player> before you/them", "whoever went/played before you/them",
} }
phrase "left" { is = "who", seat = "seat:plus(1)", says = {
  "the player on your left", "[the] <player> on/to your/the left", "your left [hand] neighbor/neighbour", "your/the left",
} }
phrase "right" { is = "who", seat = "seat:plus(-1)", says = {
  "the player on your right", "[the] <player> on/to your/the right", "your right [hand] neighbor/neighbour", "your/the right",
} }
phrase "opposite" { is = "who", seat = "seat:plus(math.floor(#g.seats / 2))", says = {
  "the player opposite", "the <player> opposite/across [from] [you/them]",
} }
phrase "chosen" { is = "who", seat = [[g:ask(seat, {question}, a_seat { others = true })]], says = {
  "a chosen player", "someone/somebody/anyone/anybody [else] [of your choice/choosing]", "a/any/another/any_other/1 <player> [of your choice/choosing]",
  "whoever/anyone/someone/a_<player>/any_<player>/the_<player> you/they want/like/choose/pick",
} }
phrase "random" { is = "who", seat = "seat:plus(g:random(math.max(1, #g.seats - 1)))", text = "Chance picks one of the other players.", says = {
  "a random player", "a random <player>", "someone/a_<player> [chosen/picked] at random",
} }

phrase "everyone" { is = "who", when = "true", says = {
  "everyone", "<everyone> [at the table]", "the whole table", "we all",
} }
phrase "others" { is = "who", when = "player ~= seat", says = {
  "everyone else", "everybody else", "each/every other <player>", "all [the] other/others [<player>]", "the other/others [players]", "the rest [of the table]",
  "<everyone> but/except [for] you/them", "all/each/every [of] [your] opponents", "your/the opponents",
} }
phrase "all-but" { is = "who", when = "player ~= {name}", says = { "everyone but {name}", "<everyone> but/except/apart_from/other_than [for] {name}" } }
phrase "neighbors" { is = "who", when = "player == seat.next or player == seat.previous", says = {
  "each neighbor", "both/your [of] [your] neighbors/neighbours", "the players [on] either/both side [of you/them]", "the players next to you/them",
} }

local THE_ROUND = "[of the/a/each [last/previous] round/hand/game]"
phrase "last-winner" { is = "who", when = "player == g.last_winner", uses = "shipped:last-round", needs = "{rounds}",
  text = "The winner is that of the latest round that ends after this rule is made.",
  says = { "the winner of the last round", "[the] [round/last/last_round_'s] winner " .. THE_ROUND, "whoever/the_<player>_who won [the] last/previous round/hand" } }
phrase "last-loser" { is = "who", when = "player == g.last_loser", uses = "shipped:last-round", needs = "{rounds}",
  text = "The loser has the worst score, or else the most cards, in the latest round that ends after this rule is made.",
  says = { "the loser of the last round", "[the] [round/last/last_round_'s] loser " .. THE_ROUND, "whoever/the_<player>_who lost [the] last/previous round/hand" } }
