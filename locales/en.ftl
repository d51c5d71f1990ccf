# Why a move is not legal. A message named game-code comes before the one named code.

game_over = The game is over.
unreadable = “{ $move }” is not a move. Moves look like { $example }.
off_board = { $move } goes off the board, which runs from a1 to { $cell }.
no_piece = There is no piece on { $cell }.
not_yours = The piece on { $cell } is your opponent’s.
occupied = { $cell } is already taken.

quixo-not_on_edge = { $cell } is not on the edge of the board.
quixo-not_yours = The cube on { $cell } shows your opponent’s sign.
quixo-bad_destination = The cube cannot go in at { $cell }: push it in at another end of its row or column.

jungle-unreachable = The piece cannot reach { $cell } in one move.
jungle-own_den = No piece may enter its own den.
jungle-water = { $cell } is water, and only the rat swims.
jungle-jump_blocked = A rat in the water blocks the jump to { $cell }.
jungle-occupied = Your own piece stands on { $cell }.
jungle-shore = The piece on { $cell } cannot be taken across the shore.
jungle-outranked = This animal cannot take the one on { $cell }.

tak-opening_flat_only = A player’s first turn must place a flat.
tak-no_reserve = You have no such piece left in reserve.
tak-not_yours = Your opponent controls the stack on { $cell }.
tak-carry_limit = You cannot lift more pieces than the stack on { $cell } holds, or than the board is wide.
tak-bad_drops = The drops in { $move } must each be at least one, and add up to the pieces lifted.
tak-blocked = The piece on { $cell } blocks the way. Only a capstone dropped alone, as the last step, flattens a wall.

gomoku-forbidden = { $cell } is a foul for black: an overline, two fours or two threes.

tron-crash = { $move } would be a crash, and a safe move exists.
