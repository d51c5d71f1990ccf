"""The types of requests and replies. This file is generated from openapi.yaml, by make openapi."""

from __future__ import annotations

from typing import Any, Literal, NotRequired, TypeAlias, TypedDict


class Advice(TypedDict):
    """
    What the player to move should do about ending the game.
    """

    resign: bool
    """
    The game is lost against good play, or under a `level` or `rating` against an opponent of that strength.
    """
    accept_draw: bool
    """
    Playing on promises no more than a draw.
    """


Algorithm: TypeAlias = Literal[
    'auto', 'alphabeta', 'beam', 'mcts', 'random', 'proof_number'
]
"""
How a move is chosen.
"""


class ChoiceInfo(TypedDict):
    """
    One value of an option, such as a variant.
    """

    value: str
    """
    As `rules` takes it.
    """
    title: str
    """
    Its name for a player, in the language asked for.
    """
    help: str
    """
    A sentence for a player, in that language.
    """


class Clock(TypedDict):
    """
    A player's time for the rest of the game.
    """

    remaining_ms: int
    """
    What is on it as the request is sent.
    """
    increment_ms: NotRequired[int | None]
    """
    What is added after each move. The default is 0.
    """


class Reserve(TypedDict):
    stones: int
    capstones: int


class Details(TypedDict):
    water: NotRequired[list[str]]
    """
    Jungle only. The cells of the two lakes.
    """
    traps: NotRequired[list[list[str]]]
    """
    Jungle only. The traps around each player's den.
    """
    dens: NotRequired[list[str]]
    """
    Jungle only. Each player's den.
    """
    reserves: NotRequired[list[Reserve]]
    """
    Tak only. The pieces that each player has yet to place.
    """
    flats: NotRequired[list[int]]
    """
    Tak only. Each player's flats on top, without komi.
    """
    tak: NotRequired[list[int]]
    """
    Tak only. The players who would make a road if it were their move now.
    """
    forbidden: NotRequired[dict[str, str]]
    """
    Gomoku only. In renju with black to move: each foul cell, with `overline`, `double_four` or `double_three`.
    """
    lines: NotRequired[list[int]]
    """
    Gomoku only. The lines that each player has made.
    """
    phase: NotRequired[str]
    """
    Gomoku only. Under swap2: `three_stones`, `first_choice`, `two_stones`, `second_choice` or `play`.
    """
    colours: NotRequired[list[str]]
    """
    Gomoku only. Under swap2: each player's colour, `black` or `white`. It is empty until they are chosen.
    """
    eliminated: NotRequired[list[int]]
    """
    Tron only. The players who went out during `moves`, in order.
    """


Effect = TypedDict(
    'Effect',
    {
        'piece': str,
        'from': str | None,
        'to': str | None,
    },
)


ErrorCode: TypeAlias = Literal[
    'malformed_json',
    'malformed_request',
    'unauthorized',
    'origin_not_allowed',
    'not_found',
    'method_not_allowed',
    'request_timeout',
    'game_over',
    'too_large',
    'invalid_request',
    'unknown_game',
    'invalid_rules',
    'invalid_position',
    'illegal_move',
    'rate_limited',
    'internal',
    'overloaded',
    'bad_gateway',
    'gateway_timeout',
]
"""
A stable name for each kind of failure.
"""


ExplanationCode: TypeAlias = Literal[
    'allows_attack',
    'allows_draw',
    'allows_fork',
    'allows_threat',
    'allows_win',
    'avoids_loss',
    'blocks',
    'breaks_line',
    'builds_attack',
    'builds_line',
    'builds_little',
    'builds_road',
    'captures_piece',
    'closes_lines',
    'concedes_line',
    'concedes_room',
    'confines',
    'connects',
    'corner_opening',
    'crashes',
    'cuts_off',
    'delays',
    'develops',
    'double_three',
    'early_capstone',
    'far_from_play',
    'few_lines',
    'fewer_cubes',
    'flat_race',
    'forced_foul',
    'forced_win',
    'four_three',
    'gains_control',
    'gains_flats',
    'gains_room',
    'guards_trap',
    'hangs_piece',
    'hinders_road',
    'holds_back',
    'holds_ground',
    'idle_wall',
    'keeps_flats',
    'keeps_piece',
    'keeps_stack',
    'larger_region',
    'leaves_lines',
    'leaves_road',
    'limits_attack',
    'loses_control',
    'loses_flats',
    'loses_initiative',
    'loses_piece',
    'loses_room',
    'loses_stack',
    'missed_capture',
    'missed_win',
    'misses_fork',
    'more_cubes',
    'nears_den',
    'neglects_centre',
    'only_move',
    'open_three',
    'opens_centrally',
    'opens_den',
    'opens_lines',
    'poor_opening',
    'prepares_fork',
    'prevents_fork',
    'prevents_threat',
    'saves_piece',
    'scatters',
    'shields_den',
    'short_line',
    'slow_advance',
    'slow_road',
    'smaller_region',
    'tak',
    'takes_centre',
    'takes_initiative',
    'threatens',
    'tinue',
    'unguards_trap',
    'wasted_threat',
    'wins',
    'wins_piece',
    'yields_ground',
]


ExportFormat: TypeAlias = Literal['pgn', 'psq', 'ptn', 'sgf']


GameId: TypeAlias = Literal['quixo', 'jungle', 'tak', 'gomoku', 'tron']


Goal: TypeAlias = Literal['best', 'balance']
"""
Which move to look for.
"""


Grade: TypeAlias = Literal[
    'forced', 'best', 'good', 'inaccuracy', 'mistake', 'blunder', 'unreviewed'
]
"""
The verdict on a move.
"""


class Health(TypedDict):
    status: str
    """
    Always `ok`.
    """


class Hint(TypedDict):
    """
    One step towards a move.
    """

    message: str
    """
    A sentence for the player, in the language asked for.
    """
    cells: list[str]
    """
    The cells to show with it.
    """


class IllegalMove(TypedDict):
    """
    A move of a variation or of a better line that cannot be played, or a last move by which the game was forfeited.
    """

    variation: int
    """
    The line of the move before it: 0 for the game, or the number of a variation.
    """
    ply: int
    """
    The ply that it would have had.
    """
    move: str
    """
    As it was written.
    """
    line: NotRequired[int]
    """
    Its line in the file, if it came from one.
    """
    message: str
    """
    Why it cannot be played.
    """


LeftOutCode: TypeAlias = Literal[
    'clocks',
    'comments',
    'illegal_moves',
    'marks',
    'punctuation',
    'result',
    'review',
    'rules',
    'sgf_properties',
    'tags',
    'termination',
    'variations',
]


class LegalMove(TypedDict):
    """
    A move that may be played.
    """

    move: str
    """
    Its canonical spelling.
    """
    cells: list[str]
    """
    The cells that a player would touch, in order.
    """
    captures: NotRequired[str | None]
    """
    Jungle only. The letter of the piece taken.
    """
    piece: NotRequired[str]
    """
    Tak only. What a placement puts down: `flat`, `wall` or `capstone`.
    """
    drops: NotRequired[list[int]]
    """
    Tak only. How many pieces a spread drops on each cell.
    """
    fatal: NotRequired[bool]
    """
    Tron only. Whether the move is a crash, by the board as it stands.
    """


class LevelInfo(TypedDict):
    """
    A level's strength.
    """

    level: int
    """
    The value of `level` in requests.
    """
    rating: int
    """
    The `rating` that plays the same. The scale comes from matches between the levels, not from people.
    """


class Note(TypedDict):
    """
    What is said of a move. A field with nothing to say is absent.
    """

    variation: NotRequired[int]
    """
    0 for the game, or the number of a variation.
    """
    ply: int
    """
    The move's ply, or 0 for what is said before the game.
    """
    mark: NotRequired[str]
    """
    Such as `!`, `?!` or `??`, and in Tak `'` for a threat and `"` for tinuë.
    """
    comments: NotRequired[list[str]]
    """
    Plain text.
    """
    name: NotRequired[str]
    """
    A title, as of the variation that the move begins.
    """
    clock_ms: NotRequired[int]
    """
    The time that its player had left after it.
    """
    spent_ms: NotRequired[int]
    """
    The time that it took.
    """
    sgf_properties: NotRequired[list[str]]
    """
    Labels and other properties of an SGF file, as they are written there: `LB[hh:A]`.
    """


class OptionInfo(TypedDict):
    """
    A rule option.
    """

    name: str
    """
    Its key in `rules`.
    """
    title: str
    """
    Its name for a player, in the language asked for.
    """
    help: str
    """
    A sentence for a player, in that language.
    """
    description: str
    """
    What it decides, in English and for a programmer.
    """
    type: str
    """
    Its JSON type: `boolean`, `integer`, `number` or `string`.
    """
    default: Any
    """
    Its default, or `null` where that follows from other options.
    """
    minimum: NotRequired[int]
    """
    A number's least value.
    """
    maximum: NotRequired[int]
    """
    A number's greatest value.
    """
    step: NotRequired[float]
    """
    The step between a number's values, where that is not 1.
    """
    values: NotRequired[list[str]]
    """
    A string's values.
    """
    choices: NotRequired[list[ChoiceInfo]]
    """
    Each of `values` for a player.
    """


OutcomeCode: TypeAlias = Literal[
    'all_crashed',
    'board_full',
    'den',
    'flats',
    'last_alive',
    'line',
    'no_moves',
    'no_pieces',
    'no_progress',
    'passes',
    'repetition',
    'road',
]


class Picture(TypedDict):
    """
    A drawn position.
    """

    svg: str
    """
    An SVG document, with no script and no outside reference.
    """


class PieceInfo(TypedDict):
    """
    A kind of piece.
    """

    player: int | None
    """
    Its owner, or `null` for terrain.
    """
    kind: str
    """
    What it is.
    """


class PlayerSummary(TypedDict):
    """
    How well one player played.
    """

    player: int
    """
    Their number, from 1.
    """
    accuracy: float | None
    """
    The mean over their moves, where each counts 1, halved for each 0.15 that it loses. Forced and unreviewed moves
    are left out, and sound moves in a decided game count for little. It is `null` if none of their moves was reviewed.
    """
    rating: int | None
    """
    The `rating` at which the engine would have erred as much, on the scale of its levels, which comes from engine
    matches and not from people. It is `null` if fewer than five of their moves counted.
    """
    inaccuracies: int
    """
    Their moves with the verdict `inaccuracy`.
    """
    mistakes: int
    """
    Their moves with the verdict `mistake`.
    """
    blunders: int
    """
    Their moves with the verdict `blunder`.
    """


Proven: TypeAlias = Literal['win', 'loss', 'draw'] | None
"""
A result that holds against every defence.
"""


ReasonCode: TypeAlias = Literal[
    'bad_destination',
    'bad_drops',
    'blocked',
    'carry_limit',
    'crash',
    'forbidden',
    'game_over',
    'jump_blocked',
    'must_choose',
    'no_choice',
    'no_piece',
    'no_reserve',
    'not_on_edge',
    'not_yours',
    'occupied',
    'off_board',
    'opening_flat_only',
    'outranked',
    'own_den',
    'shore',
    'unreachable',
    'unreadable',
    'water',
]


ResultCode: TypeAlias = Literal[
    'agreement',
    'all_crashed',
    'board_full',
    'den',
    'flats',
    'forfeit',
    'last_alive',
    'line',
    'no_moves',
    'no_pieces',
    'no_progress',
    'passes',
    'repetition',
    'resignation',
    'road',
    'time',
    'unknown',
]


class Rules(TypedDict):
    """
    The options of all games. Each game takes its own, and the others must be absent or `null`.
    """

    size: NotRequired[int | None]
    """
    Quixo: The cubes along one side of the board. The default is `5`. Tak: The cells along one side of the board. The default is `5`. Gomoku: Sets both width and height. It is for input only.
    """
    repetition_draw: NotRequired[bool | None]
    """
    Quixo: The third occurrence of a position, with the same player to move, draws. The default is `true`. Jungle: The third occurrence of a position, with the same player to move, draws. The default is `true`. Tak: The third occurrence of a position, with the same player to move, draws. The default is `false`.
    """
    wolf_outranks_dog: NotRequired[bool | None]
    """
    Jungle: Otherwise the dog outranks the wolf. The default is `true`.
    """
    elephant_takes_rat: NotRequired[Literal['when_trapped', 'always', 'never'] | None]
    """
    Jungle: When the elephant may take the rat. The default is `"when_trapped"`.
    """
    rat_shore_capture: NotRequired[Literal['none', 'both', 'land_to_water'] | None]
    """
    Jungle: The directions in which rat takes rat between land and water. The default is `"none"`.
    """
    own_rat_blocks_jump: NotRequired[bool | None]
    """
    Jungle: Otherwise only the opponent's rat blocks a jump. The default is `true`.
    """
    tiger_jumps: NotRequired[Literal['both', 'vertical', 'horizontal'] | None]
    """
    Jungle: The ways in which the tiger crosses a lake. The default is `"both"`.
    """
    traps: NotRequired[Literal['enemy_only', 'any'] | None]
    """
    Jungle: The traps that weaken a piece. The default is `"enemy_only"`.
    """
    komi: NotRequired[float | None]
    """
    Tak: Added to player 2's flat count. The default is `0`.
    """
    stones: NotRequired[int | None]
    """
    Tak: Each player's stones: by default 10, 15, 21, 30, 40 or 50, by size.
    """
    capstones: NotRequired[int | None]
    """
    Tak: Each player's capstones: by default 0, 0, 1, 1, 2 or 2, by size.
    """
    stones1: NotRequired[int | None]
    """
    Tak: Player 1's stones, if not `stones`. It is for input only.
    """
    stones2: NotRequired[int | None]
    """
    Tak: Player 2's stones, if not `stones`.
    """
    capstones1: NotRequired[int | None]
    """
    Tak: Player 1's capstones, if not `capstones`. It is for input only.
    """
    capstones2: NotRequired[int | None]
    """
    Tak: Player 2's capstones, if not `capstones`.
    """
    opening: NotRequired[
        Literal['swap', 'no_swap', 'double_black_stack', 'free', 'swap2'] | None
    ]
    """
    Tak: Each first turn places a flat: the opponent's, one's own, or the opponent's with player 1 placing two. The default is `"swap"`. Gomoku: Player 1 has black, or player 1 places three stones and the colours are then chosen by swap2. The default is `"free"`.
    """
    width: NotRequired[int | None]
    """
    Gomoku: The columns of the board. The default is `15`. Tron: The columns of the board. The default is `30`.
    """
    height: NotRequired[int | None]
    """
    Gomoku: The rows of the board. The default is `15`. Tron: The rows of the board. The default is `20`.
    """
    win_length: NotRequired[int | None]
    """
    Gomoku: The stones in a line: by default 5, or the longer side if that is less.
    """
    players: NotRequired[int | None]
    """
    Gomoku: The players, who move in rotation. The default is `2`. Tron: The players. With a position, the default is its highest letter. The default is `2`.
    """
    variant: NotRequired[
        Literal['freestyle', 'standard', 'renju', 'caro', 'caro_overline'] | None
    ]
    """
    Gomoku: What makes a line: that many or more, exactly that many, renju's rules, an exact five not closed at both ends, or that and any longer line. The default is `"freestyle"`.
    """
    lines_to_win: NotRequired[int | None]
    """
    Gomoku: The lines that win. With 0, the board is filled and most lines win. The default is `1`.
    """
    allow_pass: NotRequired[bool | None]
    """
    Gomoku: A player may answer `pass`, and two passes in a row draw. It needs two players. The default is `false`.
    """
    simultaneous: NotRequired[bool | None]
    """
    Tron: Moves wait, unseen, until every living player has made one. The default is `false`.
    """
    trails_vanish: NotRequired[bool | None]
    """
    Tron: A player's trail vanishes when they crash. The default is `true`.
    """
    allow_crash: NotRequired[bool | None]
    """
    Tron: A crash is legal even while a safe move exists. The default is `false`.
    """


class RulesSection(TypedDict):
    """
    One section of a game's rules. `/state` takes its `rules`, `position` and `moves`, and gives the example's board.
    """

    title: str
    """
    In the language asked for.
    """
    text: str
    """
    A few plain sentences in that language, of which the last tell of the example.
    """
    rules: Rules
    """
    The example's options, where they are not the defaults.
    """
    position: str
    """
    The example's position.
    """
    moves: list[str]
    """
    The moves from there that the text tells of.
    """
    cells: list[str]
    """
    The cells to show.
    """


class Score(TypedDict):
    """
    The worth of a move to the player who makes it.
    """

    expected: float
    """
    From 0 (loses) through 0.5 to 1 (wins). With more than two players, the chance of coming first.
    """
    draw: float
    """
    The chance of a draw. With two players, half of it is part of `expected`.
    """
    proven: Proven
    """
    The result, if it holds against every defence. With more than two players, `loss` means that a rival can force
    it.
    """
    plies: int | None
    """
    The moves of all players to a proven win or loss, this one included. A shorter win may exist.
    """


class ServiceLimits(TypedDict):
    """
    The limits on requests.
    """

    max_time_ms: int
    """
    Longer searches are cut to this.
    """
    threads: int
    """
    The cores that searches share.
    """
    max_moves: int
    """
    The most moves in one field.
    """
    max_body_bytes: int
    """
    The largest body.
    """


StoppedBy: TypeAlias = Literal[
    'time', 'depth', 'nodes', 'level', 'proof', 'table', 'forced', 'shutdown', 'done'
]
"""
What ended a search.
"""


Theme: TypeAlias = Literal['light', 'dark']
"""
The colours of a picture.
"""


class Threat(TypedDict):
    """
    What a rival would do if the player to move did nothing.
    """

    player: int
    """
    The rival.
    """
    plies: int
    """
    The moves of all players to the rival's win, from 1 to 3.
    """
    move: str
    """
    The rival's first move.
    """
    cells: list[str]
    """
    The line, road or den that it would lead to, or else the move's own cells.
    """
    defences: list[str]
    """
    Every legal move after which that rival has no win within `plies`.
    """


class Variation(TypedDict):
    """
    A line that was not played.
    """

    parent: NotRequired[int]
    """
    The line that it leaves: 0 for the game, or the number of an earlier variation.
    """
    ply: int
    """
    The ply of its first move, which takes the place of the parent's.
    """
    moves: list[str]
    """
    At least one.
    """


WinBy: TypeAlias = Literal['any', 'threats', 'fours']
"""
The moves that the winner may make.
"""


WinResult: TypeAlias = Literal['win', 'none', 'unknown']
"""
The answer to the question of a forced win.
"""


class WinningMove(TypedDict):
    """
    The first move of a forced win.
    """

    move: str
    """
    The move.
    """
    plies: int
    """
    The most moves of all players that its win takes, itself included.
    """


class QuixoRules(TypedDict):
    size: NotRequired[int | None]
    """
    The cubes along one side of the board. The default is `5`.
    """
    repetition_draw: NotRequired[bool | None]
    """
    The third occurrence of a position, with the same player to move, draws. The default is `true`.
    """


class JungleRules(TypedDict):
    wolf_outranks_dog: NotRequired[bool | None]
    """
    Otherwise the dog outranks the wolf. The default is `true`.
    """
    elephant_takes_rat: NotRequired[Literal['when_trapped', 'always', 'never'] | None]
    """
    When the elephant may take the rat. The default is `"when_trapped"`.
    """
    rat_shore_capture: NotRequired[Literal['none', 'both', 'land_to_water'] | None]
    """
    The directions in which rat takes rat between land and water. The default is `"none"`.
    """
    own_rat_blocks_jump: NotRequired[bool | None]
    """
    Otherwise only the opponent's rat blocks a jump. The default is `true`.
    """
    tiger_jumps: NotRequired[Literal['both', 'vertical', 'horizontal'] | None]
    """
    The ways in which the tiger crosses a lake. The default is `"both"`.
    """
    traps: NotRequired[Literal['enemy_only', 'any'] | None]
    """
    The traps that weaken a piece. The default is `"enemy_only"`.
    """
    repetition_draw: NotRequired[bool | None]
    """
    The third occurrence of a position, with the same player to move, draws. The default is `true`.
    """


class TakRules(TypedDict):
    size: NotRequired[int | None]
    """
    The cells along one side of the board. The default is `5`.
    """
    komi: NotRequired[float | None]
    """
    Added to player 2's flat count. The default is `0`.
    """
    stones: NotRequired[int | None]
    """
    Each player's stones: by default 10, 15, 21, 30, 40 or 50, by size.
    """
    capstones: NotRequired[int | None]
    """
    Each player's capstones: by default 0, 0, 1, 1, 2 or 2, by size.
    """
    stones1: NotRequired[int | None]
    """
    Player 1's stones, if not `stones`. It is for input only.
    """
    stones2: NotRequired[int | None]
    """
    Player 2's stones, if not `stones`.
    """
    capstones1: NotRequired[int | None]
    """
    Player 1's capstones, if not `capstones`. It is for input only.
    """
    capstones2: NotRequired[int | None]
    """
    Player 2's capstones, if not `capstones`.
    """
    opening: NotRequired[Literal['swap', 'no_swap', 'double_black_stack'] | None]
    """
    Each first turn places a flat: the opponent's, one's own, or the opponent's with player 1 placing two. The default is `"swap"`.
    """
    repetition_draw: NotRequired[bool | None]
    """
    The third occurrence of a position, with the same player to move, draws. The default is `false`.
    """


class GomokuRules(TypedDict):
    width: NotRequired[int | None]
    """
    The columns of the board. The default is `15`.
    """
    height: NotRequired[int | None]
    """
    The rows of the board. The default is `15`.
    """
    size: NotRequired[int | None]
    """
    Sets both width and height. It is for input only.
    """
    win_length: NotRequired[int | None]
    """
    The stones in a line: by default 5, or the longer side if that is less.
    """
    players: NotRequired[int | None]
    """
    The players, who move in rotation. The default is `2`.
    """
    variant: NotRequired[
        Literal['freestyle', 'standard', 'renju', 'caro', 'caro_overline'] | None
    ]
    """
    What makes a line: that many or more, exactly that many, renju's rules, an exact five not closed at both ends, or that and any longer line. The default is `"freestyle"`.
    """
    lines_to_win: NotRequired[int | None]
    """
    The lines that win. With 0, the board is filled and most lines win. The default is `1`.
    """
    opening: NotRequired[Literal['free', 'swap2'] | None]
    """
    Player 1 has black, or player 1 places three stones and the colours are then chosen by swap2. The default is `"free"`.
    """
    allow_pass: NotRequired[bool | None]
    """
    A player may answer `pass`, and two passes in a row draw. It needs two players. The default is `false`.
    """


class TronRules(TypedDict):
    width: NotRequired[int | None]
    """
    The columns of the board. The default is `30`.
    """
    height: NotRequired[int | None]
    """
    The rows of the board. The default is `20`.
    """
    players: NotRequired[int | None]
    """
    The players. With a position, the default is its highest letter. The default is `2`.
    """
    simultaneous: NotRequired[bool | None]
    """
    Moves wait, unseen, until every living player has made one. The default is `false`.
    """
    trails_vanish: NotRequired[bool | None]
    """
    A player's trail vanishes when they crash. The default is `true`.
    """
    allow_crash: NotRequired[bool | None]
    """
    A crash is legal even while a safe move exists. The default is `false`.
    """


class Assessment(TypedDict):
    """
    What a file keeps of the review of one of the game's moves.
    """

    ply: int
    """
    The move's ply.
    """
    verdict: Grade
    """
    An entry that is `unreviewed` is passed over.
    """
    expected: float
    """
    The move's worth to its player.
    """
    best_line: NotRequired[list[str]]
    """
    For a fault: the better move, and the play expected after it.
    """
    best_expected: NotRequired[float]
    """
    With `best_line`: its worth to that player.
    """
    explanation: NotRequired[str]
    """
    For a fault: the message of its explanation.
    """


class Explanation(TypedDict):
    """
    Why a move is good or bad.
    """

    code: ExplanationCode
    """
    The kind of reason.
    """
    message: str
    """
    A sentence or two for the player, in the language asked for.
    """
    cells: list[str]
    """
    The cells to show with it.
    """


class GameResult(TypedDict):
    """
    A result that is claimed, and that the board need not show.
    """

    winner: int | None
    """
    The winner, or `null` in a draw.
    """
    reason: ResultCode
    """
    How it came about.
    """


class Outcome(TypedDict):
    """
    How a game ended.
    """

    winner: int | None
    """
    The winner, or `null` in a draw.
    """
    reason: OutcomeCode
    """
    The rule that ended it.
    """
    cells: list[str]
    """
    The winning line, road or den; otherwise empty.
    """


class PictureRequest(TypedDict):
    """
    A position to draw, and what to draw on it.
    """

    game: GameId
    """
    Which game.
    """
    rules: NotRequired[Rules]
    """
    The game's options. Each has a default, and the board's size is taken from the position.
    """
    position: NotRequired[str | None]
    """
    The position in the game's notation.
    """
    board: NotRequired[list[list[str]] | None]
    """
    The position as rows from the top, as in `state.board`.
    """
    to_move: NotRequired[int | None]
    """
    The player to move on `board`, from 1.
    """
    record: NotRequired[str | None]
    """
    The text of a game file, which supplies rules, start and moves. A field in `rules` overrides the file's.
    """
    record_game: NotRequired[int | None]
    """
    Which game of a file that holds several, from 1.
    """
    moves: NotRequired[list[str] | None]
    """
    The moves played from there. Repetition is judged from them.
    """
    legal_moves: NotRequired[bool | None]
    """
    `false` leaves the legal moves out of the reply.
    """
    threats: NotRequired[bool | None]
    """
    `true` adds `threats` to the state.
    """
    history: NotRequired[bool | None]
    """
    `true` adds `history` to the state.
    """
    export: NotRequired[ExportFormat]
    """
    Adds `record`: the game as a file in this format.
    """
    players: NotRequired[list[str] | None]
    """
    For `history` and `export`: the names, in player order, in place of the file's.
    """
    tags: NotRequired[dict[str, str]]
    """
    For `history` and `export`: tags such as `Event`, beside the file's.
    """
    result: NotRequired[GameResult | None]
    """
    For `history` and `export`: a result that the board does not show, such as a resignation.
    """
    assumed_rules: NotRequired[list[str] | None]
    """
    For `history` and `export`: options that a file is not to state, as in `history.assumed_rules`.
    """
    variations: NotRequired[list[Variation] | None]
    """
    For `history` and `export`: lines that were not played, in place of the file's.
    """
    notes: NotRequired[list[Note] | None]
    """
    For `history` and `export`: what is said of moves, in place of the file's.
    """
    review: NotRequired[list[Assessment] | None]
    """
    For `history` and `export`: a review that was made earlier, in place of the file's.
    """
    arrows: NotRequired[list[str] | None]
    """
    Up to 64. Each is a legal move, or any two cells as in `a1-c3`. A placement or a single cell gets a ring.
    """
    cells: NotRequired[list[str] | None]
    """
    Cells to outline.
    """
    theme: NotRequired[Theme]
    """
    The colours. The default is `light`.
    """


class PositionRequest(TypedDict):
    """
    Names a position. `game` alone is the start; at most one of `position`, `board` and `record` is given.
    """

    game: GameId
    """
    Which game.
    """
    rules: NotRequired[Rules]
    """
    The game's options. Each has a default, and the board's size is taken from the position.
    """
    position: NotRequired[str | None]
    """
    The position in the game's notation.
    """
    board: NotRequired[list[list[str]] | None]
    """
    The position as rows from the top, as in `state.board`.
    """
    to_move: NotRequired[int | None]
    """
    The player to move on `board`, from 1.
    """
    record: NotRequired[str | None]
    """
    The text of a game file, which supplies rules, start and moves. A field in `rules` overrides the file's.
    """
    record_game: NotRequired[int | None]
    """
    Which game of a file that holds several, from 1.
    """
    moves: NotRequired[list[str] | None]
    """
    The moves played from there. Repetition is judged from them.
    """
    legal_moves: NotRequired[bool | None]
    """
    `false` leaves the legal moves out of the reply.
    """
    threats: NotRequired[bool | None]
    """
    `true` adds `threats` to the state.
    """
    history: NotRequired[bool | None]
    """
    `true` adds `history` to the state.
    """
    export: NotRequired[ExportFormat]
    """
    Adds `record`: the game as a file in this format.
    """
    players: NotRequired[list[str] | None]
    """
    For `history` and `export`: the names, in player order, in place of the file's.
    """
    tags: NotRequired[dict[str, str]]
    """
    For `history` and `export`: tags such as `Event`, beside the file's.
    """
    result: NotRequired[GameResult | None]
    """
    For `history` and `export`: a result that the board does not show, such as a resignation.
    """
    assumed_rules: NotRequired[list[str] | None]
    """
    For `history` and `export`: options that a file is not to state, as in `history.assumed_rules`.
    """
    variations: NotRequired[list[Variation] | None]
    """
    For `history` and `export`: lines that were not played, in place of the file's.
    """
    notes: NotRequired[list[Note] | None]
    """
    For `history` and `export`: what is said of moves, in place of the file's.
    """
    review: NotRequired[list[Assessment] | None]
    """
    For `history` and `export`: a review that was made earlier, in place of the file's.
    """


class PuzzleRequest(TypedDict):
    """
    Names a puzzle by its `id`, or draws one of a `game`.
    """

    game: NotRequired[GameId]
    """
    Which game.
    """
    rules: NotRequired[Rules]
    """
    Options that the puzzle's rules must have, such as a `size` or a `variant`.
    """
    difficulty: NotRequired[int | None]
    """
    From 1, the easiest, to 5. The default is any.
    """
    seed: NotRequired[int | None]
    """
    Chooses the puzzle. A date, as in 20270131, gives that day's. The default is a fresh one.
    """
    id: NotRequired[str | None]
    """
    The `id` of an earlier reply. The other fields are then not needed.
    """
    legal_moves: NotRequired[bool | None]
    """
    `false` leaves the legal moves out of the reply.
    """


class Reason(TypedDict):
    """
    Why a move is not legal.
    """

    code: ReasonCode
    """
    The first rule that it breaks.
    """
    message: str
    """
    A sentence for the player, in the language asked for.
    """


class Resume(TypedDict):
    """
    The position after the last move that cannot be undone, and the moves since.
    """

    game: GameId
    """
    Which game.
    """
    rules: Rules
    """
    Every option, resolved.
    """
    position: str
    """
    Where `moves` start.
    """
    moves: list[str]
    """
    None where repetition does not count.
    """


class ReviewRequest(TypedDict):
    """
    A game to review: a position with `moves`, or a `record`.
    """

    game: GameId
    """
    Which game.
    """
    rules: NotRequired[Rules]
    """
    The game's options. Each has a default, and the board's size is taken from the position.
    """
    position: NotRequired[str | None]
    """
    The position in the game's notation.
    """
    board: NotRequired[list[list[str]] | None]
    """
    The position as rows from the top, as in `state.board`.
    """
    to_move: NotRequired[int | None]
    """
    The player to move on `board`, from 1.
    """
    record: NotRequired[str | None]
    """
    The text of a game file, which supplies rules, start and moves. A field in `rules` overrides the file's.
    """
    record_game: NotRequired[int | None]
    """
    Which game of a file that holds several, from 1.
    """
    moves: NotRequired[list[str] | None]
    """
    The moves played from there. Repetition is judged from them.
    """
    legal_moves: NotRequired[bool | None]
    """
    `false` leaves the legal moves out of the reply.
    """
    threats: NotRequired[bool | None]
    """
    `true` adds `threats` to the state.
    """
    history: NotRequired[bool | None]
    """
    `true` adds `history` to the state.
    """
    export: NotRequired[ExportFormat]
    """
    Adds `record`: the game as a file in this format.
    """
    players: NotRequired[list[str] | None]
    """
    For `history` and `export`: the names, in player order, in place of the file's.
    """
    tags: NotRequired[dict[str, str]]
    """
    For `history` and `export`: tags such as `Event`, beside the file's.
    """
    result: NotRequired[GameResult | None]
    """
    For `history` and `export`: a result that the board does not show, such as a resignation.
    """
    assumed_rules: NotRequired[list[str] | None]
    """
    For `history` and `export`: options that a file is not to state, as in `history.assumed_rules`.
    """
    variations: NotRequired[list[Variation] | None]
    """
    For `history` and `export`: lines that were not played, in place of the file's.
    """
    notes: NotRequired[list[Note] | None]
    """
    For `history` and `export`: what is said of moves, in place of the file's.
    """
    review: NotRequired[list[Assessment] | None]
    """
    For `history` and `export`: a review that was made earlier, in place of the file's.
    """
    time_ms: NotRequired[int | None]
    """
    Milliseconds for the whole game, from the request's arrival, cut to the server's maximum. Over 30000 needs
    a server that allows it. The default is 10000, or that maximum when `nodes` is given.
    """
    nodes: NotRequired[int | None]
    """
    The most moves to try in the whole game.
    """
    threads: NotRequired[int | None]
    """
    The most threads to use. The default is all that are free.
    """
    seed: NotRequired[int | None]
    """
    Breaks ties between moves. The default is 0, so that a game is reviewed alike each time.
    """
    boards: NotRequired[bool | None]
    """
    `true` adds the board after each move.
    """


class SearchInfo(TypedDict):
    """
    The work behind a move.
    """

    algorithm: Algorithm
    """
    The algorithm that ran.
    """
    depth: int
    """
    The last depth that was searched to its end.
    """
    nodes: int
    """
    The moves made, on all threads.
    """
    time_ms: int
    """
    Milliseconds since the request arrived.
    """
    threads: int
    """
    The most threads that ran at once.
    """
    seed: int
    """
    Send it again, with one thread and a depth or node limit, to repeat the search.
    """
    stopped_by: StoppedBy
    """
    What ended the search.
    """
    version: str
    """
    The version of the engine.
    """


class Suggestion(TypedDict):
    """
    The move that the engine would have played.
    """

    move: str
    """
    Its canonical spelling.
    """
    score: Score
    """
    Its worth to the player who would make it.
    """
    line: list[str]
    """
    The move and the play expected after it.
    """
    explanation: Explanation | None
    """
    Beside a fault: what this move does that the played one does not, if that can be shown. Otherwise `null`.
    """


class ValidateMoveRequest(TypedDict):
    """
    A position, and a move to judge in it.
    """

    game: GameId
    """
    Which game.
    """
    rules: NotRequired[Rules]
    """
    The game's options. Each has a default, and the board's size is taken from the position.
    """
    position: NotRequired[str | None]
    """
    The position in the game's notation.
    """
    board: NotRequired[list[list[str]] | None]
    """
    The position as rows from the top, as in `state.board`.
    """
    to_move: NotRequired[int | None]
    """
    The player to move on `board`, from 1.
    """
    record: NotRequired[str | None]
    """
    The text of a game file, which supplies rules, start and moves. A field in `rules` overrides the file's.
    """
    record_game: NotRequired[int | None]
    """
    Which game of a file that holds several, from 1.
    """
    moves: NotRequired[list[str] | None]
    """
    The moves played from there. Repetition is judged from them.
    """
    legal_moves: NotRequired[bool | None]
    """
    `false` leaves the legal moves out of the reply.
    """
    threats: NotRequired[bool | None]
    """
    `true` adds `threats` to the state.
    """
    history: NotRequired[bool | None]
    """
    `true` adds `history` to the state.
    """
    export: NotRequired[ExportFormat]
    """
    Adds `record`: the game as a file in this format.
    """
    players: NotRequired[list[str] | None]
    """
    For `history` and `export`: the names, in player order, in place of the file's.
    """
    tags: NotRequired[dict[str, str]]
    """
    For `history` and `export`: tags such as `Event`, beside the file's.
    """
    result: NotRequired[GameResult | None]
    """
    For `history` and `export`: a result that the board does not show, such as a resignation.
    """
    assumed_rules: NotRequired[list[str] | None]
    """
    For `history` and `export`: options that a file is not to state, as in `history.assumed_rules`.
    """
    variations: NotRequired[list[Variation] | None]
    """
    For `history` and `export`: lines that were not played, in place of the file's.
    """
    notes: NotRequired[list[Note] | None]
    """
    For `history` and `export`: what is said of moves, in place of the file's.
    """
    review: NotRequired[list[Assessment] | None]
    """
    For `history` and `export`: a review that was made earlier, in place of the file's.
    """
    move: str
    """
    The move, in any spelling that the game reads.
    """


class Alternative(TypedDict):
    """
    A move that was not chosen.
    """

    move: str
    """
    Its canonical spelling.
    """
    cells: list[str]
    """
    The cells that a player would touch, in order.
    """
    captures: NotRequired[str | None]
    """
    Jungle only. The letter of the piece taken.
    """
    piece: NotRequired[str]
    """
    Tak only. What a placement puts down: `flat`, `wall` or `capstone`.
    """
    drops: NotRequired[list[int]]
    """
    Tak only. How many pieces a spread drops on each cell.
    """
    fatal: NotRequired[bool]
    """
    Tron only. Whether the move is a crash, by the board as it stands.
    """
    score: Score
    """
    Its worth to the player who would make it.
    """
    line: list[str]
    """
    The move and the play expected after it.
    """
    depth: int
    """
    The depth to which it was searched.
    """
    explanation: Explanation | None
    """
    Why it is good or bad, or `null` where nothing can be shown.
    """


class BestMoveRequest(TypedDict):
    """
    A position, and how to search it. The first limit reached ends the search.
    """

    game: GameId
    """
    Which game.
    """
    rules: NotRequired[Rules]
    """
    The game's options. Each has a default, and the board's size is taken from the position.
    """
    position: NotRequired[str | None]
    """
    The position in the game's notation.
    """
    board: NotRequired[list[list[str]] | None]
    """
    The position as rows from the top, as in `state.board`.
    """
    to_move: NotRequired[int | None]
    """
    The player to move on `board`, from 1.
    """
    record: NotRequired[str | None]
    """
    The text of a game file, which supplies rules, start and moves. A field in `rules` overrides the file's.
    """
    record_game: NotRequired[int | None]
    """
    Which game of a file that holds several, from 1.
    """
    moves: NotRequired[list[str] | None]
    """
    The moves played from there. Repetition is judged from them.
    """
    legal_moves: NotRequired[bool | None]
    """
    `false` leaves the legal moves out of the reply.
    """
    threats: NotRequired[bool | None]
    """
    `true` adds `threats` to the state.
    """
    history: NotRequired[bool | None]
    """
    `true` adds `history` to the state.
    """
    export: NotRequired[ExportFormat]
    """
    Adds `record`: the game as a file in this format.
    """
    players: NotRequired[list[str] | None]
    """
    For `history` and `export`: the names, in player order, in place of the file's.
    """
    tags: NotRequired[dict[str, str]]
    """
    For `history` and `export`: tags such as `Event`, beside the file's.
    """
    result: NotRequired[GameResult | None]
    """
    For `history` and `export`: a result that the board does not show, such as a resignation.
    """
    assumed_rules: NotRequired[list[str] | None]
    """
    For `history` and `export`: options that a file is not to state, as in `history.assumed_rules`.
    """
    variations: NotRequired[list[Variation] | None]
    """
    For `history` and `export`: lines that were not played, in place of the file's.
    """
    notes: NotRequired[list[Note] | None]
    """
    For `history` and `export`: what is said of moves, in place of the file's.
    """
    review: NotRequired[list[Assessment] | None]
    """
    For `history` and `export`: a review that was made earlier, in place of the file's.
    """
    time_ms: NotRequired[int | None]
    """
    Milliseconds from the request's arrival, cut to the server's maximum. Over 30000 needs a server that allows
    it. The default is 1000, or that maximum when `clock`, `depth` or `nodes` is given.
    """
    clock: NotRequired[Clock]
    """
    The clock of the player to move, from which the engine takes its own share.
    """
    depth: NotRequired[int | None]
    """
    The most plies to look ahead.
    """
    nodes: NotRequired[int | None]
    """
    The most moves to try.
    """
    threads: NotRequired[int | None]
    """
    The most threads to use. The default is all that are free.
    """
    level: NotRequired[int | None]
    """
    From 0, for children, and 1, which a beginner can beat, to the default, 10. Lower levels use one thread
    and need `auto`.
    """
    rating: NotRequired[int | None]
    """
    A strength in place of `level`, on an Elo scale that comes from engine matches and not from people. `/games`
    has each level's rating. One below level 0's plays as level 0, and one above level 9's as level 9.
    """
    goal: NotRequired[Goal]
    """
    Which move to look for. The default is `best`.
    """
    advice: NotRequired[bool | None]
    """
    `true` adds `advice` to the reply.
    """
    hints: NotRequired[bool | None]
    """
    `true` adds `hints` to the reply.
    """
    alternatives: NotRequired[int | None]
    """
    How many runners-up to return. A number above those that there are gives all.
    """
    skip_mirrors: NotRequired[bool | None]
    """
    `true` leaves out moves that the position's symmetry makes equal to another.
    """
    algorithm: NotRequired[Algorithm]
    """
    How to choose. The default is `auto`.
    """
    only_moves: NotRequired[list[str] | None]
    """
    The legal moves to choose among. The default is all, as it is for an empty array.
    """
    seed: NotRequired[int | None]
    """
    Decides every random choice. The default is a fresh one.
    """


class ForcedWin(TypedDict):
    """
    Whether a player can force a win.
    """

    player: int
    """
    The player who is to win.
    """
    result: WinResult
    """
    What was proved.
    """
    plies: int | None
    """
    With a win, the most moves of all players that it takes.
    """
    is_shortest: bool
    """
    Whether it is proved that no win of this kind is quicker.
    """
    line: list[str]
    """
    The win to the end of the game, against the longest defence that was found. Empty without a win.
    """
    moves: list[WinningMove]
    """
    Winning first moves, the quickest first. Without `all_moves` there is at most one.
    """
    has_all_moves: bool
    """
    Whether it is proved that no move outside `moves` wins.
    """
    search: SearchInfo
    """
    The work behind the answer. No win is as short as its `depth`.
    """


class ForcedWinRequest(TypedDict):
    """
    A position, and the forced win to look for in it.
    """

    game: GameId
    """
    Which game.
    """
    rules: NotRequired[Rules]
    """
    The game's options. Each has a default, and the board's size is taken from the position.
    """
    position: NotRequired[str | None]
    """
    The position in the game's notation.
    """
    board: NotRequired[list[list[str]] | None]
    """
    The position as rows from the top, as in `state.board`.
    """
    to_move: NotRequired[int | None]
    """
    The player to move on `board`, from 1.
    """
    record: NotRequired[str | None]
    """
    The text of a game file, which supplies rules, start and moves. A field in `rules` overrides the file's.
    """
    record_game: NotRequired[int | None]
    """
    Which game of a file that holds several, from 1.
    """
    moves: NotRequired[list[str] | None]
    """
    The moves played from there. Repetition is judged from them.
    """
    legal_moves: NotRequired[bool | None]
    """
    `false` leaves the legal moves out of the reply.
    """
    threats: NotRequired[bool | None]
    """
    `true` adds `threats` to the state.
    """
    history: NotRequired[bool | None]
    """
    `true` adds `history` to the state.
    """
    export: NotRequired[ExportFormat]
    """
    Adds `record`: the game as a file in this format.
    """
    players: NotRequired[list[str] | None]
    """
    For `history` and `export`: the names, in player order, in place of the file's.
    """
    tags: NotRequired[dict[str, str]]
    """
    For `history` and `export`: tags such as `Event`, beside the file's.
    """
    result: NotRequired[GameResult | None]
    """
    For `history` and `export`: a result that the board does not show, such as a resignation.
    """
    assumed_rules: NotRequired[list[str] | None]
    """
    For `history` and `export`: options that a file is not to state, as in `history.assumed_rules`.
    """
    variations: NotRequired[list[Variation] | None]
    """
    For `history` and `export`: lines that were not played, in place of the file's.
    """
    notes: NotRequired[list[Note] | None]
    """
    For `history` and `export`: what is said of moves, in place of the file's.
    """
    review: NotRequired[list[Assessment] | None]
    """
    For `history` and `export`: a review that was made earlier, in place of the file's.
    """
    by: NotRequired[WinBy]
    """
    The moves that the winner may make. The default is `any`.
    """
    max_plies: NotRequired[int | None]
    """
    Only wins within so many moves of all players count. The default is no bound.
    """
    player: NotRequired[int | None]
    """
    Who is to win, as if it were their turn. The default is the player to move.
    """
    all_moves: NotRequired[bool | None]
    """
    `true` lists every winning first move.
    """
    time_ms: NotRequired[int | None]
    """
    Milliseconds from the request's arrival, cut to the server's maximum. Over 30000 needs a server that allows
    it. The default is 1000, or that maximum when `nodes` is given.
    """
    nodes: NotRequired[int | None]
    """
    The most moves to try.
    """
    threads: NotRequired[int | None]
    """
    The most threads to use. The default is all that are free.
    """


class GameInfo(TypedDict):
    """
    A game.
    """

    id: GameId
    """
    The value of `game` in requests.
    """
    name: str
    """
    Its name for people.
    """
    how_to_play: list[RulesSection]
    """
    The whole rules for someone who has never played.
    """
    options: list[OptionInfo]
    """
    What `rules` may hold.
    """
    levels: list[LevelInfo]
    """
    Levels 0 to 9. Level 10 has no rating, since its strength depends on its time.
    """
    algorithms: list[Algorithm]
    """
    What `algorithm` may be.
    """
    formats: list[str]
    """
    The kinds of file that `record` may be.
    """
    exports: list[ExportFormat]
    """
    Those of them that `export` may name.
    """
    legend: dict[str, PieceInfo]
    """
    What each piece's text on the board stands for.
    """
    example: PositionRequest
    """
    A request that `/state` and `/best-move` accept.
    """


class Games(TypedDict):
    """
    The games, and the limits on requests.
    """

    games: list[GameInfo]
    """
    Each game.
    """
    limits: ServiceLimits
    """
    The limits of this server.
    """


class History(TypedDict):
    """
    How a position came about.
    """

    start: Resume
    """
    A request for the first position.
    """
    moves: list[str]
    """
    Every move from there, in its canonical spelling.
    """
    movers: list[int]
    """
    The player who made each of those moves.
    """
    players: list[str]
    """
    Their names, in player order. One that is not known is empty.
    """
    tags: dict[str, str]
    """
    The file's tags that give neither the game, the names nor the result.
    """
    result: GameResult | None
    """
    The result that the file or the request claims, or `null` if neither does.
    """
    assumed_rules: NotRequired[list[str]]
    """
    The options in `start.rules` that the file does not give, though they decide the game. Ask the player for them.
    """
    variations: NotRequired[list[Variation]]
    """
    The lines that were not played. They are numbered from 1, and the game is 0.
    """
    notes: NotRequired[list[Note]]
    """
    What is said of moves, in the game and in its variations.
    """
    review: NotRequired[list[Assessment]]
    """
    The review that the file or the request holds, or that has just been made.
    """
    illegal_moves: NotRequired[list[IllegalMove]]
    """
    The moves that were dropped, each with the rest of its line.
    """


class Problem(TypedDict):
    """
    An error.
    """

    code: ErrorCode
    """
    The kind of failure.
    """
    detail: str
    """
    Names the value, the place and what is allowed.
    """
    pointer: NotRequired[str]
    """
    A JSON pointer to the field at fault, where there is one.
    """
    reason: NotRequired[Reason]
    """
    With `illegal_move`: why the move is not legal.
    """
    outcome: NotRequired[Outcome | None]
    """
    With `game_over`: how the game ended.
    """
    record_games: NotRequired[int]
    """
    Where `record` holds several games and `record_game` is missing: how many.
    """
    type: str
    """
    Always `about:blank`: `code` tells the kinds apart.
    """
    title: str
    """
    The phrase of the HTTP status.
    """
    status: int
    """
    The HTTP status.
    """


class ReviewedMove(TypedDict):
    """
    A move that was played, beside the best one.
    """

    ply: int
    """
    Its place in the game, from 1.
    """
    player: int
    """
    The player who made it.
    """
    move: str
    """
    Its canonical spelling.
    """
    score: Score
    """
    Its worth to that player.
    """
    line: list[str]
    """
    The move and the play expected after it.
    """
    depth: int
    """
    The depth to which it was searched.
    """
    nodes: int
    """
    The nodes spent on it and its rivals.
    """
    best: Suggestion
    """
    The best move in the same position: this one, unless another is better.
    """
    loss: float
    """
    The drop in `expected` from the best move to this one.
    """
    verdict: Grade
    """
    What to make of it.
    """
    explanation: Explanation | None
    """
    For a fault, what is wrong with it, and otherwise what it achieves. It is `null` where nothing can be shown.
    """
    board: NotRequired[list[list[str]]]
    """
    The board after it, if the request asked for boards.
    """


class SearchProgress(TypedDict):
    """
    The data of a search's `progress` event.
    """

    move: str
    """
    The best move so far.
    """
    score: Score
    """
    Its worth to the player who would make it.
    """
    line: list[str]
    """
    The move and the play expected after it.
    """
    alternatives: list[Alternative]
    """
    The runners-up so far, without explanations.
    """
    search: SearchInfo
    """
    The work so far. Its `stopped_by` means nothing yet.
    """


class State(TypedDict):
    """
    A position, with all that a screen needs to show it and play on.
    """

    game: GameId
    """
    Which game.
    """
    rules: Rules
    """
    Every option, resolved.
    """
    position: str
    """
    The position in the game's notation, without its history.
    """
    board: list[list[str]]
    """
    Rows from the top. A cell is empty when nothing is on it.
    """
    to_move: int | None
    """
    The player to move, from 1, or `null` when the game is over.
    """
    outcome: Outcome | None
    """
    How the game ended, or `null` while it goes on.
    """
    legal_moves: NotRequired[list[LegalMove]]
    """
    Every legal move; empty exactly when the game is over. Absent if the request said so.
    """
    details: Details
    """
    What a screen needs beyond the board.
    """
    resume: Resume
    """
    The shortest request for this position with its history. Add `move` to play on.
    """
    threats: NotRequired[list[Threat]]
    """
    If the request asked for them: each rival's quickest win, the most urgent first.
    """
    history: NotRequired[History]
    """
    The game from its start, if the request asked for it.
    """
    record: NotRequired[str]
    """
    The game as the text of a file, if the request had `export`.
    """
    left_out: NotRequired[list[LeftOutCode]]
    """
    With `record`: what the file lacks of the game, as its format cannot hold it. It is empty if the file is whole.
    """


class Validation(TypedDict):
    """
    The judgement of a move.
    """

    valid: bool
    """
    Whether the move is legal.
    """
    effects: NotRequired[list[Effect]]
    """
    If it is legal: every piece that it shifts, in order.
    """
    reason: NotRequired[Reason]
    """
    If it is not legal: why.
    """
    state: State
    """
    The state after a legal move, or the unchanged state.
    """
    move: NotRequired[str]
    """
    Its canonical spelling.
    """
    cells: NotRequired[list[str]]
    """
    The cells that a player would touch, in order.
    """
    captures: NotRequired[str | None]
    """
    Jungle only. The letter of the piece taken.
    """
    piece: NotRequired[str]
    """
    Tak only. What a placement puts down: `flat`, `wall` or `capstone`.
    """
    drops: NotRequired[list[int]]
    """
    Tak only. How many pieces a spread drops on each cell.
    """
    fatal: NotRequired[bool]
    """
    Tron only. Whether the move is a crash, by the board as it stands.
    """


class BestMove(TypedDict):
    """
    The move chosen.
    """

    move: str
    """
    Its canonical spelling.
    """
    cells: list[str]
    """
    The cells that a player would touch, in order.
    """
    captures: NotRequired[str | None]
    """
    Jungle only. The letter of the piece taken.
    """
    piece: NotRequired[str]
    """
    Tak only. What a placement puts down: `flat`, `wall` or `capstone`.
    """
    drops: NotRequired[list[int]]
    """
    Tak only. How many pieces a spread drops on each cell.
    """
    fatal: NotRequired[bool]
    """
    Tron only. Whether the move is a crash, by the board as it stands.
    """
    effects: list[Effect]
    """
    Every piece that it shifts, in order.
    """
    player: int
    """
    The player who makes it.
    """
    score: Score
    """
    Its worth to that player.
    """
    line: list[str]
    """
    The move and the play expected after it.
    """
    explanation: Explanation | None
    """
    Why it is good or bad, or `null` where nothing can be shown.
    """
    alternatives: list[Alternative]
    """
    The runners-up that were asked for, best first.
    """
    advice: NotRequired[Advice]
    """
    If the request asked for it: whether the player who makes the move should rather resign, or take a draw.
    """
    hints: NotRequired[list[Hint]]
    """
    If the request asked for them: three steps towards the move. They give the idea, the place or piece, and the move.
    """
    search: SearchInfo
    """
    How it was found.
    """
    state: State
    """
    The state after the move.
    """


class Puzzle(TypedDict):
    """
    A position in which the player to move has exactly one quickest way to begin a forced win.
    """

    id: str
    """
    It names the same puzzle in later releases.
    """
    difficulty: int
    """
    From 1, the easiest, to 5.
    """
    plies: int
    """
    The moves of both players that the win takes against the longest defence.
    """
    line: list[str]
    """
    The solution, to the end of the game.
    """
    themes: list[ExplanationCode]
    """
    The explanation codes of the winner's moves in `line`, each once.
    """
    state: State
    """
    The position.
    """


class Review(TypedDict):
    """
    A game, move by move.
    """

    moves: list[ReviewedMove]
    """
    In the order of play.
    """
    players: list[PlayerSummary]
    """
    In the order of their numbers.
    """
    key_moments: NotRequired[list[int]]
    """
    The plies of the three to five moves that decided the game, the worst first. They are its gravest faults, and
    where those are fewer than three, the replies that took advantage of them. A game with few faults has fewer.
    """
    search: SearchInfo
    """
    The work on the whole game. Its `depth` is the median of the reviewed moves'.
    """
    state: State
    """
    The state after the last move.
    """
    record: NotRequired[str]
    """
    If the request had `export`: the game as the text of a file, with as much of the review as the format holds.
    """
    left_out: NotRequired[list[LeftOutCode]]
    """
    With `record`: what the file lacks of the game, as its format cannot hold it. It is empty if the file is whole.
    """


class ReviewProgress(TypedDict):
    """
    The data of a review's `progress` event.
    """

    done: int
    """
    The moves reviewed so far, from the last backwards.
    """
    total: int
    """
    The moves of the game.
    """
    move: ReviewedMove
    """
    The one just reviewed, without its board.
    """
