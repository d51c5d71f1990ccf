## The page

games = Games
views = Views
view-play = Play
view-puzzles = Puzzles
view-study = Study
view-learn = Learn
loading = Loading…
board = Board
close = Close
cancel = Cancel
yes = yes
no = no
copy = Copy
copy-selected = what is selected
settings = Settings
language = Language
show-requests = Show requests
show-requests-about = For developers: each request to the API, ready to copy, and its reply.
api-reference = API reference
request = The request
reply = Its reply

## Players and pieces

player-number = Player { $player }
the-engine = The engine
side-white = White
side-black = Black
side-red = Red
side-blue = Blue
side-green = Green
side-yellow = Yellow
side-purple = Purple
side-orange = Orange
side-teal = Teal
side-pink = Pink
side-cyan = Cyan
side-cross = Cross
side-circle = Circle
piece-of = { $side } { $piece }
piece-flat = flat
piece-wall = wall
piece-capstone = capstone
piece-stone = stone
piece-cube = cube
piece-head = head
piece-trail = trail
piece-rat = rat
piece-cat = cat
piece-dog = dog
piece-wolf = wolf
piece-panther = panther
piece-tiger = tiger
piece-lion = lion
piece-elephant = elephant
cell-empty = empty
cell-foul = foul
cell-stack = stack { $text }
players-and-rules = Players and rules
seat-human = Human
seat-adaptive = Engine, adaptive ({ $rating })
seat-level = Engine, level { $level }
seat-crashed = crashed
option-value = { $title }: { $value }

## Playing

to-move = { $player } to move
thinking = { $player } is thinking…
could-not-move = { $player } could not move
boxed-in = { $player } is boxed in: any move crashes
crashed = { $players } crashed.
step-start = To the start
step-back = One move back
step-forward = One move forward
step-end = To the end
turn-board = Turn the board
undo = Undo
hint = Hint
hint-more = More
hint-searching = Looking for a hint…
type-move = Type a move
make-move = Move
moves = Moves
hidden = hidden
engines-turn = It is the engine’s turn.
game-is-over = The game is over.
looking-back = This is an earlier position.
back-to-game = Back to the game
take-back-to-here = Take back to here
play-from-here = Play from here
play-on = Play on
play-again = Play again
let-engine-move = Let the engine move
review-game = Review the game
new-to-game = New to { $game }? Learn the rules
next-rating = In your next game the engine plays at { $rating }.
resign = Resign
resign-ask = Give up this game?
resigns = { $player } resigns
offers-resignation = { $player } offers to resign.
accept = Accept

## Results

wins = { $player } wins
wins-how = { $player } wins { $how }
draw = Draw
draw-how = Draw { $how }
with-tally = { $result }, { $tally }
ending-agreement = by agreement
ending-all_crashed = as everyone crashed
ending-board_full = on a full board
ending-den = by reaching the den
ending-flats = on flats
ending-forfeit = by forfeit
ending-last_alive = as the last one riding
ending-line = with a line
ending-lines = on lines
ending-no_moves = as the opponent cannot move
ending-no_pieces = by taking every piece
ending-no_progress = for want of captures
ending-passes = as everyone passed
ending-repetition = by repetition
ending-resignation = by resignation
ending-road = with a road
ending-time = on time

## Each game's own

help-tak = Pick an empty square to place a piece. Join two opposite edges to win.
help-tak-stacks = To move a stack, pick it up, and then pick a square for each piece that you drop.
help-gomoku = Pick a crossing to place a stone. Make an unbroken line to win.
help-tron = Steer with the arrow keys, a swipe or the buttons. Outlast the others.
help-jungle = Pick an animal, then where it goes. Reach the other den to win.
help-quixo = Pick a cube on the edge, then the arrow where it goes back in. Fill a line to win.
help-keys = Comma and full stop step through the moves, and outside Tron so do ← and →. Tab to the board to play by keyboard: arrows move, Enter picks and Escape lets go.
tak-first-turn = Pick an empty square. On the first turn you place your opponent’s flat, so a corner is usual.
tak-place = Place
tak-carry = Carry
tak-in-hand = { $count } in hand
tak-drop-rest = Drop the rest here
tak-flats = { $flats } { $flats ->
    [one] flat
   *[other] flats
}
tak-komi = { $komi } komi
tak-with-komi = { $tally } with komi
tak-reserve = { $stones } { $stones ->
    [one] stone
   *[other] stones
}, { $capstones } { $capstones ->
    [one] cap
   *[other] caps
} left
lines-made = { $made } { $made ->
    [one] line
   *[other] lines
}
lines-of = { $made } of { $goal } lines
place-at = Place at { $cell }
choice-pass = Pass
choice-black = Take black
choice-white = Take white
choice-place_two = Place two more
swap2-three_stones = Place opening stone { $stone } of 3, which is { $colour ->
   *[black] black
    [white] white
}. Keep it even: your opponent then picks a colour.
swap2-first_choice = Take a colour, or place two more stones and let your opponent choose. White moves next.
swap2-two_stones = Place opening stone { $stone } of 5, which is { $colour ->
   *[black] black
    [white] white
}. Your opponent then picks a colour.
swap2-second_choice = Take a colour. White moves next.
swap2-chose-black = { $who } took black.
swap2-chose-white = { $who } took white.
swap2-chose-place_two = { $who } chose to place two more stones.
swap2-you-play = You play { $colour ->
   *[black] black
    [white] white
}.
steer-up = Up
steer-down = Down
steer-left = Left
steer-right = Right

## Analysis

analysis = Analysis
show-bar = Evaluate
show-lines = Lines
show-heat = Heat map
show-threats = Threats
searching = Searching…
deeper = Deeper
evaluation = Evaluation
evaluation-text = { $player }: { $score } · depth { $depth } · nodes { $nodes }
not-evaluated = Not evaluated yet
game-over = Game over
win-in = win in { $moves }
loss-in = loss in { $moves }
proven-win = proven win
proven-loss = proven loss
proven-draw = proven draw
threat = { $player } threatens { $move } ({ $score }).
defences = Defend with { $moves }.
defences-many = { $count } moves defend.
defences-none = Nothing stops it.
no-threats = No threats.
forced-win = Forced win?
forced-win-for = For { $player }
forced-win-bound = Length of the win
within-any = of any length
within-moves = within { $moves } { $moves ->
    [one] move
   *[other] moves
}
forced-win-yes = Yes: { $player } wins within { $moves } { $moves ->
    [one] move
   *[other] moves
}.
forced-win-yes-if = Yes: given the move, { $player } would win within { $moves } { $moves ->
    [one] move
   *[other] moves
}.
forced-win-none = No: { $player } cannot force a win.
forced-win-none-within = No: { $player } cannot force a win within { $moves } { $moves ->
    [one] move
   *[other] moves
}.
forced-win-unknown = Unknown: the search ran out of time.
forced-win-none-short = { $player } has none within { $moves } { $moves ->
    [one] move
   *[other] moves
}.
play-out = Play out the forced win
make-main-line = Make main line
delete-line = Delete line
undo-edit = Undo the edit
comment = Comment
mark-brilliant = Brilliant move
mark-good = Good move
mark-interesting = Interesting move
mark-dubious = Dubious move
mark-mistake = Bad move
mark-blunder = Very bad move
set-up = Set up
setting-up = Set up a position
setting-up-about = Choose a piece, and pick the cells for it.
side-to-move = To move
erase = Erase
clear = Clear
done = Done

## Reviews

review = Review
review-title = Review
reviewing = Reviewing… { $progress }
stop-review = Stop the review
chart = The expected score after each move
accuracy = Accuracy
rating = Rating
rating-about = A rating is a rough guess from one game, on the scale of the engine’s levels.
inaccuracy = Inaccuracies
mistake = Mistakes
blunder = Blunders
key-moments = Key moments
worst-move = Worst move
fault-previous = Previous fault
fault-next = Next fault
fault-previous-short = ‹ Fault
fault-next-short = Fault ›
show-better = Show the better move
try-faults = Try the faults again
find-missed = Find { $count ->
    [one] the missed win
   *[other] the missed wins
}
try-it = Try again
show-answer = Show the answer
better-line = Better line
refutation = Refutation
line-played = Played
line-better = Better
verdict-unreviewed = The review did not reach { $move }.
verdict-forced = { $move } is forced ({ $score }).
verdict-best = { $move } is best ({ $score }).
verdict-good = { $move } is good ({ $score }).
verdict-inaccuracy = { $move } is an inaccuracy ({ $score }).
verdict-mistake = { $move } is a mistake ({ $score }).
verdict-blunder = { $move } is a blunder ({ $score }).
lesson-better = Better is { $move } ({ $score }).
lesson-find = { $move } was played. Find a better move for { $player }.
lesson-same = That was the game’s move.
lesson-found = Yes: { $move } ({ $score }) is the best move.
lesson-judging = Judging { $move }…

## Puzzles

puzzles-daily = Today’s
puzzles-stream = At your level
puzzles-missed = Your games
puzzles-daily-about = Everyone gets this puzzle today.
puzzles-stream-about = These get harder as you solve them unaided, and easier as you miss.
puzzles-missed-about = A review found this win, which you missed in a game.
puzzles-none-missed = No review of your { $game } games has found a missed win. Review a game, and the wins that you missed come here.
go-to-study = Study your game
difficulty = Difficulty { $difficulty } of { $most }
puzzle-link = Link to this puzzle
puzzle-task = { $player } to win in { $moves } { $moves ->
    [one] move
   *[other] moves
}
puzzle-you-played = You played { $move } here, and missed a forced win.
puzzle-right = Right. Go on.
puzzle-wrong = { $move } does not win in time. Try another move.
puzzle-unproved = The engine could not prove that { $move } wins. Try another move.
puzzle-solved = Solved
puzzle-solved-clean = Well done: no hint, and no wrong move.
puzzle-solved-helped = You got there in the end.
puzzle-solution = The solution
puzzle-reveal = Show the solution
puzzle-skip = Skip
puzzle-next = Next puzzle

## The rules

how-to-play = How to play { $game }
play-game = Play { $game }
example-before = Before
example-after = After
on-this-page = Moving on this page
rule-options = What New game can change
new-game = New game
new-game-about = The game that you leave stays under My games.
start = Start
apply-rules = Apply to this game
usual = usual

## Keeping, opening and saving

my-games = My games
library-about = These are kept in this browser. Type over a name to change it.
library-empty = Each game that you play or open is kept here.
game-name = The game’s name
reopen = Reopen
delete = Delete
delete-sure = Sure?
more = More
move-count = { $count } { $count ->
    [one] move
   *[other] moves
}
unfinished = unfinished
reviewed = reviewed
storage-full = The browser’s storage is full, so this game is not being kept. Delete some games, or save it as a file.
storage-refused = The browser refuses to store games, so they go when the tab closes. Save a file to keep one.
storage-copied = Another tab has changed this game, so this one goes on as a copy. Both are under My games.
open = Open
open-field = Position or game file
open-placeholder = Paste a position, a list of moves, a game file’s text, or a link to a game
open-about = PTN, playtak’s notation, psq, SGF, PlayOK, RenjuNet, pgn and Tron maps open, and so do links to this page, PTN Ninja and gomocalc. A paste or a drop anywhere on the page works too.
load = Load
choose-file = Choose a file…
ask-number = The file holds { $count } games
game-number = Game
ask-size = Which board was it played on?
ask-size-why = The moves give no size, and do not fit Tak’s 5×5 board.
ask-variant = Which rule was it played under?
ask-variant-why = The file does not say, and the rule decides which moves win.
file-picture = That is a picture. A position or a game has to be text.
file-too-large = That file is too large: the most is { $most } KiB.
file-encoding = { $name } is not in the encoding that it names, or else in UTF-8. Save it as UTF-8.
file-moves-dropped = The file has illegal moves, which were left out with what follows them: { $moves }.
link-left-out = The link’s “{ $field }” was left out.
link-moves-kept = The moves before it are kept.
save = Save
link = Link
position = Position
with-lines = With side lines and comments
with-review = With the review
with-review-none = With the review, once you have made one under Study
writing = Writing…
download = Download
left-out = This format leaves out { $parts }.
left-out-clocks = the clocks
left-out-comments = the comments
left-out-illegal_moves = illegal moves
left-out-marks = the marks
left-out-punctuation = some punctuation
left-out-result = the result
left-out-review = the review
left-out-rules = some rules
left-out-sgf_properties = SGF’s labels
left-out-tags = the tags
left-out-termination = how the game ended
left-out-variations = the side lines

## Trouble

failure = Something went wrong.
failure-0 = The service did not answer.
failure-401 = This service needs an API key.
failure-413 = That is too large.
failure-422 = That was refused.
failure-429 = Too many requests.
failure-503 = The service is busy.
failure-offline = Check that it is running, and that you are online.
failure-wait = Wait { $seconds } s.
busy-retrying = The service is busy. Trying again…
try-again = Try again
dismiss = Dismiss
api-key = API key
use-key = Use key
key-refused = The one given was not accepted.
key-kept = It is kept in this tab only.

## The static site

offline-storing = Storing the site for use offline…
offline-stored = Stored on this device: it works with no network.
offline-failed = Not yet stored for use offline. It will try again.
offline-unavailable = This browser cannot store the site at this address, so it needs the network.
update-ready = A new version is ready.
update = Update
