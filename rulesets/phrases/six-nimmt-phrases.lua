library { text = "Words for 6 nimmt!: rows and bull heads." }

use "no-drawing-phrases"

phrase "play" { uses_for_bans = "shipped:forced-choice" }

for _, name in ipairs { "miss", "skip-players", "go-again", "end-turn", "play-out-of-turn", "reverse" } do
  phrase(name) { is = "impossible", text = "There are no turns: everyone chooses a card at once." }
end

phrase "take-row" { is = "event", on = "row_taken", example = "whoever takes a row gets 2 points", says = { "take a row", "take/pick_up/collect a/any row" } }
phrase "row-length" { means = "set row_length {count}", example = "rows hold 4 cards", says = {
  "a row holds {count} cards", "[the] rows hold/take [only/up_to] {count} cards", "[a/the] rows <be> full at/with {count} [cards]",
} }
for length, place in ipairs { "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth" } do
  phrase(place .. "-takes") { means = "set row_length " .. length, says = {
    "the " .. place .. " card takes the row", "[whoever/the_<player>_who] [<play>] the " .. place .. " card [in/of a/the row] take/pick_up it/the_row/a_row",
    "you take/pick_up a/the row on/with/at the " .. place .. " card",
  } }
end
phrase "heads-worth" {
  example = "55 is worth 10 heads",
  says = { "{named} has {number} bull heads", "{named} <be>_worth/count/have {number} [bull] heads/bulls/bullheads" },
  script = [[rule "{rule}" { text = {says}, cards = function(card) return {named} end, become = { heads = {number} } }]],
}
phrase "needed-cards" { means = "add needed-cards-only", says = { "only the cards needed are used", "use/play_with only/just the cards [we] need/needed" } }
phrase "drafting" { means = "add open-draft", says = { "players draft their hands", "[we] draft [the/our] cards/hands", "open draft/drafting" } }
