// The shapes that the modules share. Only the type checker reads this file.

/**
 * The parts of the API that the page uses; openapi.yaml has the whole.
 *
 * @typedef {Record<string, string | number | boolean>} Rules
 * @typedef {{ move: string, cells: string[], piece?: string, drops?: number[], fatal?: boolean }} Move
 * @typedef {{ piece: string, from: string | null, to: string | null }} Effect
 * @typedef {Move & { effects: Effect[], state: State }} Played
 * @typedef {(Played & { valid: true }) | { valid: false, reason: { message: string }, state: State }} Validation
 * @typedef {{ expected: number, proven: "win" | "loss" | "draw" | null, plies: number | null }} Score
 * @typedef {{ message: string, cells: string[] }} Explanation
 * @typedef {{ move: string, score: Score, line: string[], explanation?: Explanation | null }} Line
 * @typedef {Line & { search: { depth: number, nodes: number }, alternatives?: Line[] }} Progress
 * @typedef {Played & Progress & { advice?: { resign: boolean }, hints?: Explanation[] }} BestMove
 * @typedef {{ game: string, rules: Rules, position?: string, moves: string[] }} Resume
 * @typedef {{ player: number, plies: number, move: string, cells: string[], defences: string[] }} Threat
 * @typedef {{ winner: number | null, reason: string }} Result
 * @typedef {{ player: number | null, kind: string }} Piece
 * @typedef {{ title: string, text: string, rules: Rules, position: string, moves: string[], cells: string[] }} RulesSection
 *
 * @typedef {object} GameInfo
 * @property {string} id
 * @property {string} name
 * @property {RulesSection[]} how_to_play
 * @property {Option[]} options
 * @property {{ level: number, rating: number }[]} levels
 * @property {string[]} exports
 * @property {Record<string, Piece>} legend
 *
 * @typedef {object} Proof
 * @property {"win" | "none" | "unknown"} result
 * @property {number | null} plies
 * @property {string[]} line
 * @property {{ move: string }[]} moves
 * @property {boolean} has_all_moves
 * @property {{ depth: number }} search
 *
 * @typedef {object} Option
 * @property {string} name
 * @property {string} title
 * @property {string} help
 * @property {string} type
 * @property {Rules[string] | null} default
 * @property {number} [minimum]
 * @property {number} [maximum]
 * @property {number} [step]
 * @property {string[]} [values]
 * @property {{ value: string, title: string, help: string }[]} [choices]
 *
 * @typedef {object} Details
 * @property {string[]} [water]
 * @property {string[][]} [traps]
 * @property {string[]} [dens]
 * @property {{ stones: number, capstones: number }[]} [reserves]
 * @property {number[]} [flats]
 * @property {number[]} [tak]
 * @property {Record<string, string>} [forbidden]
 * @property {string} [phase]
 * @property {string[]} [colours]
 * @property {number[]} [lines]
 *
 * @typedef {object} State
 * @property {string} game
 * @property {Rules} rules
 * @property {string} position
 * @property {string[][]} board
 * @property {number | null} to_move
 * @property {(Result & { cells: string[] }) | null} outcome
 * @property {Move[]} legal_moves
 * @property {Details} details
 * @property {Resume} resume
 *
 * @typedef {object} History
 * @property {{ position: string }} start
 * @property {string[]} moves
 * @property {number[]} movers
 * @property {string[]} players
 * @property {Record<string, string>} tags
 * @property {Result | null} result
 * @property {string[]} assumed_rules
 * @property {{ parent: number, ply: number, moves: string[] }[]} variations
 * @property {(Note & { variation?: number, ply: number })[]} notes
 * @property {Assessment[]} review
 * @property {{ move: string }[]} illegal_moves
 *
 * @typedef {{ mark?: string, comments?: string[], name?: string }} Note Its clocks and other fields are passed on unread.
 *
 * @typedef {object} Assessment
 * @property {number} ply
 * @property {string} verdict
 * @property {number} expected
 * @property {string[]} [best_line]
 * @property {number} [best_expected]
 * @property {string} [explanation]
 *
 * @typedef {Line & { ply: number, player: number, best: Line, verdict: string }} Judged
 * @typedef {Record<"accuracy" | "rating", number | null> & Record<"player" | "inaccuracies" | "mistakes" | "blunders", number>} Tally
 * @typedef {{ moves: Judged[], players: Tally[], key_moments?: number[] }} ReviewReply
 */

/**
 * The page's own data.
 *
 * @typedef {"human" | "adaptive" | number} Seat A person, the engine at the user's strength, or the engine's level.
 * @typedef {"play" | "puzzles" | "study" | "learn"} ViewName
 * @typedef {"bar" | "lines" | "heat" | "threats"} Switch
 * @typedef {Progress & { player: number, done?: { alternatives: number, time_ms: number } }} Evaluation
 * @typedef {{ title: string, body: () => unknown }} Dialog
 *
 * @typedef {object} Link A study. Its positions are numbered: 0 is the start, then each move in the order written.
 * @property {string} game
 * @property {Rules} rules Only the options that were chosen, so that the others follow their defaults.
 * @property {string} [position] Where `moves` start, if not at the usual start.
 * @property {Seat[]} seats
 * @property {string[]} moves The game. Every other move is in `lines`.
 * @property {{ from: number, moves: string[] }[]} lines
 * @property {number} at The position on the screen.
 * @property {string[]} names
 * @property {Record<string, string>} tags
 * @property {(Result & { at: number })[]} results
 * @property {(Note & { at: number })[]} notes
 * @property {ViewName} view
 * @property {boolean} [isTurned]
 * @property {Switch[]} [shows]
 * @property {string} [puzzle]
 * @property {number[]} [movers] Who moved to each position, if the moves were checked. The address leaves out this and all below.
 * @property {ReviewReply[]} [reviews]
 * @property {number} [rating]
 * @property {boolean} [isCounted]
 * @property {string[]} [dropped] A file's moves that could not be played.
 */

/**
 * How a game is drawn and handled.
 *
 * @typedef {{ state: State, legend: Record<string, Piece>, grid: import("./board/grid.js").Grid, isExample?: boolean }} Scene
 *
 * @typedef {object} View
 * @property {string[]} sides Each player's colour or sign, as its message is named.
 * @property {boolean} [hasHomeSides] Whether a player's pieces start on their own side of the board.
 * @property {boolean} [steered] Played by directions, at speed, and not by picking cells.
 * @property {(scene: Scene) => SVGElement[]} ground
 * @property {(text: string, scene: Scene) => SVGElement[]} pieces A cell's pieces from the bottom, around (0, 0).
 * @property {(scene: Scene, hand: Hand) => Picker} picker
 * @property {(played: Played, scene: Scene) => Effect[]} [effects] What to animate, if not the move's own effects.
 * @property {(target: string, selected: string, scene: Scene) => SVGElement} [target] Marks a target, if not by a dot.
 * @property {(played: Played, scene: Scene) => SVGElement[]} [aftermath] What to show of a move that the board does not.
 * @property {(study: import("./study/study.js").Study) => string} [guide] What a player has to be told at this point.
 * @property {(state: State) => number | null} [nextColour] That of the piece to place, if it may not be the mover's.
 * @property {(state: State, player: number) => string} [seatNote]
 * @property {(state: State) => string} [tally] The count that decided the game, if one did.
 * @property {(node: import("./study/tree.js").TreeNode, start: State) => number | null} [number] If not its round from 1.
 * @property {boolean} [numbersEachMove] And not each round.
 * @property {(text: string, piece: string) => string} [edit] Adds a piece to a cell, if it does not replace what is there.
 * @property {(piece: string) => boolean} [isSingle] Whether setting a piece down takes it from where it was.
 *
 * @typedef {{ piece?: string }} Hand What the user has chosen to place next. It outlives the engine's move.
 *
 * @typedef {object} Choice A button under the board.
 * @property {string} label
 * @property {() => string | undefined} [choose] Returns a move, if this completes one. Without it the label is plain text.
 * @property {string} [name] For a screen reader, where the label is a sign.
 * @property {boolean} [isPressed]
 * @property {boolean} [isDisabled]
 * @property {string} [kind] Its class.
 *
 * @typedef {object} Picker Turns picked cells into a move. It lives for one position.
 * @property {(cell: string, isRough?: boolean) => string | undefined} pick Returns a move, once there is one. A rough pick may have missed its cell.
 * @property {() => Selection} selection
 * @property {() => void} [cancel]
 * @property {(canMove: boolean) => Choice[]} [tray]
 *
 * @typedef {object} Selection
 * @property {string[]} targets The cells that lead on to a legal move.
 * @property {{ cell: string, count: number }} [held] The pieces in the hand, and the cell under them.
 * @property {string} [aimed] The cell of a move that waits to be confirmed.
 * @property {Map<string, string>} [preview] Cells that a half-made move has changed.
 */

export {};
