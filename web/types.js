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
 * @typedef {{ move: string, score: Score, search: { depth: number, nodes: number } }} Progress
 * @typedef {Played & Progress & { alternatives?: { move: string, score: Score }[] }} BestMove
 * @typedef {{ player: number | null, kind: string }} Piece
 * @typedef {{ id: string, name: string, options: Option[], legend: Record<string, Piece> }} GameInfo
 *
 * @typedef {object} Option
 * @property {string} name
 * @property {string} description
 * @property {string} type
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
 *
 * @typedef {object} State
 * @property {string} game
 * @property {Rules} rules
 * @property {string} position
 * @property {string[][]} board
 * @property {number | null} to_move
 * @property {{ winner: number | null, reason: string, cells: string[] } | null} outcome
 * @property {Move[]} legal_moves
 * @property {Details} details
 * @property {object} resume
 *
 * @typedef {object} Judged
 * @property {number} ply
 * @property {number} player
 * @property {string} move
 * @property {Score} score
 * @property {{ move: string, score: Score }} best
 * @property {string} verdict
 *
 * @typedef {{ player: number, accuracy: number | null, inaccuracies: number, mistakes: number, blunders: number }} Tally
 * @typedef {{ moves: Judged[], players: Tally[], state: State }} ReviewReply
 */

/**
 * A game as the address holds it.
 *
 * @typedef {"human" | number} Seat A person, or the engine's level.
 *
 * @typedef {object} Setup
 * @property {string} game
 * @property {Rules} rules Only the options that were chosen, so that the others follow their defaults.
 * @property {string} [position] Where `moves` start, if not at the usual start.
 * @property {string[]} moves
 * @property {number} ply How many of `moves` the board shows.
 * @property {Seat[]} seats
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
 * @property {(scene: Scene, play: (move: string) => void) => Picker} picker
 * @property {(played: Played, scene: Scene) => Effect[]} [effects] What to animate, if not the move's own effects.
 * @property {(target: string, selected: string, scene: Scene) => SVGElement} [target] Marks a target, if not by a dot.
 * @property {(state: State, player: number) => string} [seatNote]
 *
 * @typedef {object} Picker Turns picked cells into a move. It lives for one position.
 * @property {(cell: string) => void} pick
 * @property {() => Selection} selection
 * @property {() => void} [cancel]
 * @property {() => HTMLElement[]} [tray] Buttons to go under the board.
 *
 * @typedef {object} Selection
 * @property {string[]} targets The cells that lead on to a legal move.
 * @property {{ cell: string, count: number }} [held] The pieces in the hand, and the cell under them.
 * @property {Map<string, string>} [preview] Cells that a half-made move has changed.
 */

export {};
