// The types of what a room and a screen send each other. repl/internal/wire/README.md
// says what each field holds. The room may leave out whatever is empty.

export const version = 1;

/**
 * @typedef {object} Snapshot
 * @property {string} seat
 * @property {number} round
 * @property {Seat[]} seats
 * @property {string} turn
 * @property {boolean} clockwise
 * @property {string} phase
 * @property {boolean} all_at_once
 * @property {number[][]} totals
 * @property {number[]} opening
 * @property {Pile[]} piles
 * @property {Fact[]} facts
 * @property {string[]} statuses
 * @property {string[]} waiting
 * @property {Move[]} moves
 * @property {NumberRange[]} ranges
 * @property {Question | null} question
 * @property {boolean} stuck
 * @property {Result | null} result
 * @property {Rulebook} rules
 * @property {Person[]} people
 * @property {{prompt: string, waiting: string[]} | null} request
 * @property {Plan | null} plan
 */

/** @typedef {{name: string, bot?: boolean, score: number, team?: number, out?: "round" | "game"}} Seat */
/** @typedef {{name: string, host?: boolean, creator?: boolean, away?: boolean}} Person */
/** @typedef {{label: string, value: string, seat?: string}} Fact */
/** @typedef {{line: string, action: string, args?: string[], hidden?: {name: string, pile: string, place: number}[]}} Move */
/** @typedef {{action: string, arg: number, min: number, max: number}} NumberRange */
/** @typedef {{face?: string, shown?: boolean, hints?: Hint[]}} Place */
/** @typedef {{field: string, text: string, sure?: boolean}} Hint */
/** @typedef {{prompt: string, takes: Param, private?: boolean}} Question */
/** @typedef {{winners: string[] | null, score?: number, text: string, secrets?: string[]}} Result */

/**
 * @typedef {object} Pile
 * @property {string} name
 * @property {string} [owner]
 * @property {number} count
 * @property {string[]} [cards]
 * @property {boolean} [visible]
 * @property {Place[]} [places]
 * @property {Fact[]} [facts]
 * @property {string} [layout]
 * @property {number} [slot]
 * @property {number} [columns]
 * @property {boolean} [passing]
 * @property {"none" | "owner" | "top" | "all" | "others"} [seen]
 * @property {"stock" | "hand"} [role]
 * @property {string} [label]
 * @property {string} [empty]
 * @property {boolean} [quiet]
 * @property {boolean} [spread]
 * @property {boolean} [aside]
 */

/**
 * @typedef {object} Rulebook
 * @property {{name: string, title: string, text?: string, by?: string, players?: string}} game
 * @property {string} [creator]
 * @property {boolean} [bot_creator]
 * @property {RuleFile[]} files
 * @property {Action[]} actions
 * @property {Setting[]} settings
 * @property {Rule[]} rules
 * @property {Card[]} deck
 * @property {Record<string, Look>} [pile_looks]
 * @property {string[]} [removed]
 * @property {string[]} [asleep]
 * @property {string[]} [droppable]
 * @property {string[]} [own_secrets]
 * @property {boolean} [scored]
 * @property {boolean} [owner_only]
 * @property {boolean} [may_hold_secrets]
 */

/** @typedef {{name: string, house?: boolean, typed?: boolean, about?: string, uses?: string[]}} RuleFile */
/** @typedef {{name: string, verb: string, usage: string, text?: string, talk?: boolean, params?: Param[]}} Action */
/** @typedef {{file: string, name: string, text?: string, value: string, differs?: string} & SettingType} Setting */
/** @typedef {{type: "number" | "word" | "boolean" | "text", min?: number, max?: number, choices?: string[]}} SettingType */
/** @typedef {{file: string, name: string, text?: string, off?: boolean, judges?: boolean, differs?: string, left?: string}} Rule */
/** @typedef {{face: string, name?: string, text?: string, ink?: string, look?: Look, fields?: Record<string, string>}} Card */
/** @typedef {{title?: string, symbol?: string, color?: string, style?: string, caption?: string, place?: string, tap?: string}} Look */

/**
 * @typedef {object} Param
 * @property {string} name
 * @property {"card" | "cards" | "pile" | "seat" | "number" | "word" | "text" | "rule"} type
 * @property {string} text
 * @property {number} [min]
 * @property {number} [max]
 * @property {string[]} [words]
 */

/**
 * @typedef {object} TableEvent
 * @property {string} kind
 * @property {string} [text]
 * @property {string} [seat]
 * @property {string[]} [cards]
 * @property {number} [count]
 * @property {string} [from]
 * @property {string} [to]
 * @property {string} [remedy]
 * @property {boolean} [private]
 */

/** @typedef {{name: string, text: string}} Script */

/**
 * @typedef {object} Request
 * @property {string} type
 * @property {string} [id]
 * @property {string} [line]
 * @property {string} [run]
 * @property {number} [view]
 * @property {Script} [file]
 * @property {number} [width]
 * @property {string} [at]
 * @property {boolean} [watch]
 * @property {boolean} [buttons]
 * @property {boolean} [rule]
 */

/** @typedef {{kind: "usage" | "refused" | "script", message: string, rule?: string, at?: string, offers?: string[]}} ReplyError */

/**
 * @typedef {object} Reply
 * @property {string} id
 * @property {ReplyError} [error]
 * @property {string[]} [lines]
 * @property {string[]} [completions]
 * @property {Script} [file]
 * @property {string} [invitation]
 * @property {string[]} [qr]
 * @property {string} [creator_link]
 * @property {Found} [found]
 * @property {NextWords} [next]
 * @property {Playtest} [playtest]
 * @property {string} [again]
 * @property {boolean} [page]
 * @property {boolean} [more]
 * @property {boolean} [secret]
 * @property {boolean} [quit]
 */

/**
 * @typedef {object} Found
 * @property {Choice[]} [games]
 * @property {Choice[]} [house_rules]
 * @property {Choice[]} [bot_kinds]
 * @property {Plan} [plan]
 * @property {Omit<Rulebook, "settings"> & {settings: Setting[] | null}} [rules]
 * @property {number} [min_seats]
 * @property {number} [max_seats]
 * @property {Declaration} [script]
 * @property {string[]} [how_to_play]
 * @property {Desk} [desk]
 * @property {string} [locked]
 */

/** @typedef {{game: string, with?: string[], set?: string[], creator?: string, bots?: number, bot?: string, seats?: Seat[]}} Plan */
/** @typedef {{name: string, title?: string, text?: string, family?: string, players?: string}} Choice */
/** @typedef {{text: string, at: string, file?: Script}} Declaration */
/** @typedef {{secrets: Secret[] | null, catches: Catch[] | null}} Desk */
/** @typedef {{round: number, turn: number, text: string}} Secret */
/** @typedef {{seat: string, rule: string, text?: string, count: number, tried?: string}} Catch */
/** @typedef {{words: string[] | null, number?: boolean, quote?: boolean, whole?: boolean, examples?: string[]}} NextWords */
/** @typedef {{deals: number, plain: string, verdict: string, notes?: string[], figures?: string[][]}} Playtest */

/** @typedef {Partial<Omit<Snapshot, "piles">> & {piles?: (Pile & {keep?: number})[], pile_names?: string[] | null}} Changes */

/**
 * @typedef {object} Update
 * @property {number} seq
 * @property {string} [run]
 * @property {string} [you]
 * @property {number} view
 * @property {number} heard
 * @property {TableEvent[]} [events]
 * @property {Changes} [table]
 * @property {Reply} [reply]
 * @property {{done: number, total: number}} [progress]
 * @property {string} [goodbye]
 */

/**
 * What a room tells a device that knocks.
 * @typedef {object} Greeting
 * @property {string} [you]
 * @property {string} [run]
 * @property {"invitation" | "host" | "own"} [link]
 * @property {string} [name]
 * @property {string} [game]
 * @property {string[]} [people]
 * @property {string[]} [seats]
 */

/** @typedef {{reason: string, message: string}} Denial */
