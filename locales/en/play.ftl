# Why a move is not legal. A message named game-code comes before the one named code.

game_over = The game is over.
unreadable = “{ $move }” is not a move. Moves look like { $example }.
coordinates = “{ $move }” is not a move. A cell is named by its column’s letter, from a on the left, and its row’s number, from 1 at the bottom. Moves look like { $example }.
pass = These rules have no pass: the player to move must play.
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
tak-blocked = { $kind ->
    [capstone] The capstone on { $cell } blocks the way. Nothing can move onto a capstone, not even another one.
   *[wall] The wall on { $cell } blocks the way. Only a capstone dropped alone, as the last step, flattens a wall.
}

gomoku-must_choose = A choice comes first: black, white or, after three stones, place_two.
gomoku-no_choice = There is nothing to choose now: place a stone.
gomoku-forbidden = { $cell } is a foul for black: { $kind ->
    [overline] an overline, of more than five stones.
    [double_four] a double four.
   *[double_three] a double three.
}

tron-crash = { $move } would be a crash, and a safe move exists.

# The game in the terminal.

play-human = Player { $number }
play-engine = Engine { $number }
play-welcome = Type a move such as { $example }, or “help”.
play-moved = { $name } plays { $move }.
play-chosen = { $name } has chosen.
play-choose = Choose one of: { $moves }.
play-resigned = { $name } resigns.
play-out = { $name } is out.
play-tak = Tak! { $name } threatens a road.
play-won = { $name } wins: { $ending }.
play-drawn = The game is drawn: { $ending }.
play-reserve = { $name }: stones { $stones }, capstones { $capstones }, flats on top { $flats }
play-no-reserves = This game has no reserves.
play-hint = Hint { $step } of 3: { $hint }
play-no-undo = There is no move to take back.
play-saved = The game is saved in { $file }.
play-not-saved = { $file } was not written: { $cause }.
play-left-out = { $file } leaves out: { $parts }.
play-name-a-file = Name a file after the command. Its ending gives the format: { $formats }.
review-fault = { $ply }. { $name } played { $move }: { $verdict }. Better was { $best }.
review-inaccuracy = an inaccuracy
review-mistake = a mistake
review-blunder = a blunder
review-accuracy = { $name }: accuracy { $percent }%
review-rating = { $accuracy }, rating { $rating } on the engine’s scale
review-games = { $name }, in { $count } games
review-assumed = The file gives no { $rule }, so it was taken to be { $value }. Set it with --rules.
review-illegal = A line was cut short at ply { $ply }. { $cause }
review-unreviewed = Moves that the time did not reach: { $count }.
play-after = Type “review” or “save”, or press Enter to leave.
play-key-jungle = From weak to strong: Rat Cat Dog Wolf Panther Tiger Lion Elephant. ~ water, # trap, * den.
play-key-tak = A stack reads from bottom to top. S is a wall and C a capstone: Sb2, Cb2. To spread: 3b2>12, with + - < >.
play-key-gomoku = In renju, ! marks a foul.
play-key-quixo = A move names a cube on the edge, and then where it goes back in.
play-key-tron = Moves are UP, DOWN, LEFT and RIGHT, or their initials. # is a wall.

# Its commands. The English words work in every language.

command-help = help
command-help-does = lists these commands
command-rules = rules
command-rules-does = explains how to play
command-board = board
command-board-does = shows the board
command-reserves = reserves
command-reserves-does = counts the pieces left to place
command-moves = moves
command-moves-does = lists the legal moves
command-hint = hint
command-hint-does = gives a hint; ask again for the next of three
command-review = review
command-review-does = finds the faults of the game so far
command-undo = undo
command-undo-does = takes back your last move
command-position = position
command-position-does = prints the position as text
command-save = save
command-save-does = writes the game to a file, as in: save game.pgn
command-resign = resign
command-resign-does = gives up the game
command-quit = quit
command-quit-does = leaves the game

# How a game ends.

ending-resignation = the opponent resigned
ending-line = a line is complete
ending-repetition = a position came up three times
ending-den = the den is taken
ending-no_pieces = the opponent has no piece left
ending-no_moves = the opponent cannot move
ending-no_progress = nothing was taken for too long
ending-road = a road is complete
ending-flats = the flats were counted
ending-board_full = no move is left
ending-passes = both players have passed
ending-last_alive = all others have crashed
ending-all_crashed = all have crashed
