library { text = "Words for Go Fish: asking, fishing and books." }

local YOU = "[you/we/players/anyone/<everyone>]"
local NEVER = "[you/we/players] do_not/never/no_longer"
local POND = "the pond/pool/ocean/sea/lake/pile/<stock>"
local BOOK = "book/set"
local MAKE = "make/get/complete/lay/lay_down/put_down/collect/finish/form"

phrase "hand-size-is" { means = "set hand_size {number}", says = { "a starting hand holds {number} cards", "<everyone> get {number} cards" } }
phrase "no-wilds" { is = "impossible", says = { "<be> wild", "wild cards" }, text = "No card is played in Go Fish, and a book is always of one rank." }
phrase "no-lying" { is = "impossible", text = "The table answers every ask itself, and truly.", says = "lie/lying/bluff/bluffing/cheat" }
phrase "no-exact-card" { is = "impossible", text = "An ask names a player and a rank, and a sentence cannot change that.", says = {
  "specific/exact card", "ask for a suit/color", "ask everyone",
} }
phrase "no-taking-books" { is = "impossible", text = "Books lie in one shared pile, so they cannot change hands. A rule can move points.", says = "steal [a] books" }
phrase "stock-empty" { says = { POND .. " <be> empty/dry/gone", POND .. " runs out/dry" } }

--- Asking.

phrase "ask-move" { waives = "hold-the-rank", says = {
  "ask {who} for [a/any/your] {rank}", "ask for [a/any] {rank} from {who}", "ask {who} for anything/cards/any_card", "ask for a card/rank",
} }
phrase "ask-for-some" { is = "act", on = "ask", waives = "hold-the-rank", says = { "ask for {named}", "ask someone/anyone for {named}", "fish for {named}" },
  when = "(function() for _, card in ipairs(g.deck) do if card.rank == move.rank and {named} then return true end end end)()" }
phrase "ask-anyone" { is = "act", on = "ask", waives = {}, says = { "ask anyone", "ask [someone] <pause>" } }
phrase "ask-unheld" { is = "permission", on = "ask", waives = "hold-the-rank", says = { "ask for unheld ranks", "ask for anything/any_card/any_rank" } }
phrase "ask-by-hand" { is = "act", on = "ask", waives = {}, when = "move.target.hand.count {amount}", says = {
  "ask a player who has {amount} cards", "ask someone/anyone/a_<player> with/who_has/who_only_has {amount} cards [left]",
} }
phrase "ask-far" { is = "act", on = "ask", waives = {}, when = "move.target ~= seat:plus(1) and move.target ~= seat:plus(-1) and not (seat:plus(1).hand.empty and seat:plus(-1).hand.empty)",
  says = "ask a player who is no neighbor", text = "That does not count while neither neighbor has cards." }
phrase "ask-neighbors" { means = "you may not ask a player who is no neighbor", says = {
  "only neighbors may be asked", YOU .. " <may> only ask your_neighbors/your_neighbours/the_<player>_next_to_you",
} }
phrase "ask-only-for" { means = "{name} may not ask for a card other than {named}", says = {
  "{name} may ask only for {named}", "{name} <may> only ask for {named}",
} }

local UNHELD = "[that] you/they do_not/do_not_even have/hold [in your hand] [yourself]"
phrase "ask-for-anything" { means = "off hold-the-rank", example = "you can ask for cards you don't have", says = {
  "you may ask for a rank that you do not hold", YOU .. " <may> ask for [a/any] cards/ranks/numbers/something/anything " .. UNHELD, 
  YOU .. " <may> ask/fish for any_card/any_rank/anything/whatever [you want/like] [even if/ones " .. UNHELD .. " [it/1]]",
  YOU .. " <may> ask for a card/rank even if " .. UNHELD .. " it/1/any",
  "no need to have/hold a/the card/rank [that] [you ask for] [to ask for it]",
  NEVER .. " have/need to have/hold [a/the] [card/rank/it/1] [in your hand] to ask [for it/1]",
  NEVER .. " have/need to have/hold the card/rank [that] you/you_<be> ask for", NEVER .. " need the/a card/rank to ask for it",
  YOU .. " <may> ask for [a] cards/ranks [that <be>] not in your hand", YOU .. " <may> ask for a card/rank without having/holding it/1",
} }
phrase "ask-only-held" { means = "on hold-the-rank", says = {
  "you may ask only for a rank that you hold", YOU .. " <may> only ask for [a] cards/ranks [that] you [already] have/hold",
  YOU .. " <must> have/hold the card/rank [that] you ask for",
} }

local AGAIN = "twice_<in-a-row>/again/2_times_<in-a-row>/2_turns_<in-a-row>/<in-a-row>/as_last_time"
local LAST = "shipped:last-ask"
phrase "ask-same-player" {
  is = "act", on = "ask", waives = {}, uses = LAST, example = "you can't ask the same person twice in a row",
  text = "It goes by your own last ask, and does not count while nobody else has cards.",
  setup = "local askable = 0\nfor _, each in ipairs(g.seats) do askable = askable + (each ~= seat and not each.hand.empty and 1 or 0) end",
  when = "move.target == seat.last_asked and askable > 1",
  says = {
    "ask the same player twice in a row", "ask the same <player> " .. AGAIN, "ask the <player> [that] you just/last asked",
    "ask someone/anyone twice <in-a-row>",
  },
}
phrase "ask-twice-a-turn" {
  text = "That does not count once everyone with cards has been asked.",
  says = {
    "each player may be asked only once a turn", YOU .. " <not> ask the_same_<player>/anyone/someone twice/more_than_once <per> turn",
    YOU .. " <may> only ask each/a <player> once <per> turn",
  },
  script = [[
    var "{var}" { text = "Whether a seat has been asked in this turn.", per = "seat", reset = "turn" }
    rule "{rule}" {
      text = {says},
      on = "ask",
      when = function(g, move) return move.target.{var} end,
      check = function(g, move)
        for _, seat in ipairs(g.seats) do
          if seat ~= move.seat and not seat.{var} and not seat.hand.empty then return move.target .. " has been asked in this turn." end
        end
      end,
    }
    rule "{rule}-note" { text = "Notes who is asked, for {rule}.", on = "ask", effect = function(g, move) move.target.{var} = true end }]],
}
phrase "ask-same-rank" {
  is = "act", on = "ask", waives = {}, uses = LAST, text = "It goes by your own last ask, and does not count while you hold no other rank.",
  when = "move.rank == seat.last_wanted and seat.hand:how_many { rank = move.rank } < seat.hand.count",
  says = {
    "ask for the same rank twice in a row", "ask for the same rank/card/number/thing " .. AGAIN,
    "ask for the rank/card [that] you just/last asked for",
  },
}
phrase "ask-back" {
  is = "act", on = "ask", waives = {}, uses = LAST, text = "It goes by their last ask, and does not count while nobody else has cards.",
  setup = "local askable = 0\nfor _, each in ipairs(g.seats) do askable = askable + (each ~= seat and not each.hand.empty and 1 or 0) end",
  when = "move.target.last_asked == seat and askable > 1",
  says = {
    "ask the player who just asked you", "ask the/a <player> who/that [just/last] asked you [last]", "ask whoever [just] asked you",
    "ask [someone] [straight] back",
  },
}
phrase "ask-someone-new" { means = "you may not ask the same player twice in a row", says = {
  "you must ask a different player each time",
  YOU .. " <must> ask a_different_<player>/someone_different/someone_else/someone_new each/every time/turn",
} }
phrase "ask-something-new" { means = "you may not ask for the same rank twice in a row", says = {
  "you must ask for a different rank each time", YOU .. " <must> ask for a different/new rank/card each/every time/turn",
} }
for side, step in pairs { left = 1, right = -1 } do
  local neighbor = "the <player> on/to your/the " .. side
  phrase("ask-only-" .. side) {
    text = "If they have no cards, it is the next player that way who has some.",
    says = {
      "you may ask only the player on your " .. side, YOU .. " <may>_only/<must>/always/only ask " .. neighbor,
      YOU .. " <may>_only/<must>/always/only ask [to] [the/your] " .. side,
    },
    script = ([[
      rule "{rule}" {
        text = {says},
        on = "ask",
        check = function(g, move)
          local nearest = move.seat
          repeat nearest = nearest:plus(%d) until nearest == move.seat or not nearest.hand.empty
          if move.target ~= nearest then return "You must ask " .. nearest .. "." end
        end,
      }]]):format(step),
  }
end

phrase "please" { means = 'when you ask anyone, you must say "please" or draw 1 card', says = {
  "every ask needs a please", YOU .. " <must> say please", YOU .. " <must> ask nicely/politely",
  "<if> you do_not/forget_to say please [you] draw a/1 card",
} }
phrase "ask-only-left" { says = YOU .. " <may>_only/<must>/always/only ask the next <player>" }

--- A catch.

-- These events have better words below.
for _, name in ipairs { "catch-event", "miss-event", "book-event" } do
  phrase(name) { is = "impossible", text = 'Say "when you catch a card", "when you go fish" or "when you make a book".' }
end

local RIGHT = "guess/ask right/correctly/successfully"
phrase "catch" { is = "event", on = "catch", says = {
  "catch a card", "[make/get] [a] catch [a fish]", "get/receive cards", "get a match", "someone gives/hands you [a] cards", RIGHT,
  "get [the] cards [that] you ask for", "get what you ask for", "get cards from someone/a_<player>/another_<player>",
  "[make] a successful/correct ask/guess",
} }
phrase "be-caught" { is = "event", on = "catch", seat = "move.target", says = {
  "hand over cards", "[have to] hand_over/give_up/give_away [a/your] cards", "someone takes your cards",
} }
-- A move is not yet in g.last while its own rules run.
local ASKED = "(({ ask = true, catch = true, miss = true })[move.action] and move.target or g.last.ask and g.last.ask.target or seat.next)"
phrase "asked" { is = "who", seat = ASKED, says = {
  "the player asked", "the <player> [that] you/they asked", "whoever you/they asked", "the <player> who was asked",
} }
phrase "one-ask" { means = "when you catch a card, the turn ends", text = "A lucky draw still goes again.", says = {
  "a catch does not go again", "no extra/second/bonus turn/go for/after/on a catch/match/successful_ask/correct_guess",
  "no going again after/on a catch/match/successful_ask/correct_guess",
  NEVER .. " go_again/get_another_turn <when> you get/catch a_card/cards/a_match/what_you_asked_for",
  "your turn ends even if you get the/a card/match",
  YOU .. " do_not/<not> go_again/get_another_turn after/on/for a catch/match/successful_ask/correct_guess",
  "getting_a_card/getting_cards/a_catch/a_match/a_successful_ask do not give/get/earn [you] another/an_extra turn/go",
} }
phrase "one-ask-a-turn" {
  says = {
    "each turn is one ask", "[only] 1 ask/question/guess <per> turn [only]", YOU .. " [<may>] only [get to] ask once <per> turn",
    YOU .. " only get 1 ask/question/guess <per> turn", "no extra/bonus turns [at all]", "no going again",
    "your turn [always] ends after 1/you/each/every ask/question/guess", NEVER .. " go again",
  },
  script = [[
    rule "{rule}" { text = {says}, on = "catch", after = function(g) g:end_turn() end }
    rule "{rule}-no-luck" { text = "A lucky draw does not go again.", on = "miss", waives = "lucky-draw?" }]],
}
phrase "hand-over-one" {
  text = "The asker still goes again.",
  says = {
    "the player asked hands over only one card",
    YOU .. " only [have to] give/hand [over/up] 1 card/of_them [at a time] [<when> [you <be>] asked] [even if you have more]",
    YOU .. " give/hand [over/up] only/just 1 card [at a time] [<when> [you <be>] asked]",
    YOU .. " only get 1 card [per ask] [at a time] [<when> you ask]",
  },
  script = [[
    rule "{rule}" {
      text = {says},
      on = "catch", waives = "hand-over?",
      effect = function(g, catch)
        g:move(catch.target.hand:find { rank = catch.rank }, catch.seat.hand)
        g:tell(catch.target .. " hands over 1 card.")
      end,
    }]],
}

--- A miss.

local MISS = "go_fish/miss/fish/guess_wrong/ask_wrong/<be>_told_to_go_fish/get_told_to_go_fish/have_to_go_fish/<be>_told_go_fish/get_told_go_fish"
  .. "/wrong_guess/failed_guess/failed_ask/wrong_ask/ask_for_a_card_they_do_not_have"
local FROM_POND = "[cards] [from " .. POND .. "] [instead_of/not 1] [instead]"
phrase "go-fishing" { is = "event", on = "miss", text = "That comes on top of the usual draw.", says = {
  "are sent fishing", "[make/have] [a] " .. MISS,
} }
phrase "say-go-fish" { is = "event", on = "miss", seat = "move.target", says = { "send someone fishing", "say go fish", "tell someone to go fish" } }
phrase "miss-draw" { means = "set miss_draw {number}", example = "when you go fish you draw two cards", says = {
  "a miss draws {number} cards in all",
  "<when>_you/<when>_someone/<when>_a_<player>/whoever/anyone_who " .. MISS .. " [you/they] [<must>] <draw> {number} " .. FROM_POND,
  YOU .. " [<must>] <draw> {number} " .. FROM_POND .. " <when>/on/for [you/they/a] " .. MISS .. " [instead_of/not 1]",
  "[a/on_a] " .. MISS .. " [<means>/costs/makes_you/and] [you] [<must>] <draw> {number} " .. FROM_POND,
  "[a/each/every] " .. MISS .. " <means>/costs/gives/gets [you] {number} cards", YOU .. " [go] fish [for] {number} cards [instead of 1]", 
  "<when> someone_says_go_fish/someone_tells_you_to_go_fish/they_say_go_fish/they_do_not_have_it/they_do_not_have_the_card [you] [<must>] <draw> {number} " .. FROM_POND,
} }
local NEXT = "goes_next/plays_next/asks_next/<be>_next/gets_the_next_turn/takes_the_next_turn/gets_the_turn/goes"
phrase "asked-goes-next" { means = "set after_miss asked", says = {
  "after a miss, the player asked goes next", "whoever/the_<player>_who says_go_fish/tells_you_to_go_fish/sends_you_fishing " .. NEXT,
  "[<when> you " .. MISS .. "] the <player> [that/who] [you/was] asked " .. NEXT, "whoever you asked " .. NEXT,
  "[<when> you " .. MISS .. "] [the] turn/play passes/goes to the_<player>/whoever [that/who] you_asked/was_asked/asked/said_go_fish",
  "<when> you say go fish you " .. NEXT, "<when> you say go fish it <be> your turn",
} }
phrase "next-goes-next" { means = "set after_miss next", says = {
  "after a miss, the next seat plays", "[the] turn/play [always] passes/goes <leftward>",
} }

local WISH = "fish/draw/get/catch/pick_up your_wish/what_you_asked_for/the_card_you_asked_for/the_rank_you_asked_for/the_card_you_wanted"
phrase "lucky" { is = "event", on = "miss", when = "not g.draw.empty and g.draw.top.rank == move.rank", says = {
  "fish your wish", "fish/draw your_wish/what_you_asked_for/the_card_you_asked_for/the_rank_you_asked_for", "[get/make] a lucky draw",
} }
phrase "no-lucky-draw" { means = "off lucky-draw", says = {
  "a lucky draw does not go again", "no extra/second/bonus/free turn/go for/after/on/<when> [you] " .. WISH,
  "no going again for/after/<when> [you] " .. WISH, NEVER .. " [get to] go_again/get_another_turn/get_an_extra_turn <when>/for [you] " .. WISH,
  WISH .. " do not give/get/earn [you] another/an_extra turn/go", WISH .. " do not let you go again", "no lucky draws",
  "[a] lucky draws do not count", "no fishing your wish", "[your] turn [always] ends <when> you go fish [even if you " .. WISH .. "]",
  "your turn ends/is_over even if you " .. WISH, "even if you " .. WISH .. " your turn ends/is_over", "going fishing always ends your turn",
} }

--- An empty hand.

local RUN_OUT = "run_out/run_out_of_cards/have_no_cards/have_no_cards_left/<be>_out_of_cards/empty_your_hand"
local IF_EMPTY = "<when>_you/<when>_someone/<when>_a_<player>/whoever/anyone_who " .. RUN_OUT
phrase "refill" { means = "set refill {number}", says = {
  "an empty hand draws {number} cards",
  IF_EMPTY .. " [you/they] [<must>] <draw>/get [a new hand of] {number} [more/new] [cards] [from " .. POND .. "]",
  YOU .. " <draw>/get {number} [more/new] [cards] <when> you " .. RUN_OUT,
  "<when> your hand <be>_empty/runs_out [you] <draw>/get {number} [more/new] [cards]",
  YOU .. " <draw> {number} [more/new] [cards] <when> your hand <be>_empty/runs_out", "[a] empty hands draw/refill_to/refill_with {number} [cards]",
  "refill to/with {number} [cards]",
  RUN_OUT .. " <means>/and [you] <draw>/get {number} [more/new] [cards]",
} }
phrase "refill-hand" {
  on = "settle", waives = "empty-hand", when = "not g.draw.empty", text = "It is as many cards as were dealt.",
  after = "for _, player in ipairs(g.seats) do\n  if player.hand.empty then player:draw(g.hand_size) end\nend",
  says = { "an empty hand draws a whole new hand", IF_EMPTY .. " [you/they] <draw>/get a [whole] new/fresh/full hand" },
}

--- A script that ends the game when a condition holds. Most books wins.
local function ending(condition, waives)
  return ([[
    rule "{rule}" {
      text = {says},
      on = "settle",%s
      after = function(g)
        local most, holding, winners = 0, 0, {}
        for _, seat in ipairs(g.seats) do most, holding = math.max(most, seat.score), holding + (seat.hand.empty and 0 or 1) end
        for _, seat in ipairs(g.seats) do
          if seat.score == most then winners[#winners + 1] = seat end
        end
        if %s then g:end_game { winners = winners } end
      end,
    }]]):format(waives and ' waives = "empty-hand?",' or "", condition)
end
local ENDS = "[the] game ends/<be>_over/stops"
local MOST_WINS = "Most books then wins."
phrase "no-refill" { script = ending("holding < 2", true), text = "The game ends when only one player has cards.", says = {
  "a player with no cards is out", IF_EMPTY .. " [you/they] <be> out [of the game]", IF_EMPTY .. " [you/they] do not draw [more/any_more/again]",
  "no refills", "no drawing <when> you " .. RUN_OUT,
} }
phrase "end-on-empty-hand" { script = ending("holding < #g.seats", true), text = MOST_WINS, says = {
  "the game ends when a hand is empty", ENDS .. " <when> someone/anyone/a_<player> " .. RUN_OUT,
  "<when> someone/anyone/a_<player> " .. RUN_OUT .. " " .. ENDS,
} }
phrase "first-out-wins" {
  says = {
    "the first to run out of cards wins", "[the] first <player>/1 to " .. RUN_OUT .. " wins [the game]",
    "whoever " .. RUN_OUT .. " first wins [the game]",
  },
  on = "settle", waives = "empty-hand",
  after = "for _, player in ipairs(g.seats) do\n  if player.hand.empty then g:end_game { winners = player } end\nend",
}
phrase "end-on-empty-pond" { script = ending("g.draw.empty"), text = MOST_WINS, says = {
  "the game ends when the draw pile is empty", ENDS .. " <when> " .. POND .. " <be>_empty/runs_out/<be>_gone/runs_dry",
  "<when> " .. POND .. " <be>_empty/runs_out/<be>_gone " .. ENDS,
} }
phrase "first-to-books" { script = ending("most >= {number}"), text = "It goes by the score, which is 1 for a book unless a rule says otherwise.", says = {
  "the first to {number} books wins", "[the] first [<player>/1] to/with [get/make/collect/reach] {number} books/sets/points [wins [the game]]",
  "[we] play to {number} books/sets/points", "{number} books/sets wins [the game]",
  ENDS .. " at/after/when_someone_has/when_someone_gets {number} books/sets",
} }

--- Books.

phrase "make-book" { is = "event", on = "book", says = {
  "make a book", MAKE .. " a/any/each/every " .. BOOK, MAKE .. " 4 of a kind", "a " .. BOOK .. " <be>/gets made/completed/laid [down]",
  "[a/each/every] book",
} }
phrase "book-of" { is = "event", on = "book", when = "move.rank == {rank}", says = {
  "make the {rank} book", "[" .. MAKE .. "] a/the " .. BOOK .. " of {rank}", MAKE .. " all [4] [the] {rank}", MAKE .. " the {rank} book",
} }
local LAID = { first = "g.books.empty", last = "g.books.count + 2 * g.book_size > #g.deck" }
for which, when in pairs(LAID) do
  phrase(which .. "-book") { is = "event", on = "book", when = when, says = {
    "make the " .. which .. " book", MAKE .. " the " .. which .. " " .. BOOK,
  } }
  local function worth(name, points, says)
    phrase(which .. name) { on = "book", when = when, after = "g:score(seat, " .. points .. ")", says = says }
  end
  worth("-book-worth", "{points} - g.books.top.book_points", {
    "the " .. which .. " book is worth {points} points", "[the] " .. which .. " book <be>_worth/counts/counts_as/scores {points} [points]",
  })
  worth("-book-double", "g.books.top.book_points", {
    "the " .. which .. " book is worth double", "[the] " .. which .. " book <be>_worth/counts/scores double/twice",
  })
end
phrase "fewest-books-win" {
  says = { "the fewest books wins", "[the] [<player> with the] fewest/least books wins [instead]", "whoever has the fewest/least books wins" },
  script = [[
    rule "{rule}" {
      text = {says},
      on = "settle", waives = "most-books?",
      after = function(g)
        local fewest, winners, holder = g.turn.score, {}, {}
        if not g.draw.empty then return end
        for _, seat in ipairs(g.seats) do
          fewest = math.min(fewest, seat.score)
          for _, card in ipairs(seat.hand.cards) do
            if (holder[card.rank] or seat) ~= seat then return end -- a rank can still be won
            holder[card.rank] = seat
          end
        end
        for _, seat in ipairs(g.seats) do
          if seat.score == fewest then winners[#winners + 1] = seat end
        end
        g:end_game { winners = winners }
      end,
    }]],
}
phrase "book-wins" { means = "when you make the {rank} book, you win the game", says = {
  "the {rank} book wins", "whoever/the_first_<player>_to " .. MAKE .. " a/the book of {rank} wins", "a/the book of {rank} wins",
} }
phrase "books-so-far" { is = "state", when = "seat.score {amount}", says = { "have {amount} books" } }
phrase "leading" { says = "have [the] most books" }
phrase "trailing" { says = "have [the] fewest/least books" }

local OF_FOUR = "[instead_of/not/rather_than 4/books/fours/sets_of_4/4_of_a_kind/books_of_4]"
phrase "book-size" { means = "set book_size {number}", says = {
  "a book is {number} cards", "[a] " .. BOOK .. " <be>/needs/takes/only_needs [only/just] {number} cards [of a kind/rank] " .. OF_FOUR,
  "[a] " .. BOOK .. " <be>/needs [only/just] {number} of a kind " .. OF_FOUR,
  "{number} of_a_kind/cards/matching_cards makes/<be>/counts_as/<be>_enough_for a " .. BOOK .. " " .. OF_FOUR,
  YOU .. " [only] need [only] {number} [cards/of_a_kind] for/to_make a " .. BOOK,
  "[play with] books/sets of {number} <singular> [cards] [count] " .. OF_FOUR,
} }
for size, words in pairs { [2] = "pairs", [3] = "triples/triplets/trios" } do
  phrase("books-of-" .. size) { means = "set book_size " .. size, says = {
    words .. " count as books", "[a] " .. words .. " count_as/<be>/make/<be>_enough_for [a] " .. BOOK .. " " .. OF_FOUR,
    "[a] " .. BOOK .. " <be> [just/only] [a] " .. words .. " " .. OF_FOUR,
    YOU .. " collect/match/make/lay_down/play_with/play_for/play/go_for " .. words .. " " .. OF_FOUR,
    words .. " instead of books/fours/4_of_a_kind/sets_of_4", words .. " count/only",
  } }
end
phrase "books-of-2" { example = "pairs count as books" }

local WORTH = "<be>_worth/count/count_for/count_as/score/<be>/gives_you/gets_you"
local function book_worth(name, cards, value, says, text)
  phrase(name) { says = says, text = text, script = ([[
    rule "{rule}" {
      text = {says},
      cards = function(card) return %s end,
      become = { book_points = %s },
    }]]):format(cards, value) }
end
local function of_named(rest)
  return "[a/the/each] " .. BOOK .. " of {named} " .. WORTH .. rest, "{named} " .. BOOK .. " " .. WORTH .. rest, "{named} <be>_worth/count/count_for/count_as/score" .. rest
end
local DOUBLE = "function(card) return 2 * card.book_points end"
book_worth("book-worth", "{named}", "{points}", { "{named} makes a book worth {points} points", of_named(" {points} [points/books] [each]") })
book_worth("book-double", "{named}", DOUBLE, { "{named} makes a book worth double", of_named(" double/twice [points]") })
book_worth("book-worthless", "{named}", "0", {
  "{named} makes a book worth nothing", "[a/the] " .. BOOK .. " of {named} do not count/score", of_named(" nothing/no_points"),
})
book_worth("books-worth", "card.rank", "{points}", {
  "every book is worth {points} points", "[a/each/every/all] " .. BOOK .. " " .. WORTH .. " {points} points [each]",
  "[a/each/every/all] " .. BOOK .. " <be>_worth/scores {points} [each]", "{points} points per/a/for_each " .. BOOK,
})
book_worth("books-by-rank", "card.rank", "function(card) return card.value end", {
  "a book is worth its face value", "[a/each/every] " .. BOOK .. " " .. WORTH .. " [your/the] face_value/rank/number/value",
}, "A jack is 11, a queen 12, a king 13 and an ace 14.")
