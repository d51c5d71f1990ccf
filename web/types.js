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
 * @typedef {Played & Progress & { advice?: { resign: boolean } }} BestMove
 * @typedef {{ player: number, plies: number, move: string, cells: string[], defences: string[] }} Threat
 * @typedef {{ winner: number | null, reason: string }} Result
 * @typedef {{ player: number | null, kind: string }} Piece
 * @typedef {{ id: string, name: string, options: Option[], exports: string[], legend: Record<string, Piece> }} GameInfo
 *
 * @typedef {object} Option
 * @property {string} name
 * @property {string} description
 * @property {string} type
 * @property {Rules[string] | null} default
 * @property {number} [minimum]
 * @property {number} [maximum]
 * @property {number} [step]
 * @property {string[]} [values]
 *
 * @typedef {object} Details
 * @property {string[]} [water]
 * @property {string[][]} [traps]
 * @property {string[]} [dens]
 * @property {{ stones: number, capstones: number }[]} [reserves]
 * @property {number[]} [flats]
 * @property {number[]} [tak]
 * @property {Record<string, string>} [forbidden]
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
 * @property {{ moves: string[] }} resume
 *
 * @typedef {object} History
 * @property {{ position: string }} start
 * @property {string[]} moves
 * @property {number[]} movers
 * @property {string[]} players
 * @property {Record<string, string>} tags
 * @property {Result | null} result
 *
 * @typedef {Line & { ply: number, player: number, best: Line, verdict: string }} Judged
 * @typedef {{ player: number, accuracy: number | null, inaccuracies: number, mistakes: number, blunders: number }} Tally
 * @typedef {{ moves: Judged[], players: Tally[] }} ReviewReply
 */

/**
 * The page's own data.
 *
 * @typedef {"human" | number} Seat A person, or the engine's level.
 * @typedef {Progress & { player: number, done?: { alternatives: number, time_ms: number } }} Evaluation
 * @typedef {{ title: string, body: () => unknown }} Dialog
 *
 * @typedef {object} Link A study. Its positions are numbered: 0 is the start, then each move in the order written.
 * @property {string} game
 * @property {Rules} rules Only the options that were chosen, so that the others follow their defaults.
 * @property {string} [position] Where `moves` start, if not at the usual start.
 * @property {Seat[]} seats
 * @property {string[]} moves The main line.
 * @property {{ from: number, moves: string[] }[]} lines
 * @property {number} at The position on the screen.
 * @property {string[]} names
 * @property {Record<string, string>} tags
 * @property {(Result & { at: number })[]} results
 * @property {number} [live] Where the game is being played. The address leaves this out, and the reviews too.
 * @property {ReviewReply[]} [reviews]
 */

/**
 * How a game is drawn and handled.
 *
 * @typedef {{ state: State, legend: Record<string, Piece>, grid: import("./board/grid.js").Grid }} Scene
 *
 * @typedef {object} View
 * @property {string[]} names The players' names.
 * @property {string} help
 * @property {boolean} [steered] Played by directions, at speed, and not by picking cells.
 * @property {(scene: Scene) => SVGElement[]} ground
 * @property {(text: string, scene: Scene) => SVGElement[]} pieces A cell's pieces from the bottom, around (0, 0).
 * @property {(scene: Scene, hand: Hand) => Picker} picker
 * @property {(played: Played, scene: Scene) => Effect[]} [effects] What to animate, if not the move's own effects.
 * @property {(target: string, selected: string, scene: Scene) => SVGElement} [target] Marks a target, if not by a dot.
 * @property {(played: Played, scene: Scene) => SVGElement[]} [aftermath] What to show of a move that the board does not.
 * @property {(state: State, player: number) => string} [seatNote]
 * @property {(state: State) => string} [tally] The count that decided the game, if one did.
 * @property {(node: import("./study/tree.js").TreeNode, start: State) => number | null} [number] If not its round from 1.
 * @property {boolean} [numbersEachMove] And not each round.
 * @property {(text: string, piece: string) => string} [edit] Adds a piece to a cell, if it does not replace what is there.
 * @property {(piece: string) => boolean} [isSingle] Whether setting a piece down takes it from where it was.
 *
 * @typedef {{ piece?: string }} Hand What the user has chosen to place next. It outlives the position.
 *
 * @typedef {object} Choice A button under the board.
 * @property {string} label
 * @property {() => string | undefined} [choose] Returns a move, if this completes one. Without it the label is plain text.
 * @property {string} [name] For a screen reader, where the label is a sign.
 * @property {boolean} [isPressed]
 * @property {boolean} [isDisabled]
 *
 * @typedef {object} Picker Turns picked cells into a move. It lives for one position.
 * @property {(cell: string) => string | undefined} pick Returns a move, once there is one.
 * @property {() => Selection} selection
 * @property {() => void} [cancel]
 * @property {(canMove: boolean) => Choice[]} [tray]
 *
 * @typedef {object} Selection
 * @property {string[]} targets The cells that lead on to a legal move.
 * @property {{ cell: string, count: number }} [held] The pieces in the hand, and the cell under them.
 * @property {Map<string, string>} [preview] Cells that a half-made move has changed.
 */

export {};
