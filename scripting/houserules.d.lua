---@meta
-- What a houserules script can use, for editors that run the Lua language server (LuaLS).
-- It is never loaded as a rule file. For the full reference, type: houserules manual lua

---The table. Its piles, settings and variables are fields too: `g.draw`, `g.hand_size`.
---@class Game
---@field turn Seat The seat on turn. Assign it to choose who starts; that begins no new turn.
---@field turns integer How many turns have started in this game.
---@field round integer The round, from 1.
---@field direction 1|-1 1 until play is reversed.
---@field seats Seat[] Every seat, in order.
---@field seats_in Seat[] The seats that are not out.
---@field phase string? The name of the phase. Assign it to start another.
---@field deck Card[] Every card, wherever it is.
---@field game string The name of the game in play; for a variant, of the game that it is built on.
---@field low_wins boolean Whether fewer points are better.
---@field creator_name string? The creator's name, if there is one.
---@field host string? An older name for `creator_name`.
---@field host_is_bot boolean Whether the creator is a bot.
---@field last table<string, Move?> The last move of each action in this round: `g.last.play`.
---@field [string] any
local Game = {}

---The piles in a group, or the piles with a name (one for each seat, if each has its own).
---@param name string
---@return Pile[]
function Game:piles(name) end

---The first unused pile of those that come and go. It is there once it holds a card.
---@param name string A pile with `slots = "as needed"`.
---@param seat? Seat Whose it is, if each seat has its own.
---@return Pile
function Game:new_pile(name, seat) end

---Every group of these cards that agree on the field `same`, and rise by ones in the field `sequence`.
---@param cards Pile|Card[]
---@param options { same?: string, sequence?: string, wild?: string, min?: integer, max?: integer }
---@return Card[][]
function Game:groups(cards, options) end

---The values that some cards have for a field, from the highest value down, and how many cards have each.
---@param cards Pile|(Pile|Card)[]
---@param field string
---@param filter? table<string, Value|Value[]>
---@return Value[] values
---@return integer[] counts
function Game:tally(cards, field, filter) end

---The best ways to cover the cards with sets that share no card: those that leave the least total of a field.
---@param cards Pile|Card[]
---@param sets Card[][]
---@param field string
---@return { left: integer, ways: Card[][][] }
function Game:cover(cards, sets, field) end

---Whether a file, action, pile, setting, variable or card field has this name.
---@param name string
---@return boolean
function Game:has(name) end

---The seat that has just this name, or nil.
---@param name string
---@return Seat?
function Game:seat_named(name) end

---A number from 1 to n, or one item of a list. Only for effects, afters and bots.
---@generic T
---@param from T[]
---@return T
---@overload fun(self: Game, n: integer): integer
function Game:random(from) end

---Asks a seat a question, and gives the answer.
---@param seat Seat
---@param prompt string
---@param type ArgumentType
---@param options? { private: boolean } An answer that names cards is private unless this says otherwise.
---@return any
function Game:ask(seat, prompt, type, options) end

---@class AskAllOptions
---@field ["private"]? boolean Never tell the others the answers. Answers that name cards are private unless this says otherwise.
---@field decided? fun(answers: table<Seat, any>, order: Seat[]): any Ends the asking once it is true of the answers so far. It may only read.

---Asks several seats at once. They answer in any order, and nobody hears an answer until the asking is over.
---@param seats Seat[] In the order that one keyboard asks them. A seat with no possible answer is not asked.
---@param prompt string|fun(seat: Seat): string
---@param type ArgumentType
---@param options? AskAllOptions
---@return table<Seat, any> answers Each seat's answer, or nil if it gave none.
---@return Seat[] order The seats that answered, from first to last.
function Game:ask_all(seats, prompt, type, options) end

---Puts a card, a list of cards or a whole pile on a pile, or under it.
---@param cards Card|Card[]|Pile
---@param to Pile
---@param where? "top"|"under"|"face up"|"face down"
---@param facing? "face up"|"face down"
function Game:move(cards, to, where, facing) end

---Turns cards face up for everyone, until they move.
---@param cards Card|Card[]|Pile
function Game:turn_up(cards) end

---Turns cards face down for everyone, until they move.
---@param cards Card|Card[]|Pile
function Game:turn_down(cards) end

---Lets one seat, or everyone, know some cards for as long as they can be followed.
---@param cards Card|Card[]|Pile
---@param seat? Seat
function Game:show(cards, seat) end

---Tells everyone, or one seat, which of some cards match and which do not.
---@param cards Card|Card[]|Pile
---@param filter table<string, Value|Value[]> One field, such as `{ color = "red" }`.
---@param seat? Seat
function Game:hint(cards, filter, seat) end

---Swaps the cards of two piles.
---@param one Pile
---@param other Pile
function Game:exchange(one, other) end

---Puts a pile in random order.
---@param pile Pile
function Game:shuffle(pile) end

---Deals n cards to each seat in play, or with no number the whole draw pile.
---@param n? integer
function Game:deal(n) end

---Lays the top n cards of the draw pile on a pile, one by one, or as many as there are.
---@param pile Pile
---@param n? integer 1 if it is left out.
---@param facing? "face up"|"face down"
function Game:deal_to(pile, n, facing) end

---Adds points to the total of a seat, and of its partners.
---@param seat Seat
---@param points integer
---@param options? { quiet: boolean } With `quiet`, nobody is told.
function Game:score(seat, points, options) end

---Says something to everyone, or to one seat.
---@param text string
---@param seat? Seat
function Game:tell(text, seat) end

---Tells everyone, or one viewer, which cards a seat holds now.
---@param seat Seat
---@param viewer? Seat
function Game:show_hand(seat, viewer) end

---Turns the direction of play around.
function Game:reverse() end

---Makes one more seat miss its turn when this turn ends.
function Game:skip() end

---Asks for the turn to end, and pass to the next seat or the one given.
---@param next? Seat
function Game:end_turn(next) end

---Asks for the round to be scored, and the next one dealt.
---@param winner? Seat
function Game:end_round(winner) end

---Asks for the game to end.
---@param result? { winners?: Seat|Seat[], score?: integer, text?: string }
function Game:end_game(result) end

---Asks for the round to be dealt again, unscored.
function Game:redeal() end

---Withdraws an ending that an earlier rule asked for.
---@param what "turn"|"round"|"game"|"skips"
function Game:cancel(what) end

---Runs the rules on an event that a script declared.
---@param event string
---@param seat? Seat
---@param ... any The event's fields, in order.
function Game:raise(event, seat, ...) end

---Asks for a change of rules, written as at the prompt. It is made when the move ends.
---@param line string
---@param options? { by?: Seat, secret?: boolean, optional?: boolean }
function Game:amend(line, options) end

---In a rule on "amend": turns the change down. Unlike a check, it keeps what the rules did, such as a vote.
---@param reason string
function Game:reject(reason) end

---A player. Piles and variables with `per = "seat"` are fields too: `seat.hand`.
---@class Seat
---@field name string
---@field number integer Its place at the table, from 1.
---@field score integer Its total. It may be assigned.
---@field next Seat The next seat that is not out, in the direction of play.
---@field previous Seat The nearest seat before it that is not out.
---@field team integer? The number of its team. It may be assigned.
---@field partner Seat? The first other seat of its team to its left.
---@field out false|"round"|"game" For how long it takes no part. It may be assigned.
---@field waited integer How often it has waited since the last move, in a phase for anyone.
---@field stock Pile The pile that it draws from, whatever the game calls it.
---@field [string] any
local Seat = {}

---The seat n places on, whatever the direction of play.
---@param n integer
---@return Seat
function Seat:plus(n) end

---Whether it knows a card, or may see the cards of a pile. A bot that reads any other pile faults.
---@param pile Pile|Card
---@return boolean
function Seat:sees(pile) end

---Draws up to n cards, or one, and gives how many it got.
---@param n? integer
---@return integer
function Seat:draw(n) end

---Whether it has a legal move: of any action, of this one, or of this one with a card that matches.
---@param action? string
---@param filter? Filter
---@return boolean
function Seat:can(action, filter) end

---Whether the move with these arguments would be legal.
---@param action string
---@param ... any The action's arguments.
---@return boolean
function Seat:may(action, ...) end

---Runs the effects and afters of a move, without its checks.
---@param action string
---@param ... any The action's arguments.
function Seat:make(action, ...) end

---A pile. Its `fields`, and variables with `per = "pile"`, are fields too.
---@class Pile
---@field name string
---@field count integer
---@field empty boolean
---@field cards_up integer How many of its cards lie face up.
---@field cards Card[] Bottom first.
---@field places Card[] The same, but a bot may read it of any pile, and gets stand-ins for hidden cards.
---@field slot integer? Its number, if it is a slot.
---@field row integer? The row that the slot lies in.
---@field column integer? The column that the slot lies in.
---@field top Card? Nil if it is empty.
---@field owner Seat? Nil if it is the table's.
---@field [string] any
local Pile = {}

---Whether it holds a card that matches.
---@param filter? Filter
---@return boolean
function Pile:has(filter) end

---How many of its cards match.
---@param filter? Filter
---@return integer
function Pile:how_many(filter) end

---The topmost card that matches.
---@param filter? Filter
---@return Card?
function Pile:find(filter) end

---All its cards that match, bottom first.
---@param filter? Filter
---@return Card[]
function Pile:all(filter) end

---The total of a field over its cards.
---@param field string
---@return integer
function Pile:sum(field) end

---The size of its largest group of cards that have the same value of a field: 3 for three of a kind.
---@param field string
---@return integer
function Pile:most_alike(field) end

---A card. What `cards` declared, and variables with `per = "card"`, are fields too: `card.value`.
---@class Card
---@field face string How it is shown and typed.
---@field pile Pile Where it is.
---@field owner Seat? Whose deck it is from, where each seat has one.
---@field place integer Its place in its pile, from 1 at the bottom.
---@field face_up boolean Whether it shows its face to everyone, unless another card covers it.
---@field [string] any
local Card = {}

---The value that hints have fixed for one of its fields, or nil.
---@param field string
---@return Value?
function Card:hinted(field) end

---For a bot: how likely a hidden card is to match, from 0 to 1.
---@param filter Filter
---@return number
function Card:chance(filter) end

---A move or an event. Its arguments are fields too, by their names.
---@class Move
---@field action string
---@field seat Seat Who makes it. In an event for the whole table, the seat on turn, or nil.
---@field card Card The usual name of an `a_card` argument.
---@field cards Card[] The usual name of a `some_cards` argument.
---@field pile Pile The usual name of an `a_pile` argument.
---@field target any The usual name of an `a_seat` argument. In "amend", what is changed.
---@field [string] any

---Which cards are meant: one card, fields such as `{ color = { "red", "blue" } }`, or a test.
---@alias Filter Card|table<string, any>|fun(card: Card): any

---@alias Value integer|string|boolean

---One way to type a card, or a list of ways: `{ "{color:1}d", "{color} +2" }`.
---@alias Spellings string|(string|false)[]

---@alias Event
---| "setup" # Once, before the first deal.
---| "round_start" # The deck is gathered and shuffled. Deal here.
---| "turn_start" # A turn has begun.
---| "turn_end" # A turn is about to pass.
---| "round_end" # A round is about to be scored. Fields: winner
---| "score" # Score the round here. Fields: winner
---| "standings" # The round is scored. End a match here. Fields: winner
---| "game_end" # The game is about to end.
---| "drawing" # A seat is about to draw one card.
---| "drawn" # A seat has drawn one card. Fields: card
---| "settle" # After every move and change of rules. Endings go here.
---| "refused" # A rule refused a person's move. Fields: verb
---| "amend" # Someone wants to change the rules. Fields: by, kind, target, text
---| "validate" # The settings are about to be used. A check refuses them.
---| "adopt" # This file joins a game under way.
---| "retire" # This file leaves a game under way.

---An action's name, an event, or "move" for every action but talk.
---@alias Trigger Event|"move"|string

---@class Keys.game
---@field title? string
---@field text? string One sentence, for lists and the opening screen.
---@field by? string Its author.
---@field family? string The heading that lists put it under, such as "Taking tricks".
---@field seats? integer|integer[] A number, or the fewest and the most. `{ 2, 4 }` if left out.
---@field usual_seats? integer How many sit down unless someone says otherwise.
---@field cooperative? boolean Everyone wins or loses together.
---@field own_deal? boolean It cannot take over the cards of another game, so a swap to it needs `--fresh`.
---@field low_wins? boolean Fewer points are better.
---@field teams? integer The seats are counted off into so many teams, which share scores and wins.
---@field sort_by? string The card field that orders a hand.

---Says that this file is a game.
---@param keys Keys.game
function game(keys) end

---@class Keys.variant: Keys.game
---@field extends string The game that it changes.

---Says that this file is another game with some differences.
---@param keys Keys.variant
function variant(keys) end

---@class Keys.houserule
---@field title? string
---@field text? string One sentence, for lists.
---@field fits? string|string[] The games that it is for, or files that those games use. Any, if left out.
---@field lasting? boolean It stays after a swap, even if it came with the old game.

---Says that this file is added to a game.
---@param keys Keys.houserule
function houserule(keys) end

---@class Keys.library
---@field text? string
---@field fits? string|string[] The games that `check` tries it in, or files that those games use.

---Says that this file is for others to `use`.
---@param keys Keys.library
function library(keys) end

---@class Keys.rule
---@field text? string What it says in the rulebook. `{name}` shows a setting.
---@field on? Trigger|Trigger[] What it is about. A name that ends in `?` need not exist.
---@field when? false|fun(g: Game, move: Move): any Whether it applies to this move.
---@field check? false|fun(g: Game, move: Move): string? Returns a reason to refuse, or nothing.
---@field waives? string|string[] While it applies, these rules do not.
---@field last_resort? boolean Its `effect` and `after` run only if a check that it waives would have refused the move.
---@field effect? false|fun(g: Game, move: Move) Carries the move out.
---@field after? false|fun(g: Game, move: Move) What follows, once all effects are done.
---@field conceals? boolean On "amend": makes the change secret.
---@field secret? boolean The players are not told of this rule.
---@field gives_way? boolean Its short name means a user's own declaration, if there is one. For shipped scripts.
---@field expires? false|"now"|{ turn: integer }|{ round: integer } The last turn or round in which it applies. "now", on "adopt": it runs once, and is gone.
---@field cards? table<string, Value|Value[]>|fun(card: table<string, any>): any The cards that `become` changes. Without it, all of them.
---@field become? table<string, Value|fun(card: table<string, any>): Value?> New values for their fields. Such a rule has no `on`.

---Declares a rule, which either checks or acts.
---@param name string
---@return fun(keys: Keys.rule)
function rule(name) end

---@class Keys.phase
---@field text? string What it says in the rulebook.
---@field allows? string|string[] The actions that may be made. Those of other phases are refused.
---@field who? "turn"|"everyone"|"anyone" Who moves: the seat on turn, all in any order, or whoever wants to.

---Declares a part of a round. Each round starts in the first.
---@param name string
---@return fun(keys: Keys.phase)
function phase(name) end

---@class Keys.setting
---@field text? string
---@field default? Value|fun(seats: integer): Value
---@field min? integer
---@field max? integer
---@field choices? string[] The words that it may be.
---@field gives_way? boolean Its short name means a user's own declaration, if there is one. For shipped scripts.

---Declares a value that the table can change with `set`, and rules read as `g.NAME`.
---@param name string
---@return fun(keys: Keys.setting)
function setting(name) end

---@class Keys.var
---@field text? string
---@field default? Value
---@field per? "table"|"seat"|"team"|"pile"|"card"|"pile and seat"
---@field reset? "never"|"round"|"turn"
---@field gives_way? boolean Its short name means a user's own declaration, if there is one. For shipped scripts.
---@field seen? "none"|"owner"|"all"
---@field label? string|false Its name on the table, or false to keep it off.

---Declares something that rules remember.
---@param name string
---@return fun(keys: Keys.var)
function var(name) end

---@class Keys.pile
---@field text? string
---@field per? "table"|"seat"
---@field seen? "none"|"owner"|"top"|"all"|"others"
---@field role? "none"|"stock"|"hand"
---@field group? string A name for several piles, for `from` and `g:piles`.
---@field label? string Shown beside its name.
---@field empty? string Shown while it has no cards. With "", it is not shown then.
---@field spread? boolean Show every card, not the top alone.
---@field fields? table<string, Value> Constants that rules can read.
---@field slots? integer|"as needed" Makes so many piles, NAME1 and on, or piles that come and go. NAME is then the list of them.
---@field columns? integer How many slots lie side by side.

---Declares a pile.
---@param name string
---@return fun(keys: Keys.pile)
function pile(name) end

---@class Keys.action
---@field text? string
---@field takes? ArgumentType|ArgumentType[]
---@field tells? string|false How it is told, as in "{seat} plays {card}.", or false or "" to say nothing.
---@field talk? boolean It can be made at any time, and is never needed to go on.
---@field also? string|string[] Other words that people may say for it, such as "pick it up".
---@field verb? string The word to type, if not its name.

---Declares something that players can type.
---@param name string
---@return fun(keys: Keys.action)
function action(name) end

---@class Keys.event
---@field text? string
---@field fields? string|string[]

---Declares an event for `g:raise`.
---@param name string
---@return fun(keys: Keys.event)
function event(name) end

---@class Keys.status
---@field text? string
---@field show? fun(g: Game, seat: Seat?): string? The line for this viewer, who is nil for an onlooker. With nil, false or "" there is no line.

---Declares a line under the table.
---@param name string
---@return fun(keys: Keys.status)
function status(name) end

---@class Keys.figure
---@field text? string Its title in a report.
---@field value? fun(g: Game): number|boolean|nil Runs when a playtest's game is over. With nil, that game is left out.

---Declares something for `sim` to measure, compare and tune.
---@param name string
---@return fun(keys: Keys.figure)
function figure(name) end

---@class Keys.bot
---@field text? string
---@field choose? fun(g: Game, moves: Move[], me: Seat, question: string?): Move Returns one of the moves.
---@field talk? fun(g: Game, me: Seat, say: fun(action: string, ...: any)) Runs as each turn starts.
---@field knows_best? string|string[] For `greedy`: the actions that `search` makes whenever it would.

---Declares a player. It sees only what its seat does.
---@param name string
---@return fun(keys: Keys.bot)
function bot(name) end

---Its code is Lua in quotes, in which `{slot}` stands for what was said there.
---@class Keys.phrase
---@field is? "rule"|"act"|"permission"|"event"|"moment"|"effect"|"penalty"|"clause"|"state"|"condition"|"who"|"how"|"amount"|"cards"|"impossible"
---@field says? string|string[] Patterns such as "clear/burn the pile". The first is read back.
---@field example? string A sentence that uses it, for the help.
---@field text? string What the read-back adds, such as a default.
---@field on? string|string[] The actions or events that it is about.
---@field when? string A condition.
---@field seat? string The one seat that it stands for, or is about.
---@field setup? string Statements that `when` needs first.
---@field after? string What it does.
---@field for_next? string What it does instead, when the next player is its subject.
---@field uses_for_bans? string|string[] On the phrase "play": libraries that come with any ban on playing.
---@field uses_for_next? string|string[] The libraries that `for_next` needs.
---@field waives_for_next? string|string[] The rules that `for_next` replaces.
---@field waives? string|string[] The rules that it lifts.
---@field each? boolean An event's `when` is tried on every seat.
---@field never_declined? boolean Nobody is asked whether they want this effect.
---@field means? string A change such as "set target {number}", or another sentence.
---@field script? string Whole declarations.
---@field uses? string|string[] Libraries that its code needs.
---@field needs? string|string[] It is left out unless the rules have all of these names.
---@field lacks? string|string[] It is left out if the rules have any of these names.
---@field where? table<string, Value|Value[]> The fields of a group of cards.
---@field with? table<string, Value|Value[]> Constants for its code, and defaults for its slots.

---Declares some words for rules in plain words, and the Lua that they stand for.
---@param name string
---@return fun(keys: Keys.phrase)
function phrase(name) end

---Any other key is a field of the cards: a value, a list (a card for each), or a function of the other fields.
---@class Keys.cards
---@field face string|fun(card: table): string One word, such as "{color}-{number}".
---@field short? Spellings|fun(card: table): Spellings? Other ways to type it. `{color:1}` is a first letter.
---@field ink? string|fun(card: table): string? The color to print it in.
---@field copies? integer|fun(card: table): integer
---@field per? "table"|"seat" With "seat", each seat has these cards.
---@field home? string The pile that a deal puts them in, if not the draw pile.
---@field [string] any

---Adds cards to the deck.
---@param keys Keys.cards
function cards(keys) end

---A text may hold `{field}`, or be a function of the fields.
---@class Keys.cards_from
---@field short? Spellings|fun(card: table): Spellings? Other ways to type a card.
---@field ink? string|fun(card: table): string? The color to print it in.
---@field per? "table"|"seat" With "seat", each seat has these cards.
---@field home? string The pile that a deal puts them in, if not the draw pile.

---Adds a card for each row of a spreadsheet. Name gives its face, Copies says how many, and the other columns are its fields.
---@param file string A .csv, .tsv or .xlsx file in this script's folder. "cards.xlsx#Spells" names one worksheet.
---@param keys? Keys.cards_from
function cards_from(file, keys) end

---@alias LookSymbol "club"|"diamond"|"heart"|"spade"|"circle"|"square"|"triangle"|"star"|"moon"|"sun"|"drop"|"leaf"|"flame"|"bolt"|"crown"|"shield"|"sword"|"coin"|"flag"|"skip"|"reverse"|"cards"|"wild"|"up"|"down"|"scroll"
---@alias LookColor "red"|"green"|"yellow"|"blue"|"magenta"|"cyan"|"purple"|"orange"|"brown"|"gray"|"black"

---A text may hold `{field}`, or be a function of the fields.
---@class Keys.look
---@field pile? string|string[] The piles or groups that it is for. Without it, it is for the cards of this file.
---@field where? table Only for those with these fields. A list means any of its values.
---@field title? string|fun(card: table): (string|integer)? A card's large print, or the name that a pile is shown under.
---@field symbol? LookSymbol|string|fun(card: table): string?
---@field color? LookColor|string|fun(card: table): string? For a card, its `ink` if left out.
---@field style? "plain"|"solid"|"pips"|"stack"|"spread"|fun(card: table): string? The last two are for piles.
---@field caption? string|fun(card: table): string? A card's small print.
---@field print? "art"|"plain" With "plain", `houserules print` gives the cards no art, as is right for a publisher's deck.
---@field corner? string|fun(card: table): string? What `houserules print` puts large in the top corner, such as "{power}".
---@field place? "middle"|"side" Where a pile lies.
---@field tap? string The action that a tap on the pile makes, when that move needs nothing more.

---Says how some cards or piles are drawn in a browser. It changes no rule.
---@param keys Keys.look
function look(keys) end

---Changes some keys of a rule, phase, pile, action, setting, variable, status, bot or figure.
---@param name string
---@return fun(keys: Keys.rule|Keys.phase|Keys.pile|Keys.action|Keys.setting|Keys.var|Keys.status|Keys.bot|Keys.figure)
function replace(name) end

---Takes a declaration away.
---@param name string
function remove(name) end

---Starts with a rule switched off.
---@param name string
function off(name) end

---Starts with a rule switched back on.
---@param name string
function on(name) end

---Changes the defaults of settings.
---@param settings table<string, Value|fun(seats: integer): Value>
function set(settings) end

---Runs another file, once, and gives what it returns.
---@param name string
---@return any
function use(name) end

---Holds the text of another file, for `use` to find.
---@param name string
---@return fun(text: string)
function file(name) end

---Adds items to a list that any file can read with `offered`.
---@param topic string
---@return fun(items: any[])
function offer(topic) end

---All that has been offered on a topic.
---@param topic string
---@return any[]
function offered(topic) end

---The whole numbers from one to another.
---@param from integer
---@param to integer
---@return integer[]
function range(from, to) end

---Tells the table, in an effect or an after. It is silent in other functions.
---@param ... any
function print(...) end

---The type of an action's argument, or of an answer.
---@class ArgumentType

---Where cards come from: piles or groups by name, or piles or cards that depend on the table.
---@alias CardSource string|string[]|Pile|Pile[]|Card[]|fun(g: Game, move: Move): (Pile|Pile[]|Card|Card[])?

---@class Keys.a_card
---@field name? string "card" if left out.
---@field text? string The argument in a player's words.
---@field open? boolean Everyone is told the face, even if it goes to a hidden pile.
---@field from? CardSource The hand, if left out.
---@field where? table<string, any> Only cards with these fields.
---@field face_up? boolean Only cards whose faces everyone can see.

---One card.
---@param keys? Keys.a_card
---@return ArgumentType
function a_card(keys) end

---@class Keys.some_cards
---@field name? string "cards" if left out.
---@field text? string The argument in a player's words.
---@field open? boolean Everyone is told the face, even if it goes to a hidden pile.
---@field from? CardSource The hand, if left out.
---@field where? table<string, any> Only cards with these fields.
---@field min? integer
---@field max? integer
---@field same? string A field that they must agree on.
---@field sets? Card[][]|fun(g: Game, move: Move): Card[][]? Every set that may be named.

---Several cards.
---@param keys? Keys.some_cards
---@return ArgumentType
function some_cards(keys) end

---@class Keys.a_pile
---@field name? string "pile" if left out.
---@field text? string The argument in a player's words.
---@field from? string|string[]|Pile[]|fun(g: Game, move: Move): (Pile|Pile[])? Any but the draw pile and the hands, if left out.
---@field own? boolean Not another seat's.

---One pile.
---@param keys? Keys.a_pile
---@return ArgumentType
function a_pile(keys) end

---@class Keys.a_seat
---@field name? string "target" if left out.
---@field text? string The argument in a player's words.
---@field others? boolean Not one's own.
---@field from? Seat[]|fun(g: Game, move: Move): (Seat|Seat[])? Every seat in play, if left out.

---One seat.
---@param keys? Keys.a_seat
---@return ArgumentType
function a_seat(keys) end

---@class Keys.a_number
---@field name? string "number" if left out.
---@field text? string The argument in a player's words.
---@field min? integer|fun(g: Game, move: Move): integer 1 if left out.
---@field max integer|fun(g: Game, move: Move): integer
---@field empty? string What a player is told while `min` is above `max`.

---A whole number.
---@param keys Keys.a_number
---@return ArgumentType
function a_number(keys) end

---@class Keys.a_word
---@field name? string "word" if left out.
---@field text? string The argument in a player's words.
---@field from string[]|fun(g: Game, move: Move): string[]?

---One word of a list.
---@param keys Keys.a_word
---@return ArgumentType
function a_word(keys) end

---@class Keys.some_text
---@field name? string "text" if left out.

---The rest of the line. It comes last, in an action with `talk = true`.
---@param keys? Keys.some_text
---@return ArgumentType
function some_text(keys) end

---@class Keys.a_rule
---@field name? string "rule" if left out.
---@field from? string[] The lines that bots pick from.

---A line that changes the rules. Only for `g:ask` and `g:ask_all`.
---@param keys? Keys.a_rule
---@return ArgumentType
function a_rule(keys) end
