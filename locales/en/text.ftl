# Replies as plain text.

text-to-move = { $name } is to move.
text-position = Position: { $position }
text-history = Moves: { $moves }
text-legal-moves = Legal moves:
text-threat = { $name } threatens to win with { $move }.
text-defences = Defences: { $moves }
text-legal = { $move } is legal.
text-illegal = That move is not legal. { $reason }
text-score = Score: { $score }
text-line = Line: { $moves }
text-search = Search: depth { $depth }, nodes { $nodes }, { $time } ms
text-resign = Advice: resign.
text-accept-draw = Advice: accept a draw.
text-play-on = Advice: play on.
text-forced-win = { $name } can force a win within { $plies }.
text-no-forced-win = { $name } has no forced win of this kind and length.
text-unsolved = The search ended before it knew whether { $name } can force a win.
text-winning-moves = Winning moves: { $moves }
text-puzzle = Puzzle { $id }, difficulty { $difficulty } of 5: win within { $plies }.
text-solution = Solution: { $moves }

count-plies = { $count ->
    [one] { $count } ply
   *[other] { $count } plies
}
score-win = win in { $plies }
score-loss = loss in { $plies }
score-out = loss
score-draw = draw

column-ply = Ply
column-player = Player
column-move = Move
column-alternative = Alternative
column-score = Score
column-line = Line
column-verdict = Verdict
column-better = Better
column-why = Why

verdict-forced = forced
verdict-best = best
verdict-good = good
verdict-inaccuracy = inaccuracy
verdict-mistake = mistake
verdict-blunder = blunder
verdict-unreviewed = unreviewed
