# What fills the gaps of explanations.

sentences = { $first } { $second }
tally = { $own } to the opponent’s { $other }
long-line = { $moves } and the line’s next { $count } moves
count-moves = { $count ->
    [one] { $count } move
   *[other] { $count } moves
}
count-cells = { $count ->
    [one] { $count } cell
   *[other] { $count } cells
}
count-points = { $count ->
    [0] no place
    [one] { $count } place
   *[other] { $count } places
}
count-lines = { $count ->
    [0] no lines
    [one] { $count } line
   *[other] { $count } lines
}
count-flats = { $count ->
    [one] { $count } flat
   *[other] { $count } flats
}
count-pieces = { $count ->
    [one] { $count } piece
   *[other] { $count } pieces
}
count-traps = { $count ->
    [0] no trap
    [one] { $count } trap
   *[other] { $count } traps
}
count-cubes = { $count ->
    [one] { $count } cube
   *[other] { $count } cubes
}
word-way_through = a stack move to get through
word-open_three = an open three
word-four = a four
word-double_three = two open threes at once
word-four_three = a four and an open three at once
word-double_four = two fours at once
word-open_four = an open four
word-road_threat = a road threat
word-line_threat = a threat to win next move
word-den_threat = a threat to enter the den
word-capture_threat = a threat to take an animal
word-rat = rat
word-cat = cat
word-dog = dog
word-wolf = wolf
word-panther = panther
word-tiger = tiger
word-lion = lion
word-elephant = elephant

# What a move achieves. A message named game-why-code comes before the one named why-code.

why-wins = Wins the game.
why-forced_win = Wins next, whatever the opponent replies.
why-forced_win-slow = Forces a win within { $moves }, whatever the defence.
why-threatens = Threatens to win with { $move }.
why-threatens-slow = Threatens { $move }, which would force a win.
why-threatens-four = Makes a four, and threatens five at { $move }.
why-blocks = Stops the opponent from winning with { $move }.
why-blocks-slow = Answers the threat of { $move }, which would have forced a win.
why-delays = Only delays the loss: it answers { $move }, but the opponent can still force a win.
why-delays-longer = Loses too, but holds out longer: the quickest win found for the opponent takes { $moves }.
why-avoids_loss = Defends: the opponent can force a win after { $move }, and no such win is found after this move.
why-only_move = There is no other move.
why-only_move-safe = Any other move lets the opponent win at once.
why-takes_initiative = Takes the initiative with { $threat }.
why-prevents_threat = Stops the opponent from making { $threat } with { $move }.
why-opens_centrally = Starts away from the edges, where there is room to build in every direction.
why-open_three = Makes an open three, and threatens { $move }, which would force a win.
why-double_three = Makes two open threes at once.
why-four_three = Makes a four-three: the four must be blocked, and an open three is ready behind it.
why-forced_foul = Makes a four that black may not block, because { $cell } is a foul.
why-prevents_fork = Guards against a fork: after { $line } the opponent has { $own } at which one stone makes two threats.
why-prepares_fork = Prepares a fork: after { $line } the player has { $own } at which one stone makes two threats.
why-limits_attack = Cuts the opponent’s attack down: after { $line } they have { $own } at which to make an open three or a four.
why-builds_attack = Builds an attack: after { $line } the player has { $own } at which to make an open three or a four.
why-closes_lines = Closes the opponent’s lines: after { $line } they have { $own } unblocked with two or more stones.
why-opens_lines = Works with the other stones: after { $line } the player has { $own } unblocked with two or more stones.
why-tak = Tak! Threatens a road with { $move }.
why-tinue = Tinuë: threat follows threat, and no defence stops a road within { $moves }.
why-flat_race = Leads the flat race by { $lead }, komi included. Pieces left to place: { $left }. Empty cells: { $empty }.
why-gains_flats = Gains { $flats } in the flat count, where a placement gains only one.
why-keeps_flats = Does better in the flat count, which is { $own } after { $line }.
why-keeps_stack = Keeps the stack on { $cell }, whose { $own } the opponent covers after { $line }.
why-hinders_road = Holds up the opponent’s road, which needs { $own } after { $line }.
why-builds_road = Builds a road, which needs { $own } after { $line }.
why-gains_control = Does better in the fight for stacks: after { $line } the pieces in stacks that each side controls are { $own }.
why-takes_centre = Takes a share of the centre: after { $line } the inner cells stand { $own }.
why-connects = Joins pieces up: after { $line } the largest group has { $own }.
why-corner_opening = Puts the opponent’s flat in a corner, where it has only two neighbours to build on.
why-wins_piece = Takes the { $animal } on { $cell }, and nothing can take back there.
why-saves_piece = Saves the { $animal } on { $cell }, which { $move } would have taken.
why-keeps_piece = Keeps the { $animal }, which is lost after { $line }.
why-captures_piece = Wins the { $animal }, which falls on { $cell } after { $line }.
why-shields_den = Keeps the opponent from the den: after { $line } their nearest animal is { $own } away.
why-nears_den = Heads for the opponent’s den: after { $line } the foremost animal is { $own } from it.
why-guards_trap = Guards the den: after { $line } a defender stands beside { $own }.
why-develops = Brings the strong animals forward: after { $line } the tiger, lion and elephant are { $own } from the opponent’s den in all.
why-holds_ground = Holds the opponent’s strong animals off: after { $line } their tiger, lion and elephant are { $own } from the den in all.
why-breaks_line = Keeps the opponent’s lines short: after { $line } their fullest has { $own }.
why-builds_line = Builds a line, which has { $own } after { $line }.
why-more_cubes = Claims cubes: after { $line } they stand { $own }.
why-cuts_off = Cuts the board apart, and keeps the larger side: { $own } cells against { $other }.
why-larger_region = Enters the larger region: { $own } cells, where another way has only { $other }.
why-gains_room = Claims room: after { $line } the player can be first to { $own }.
why-confines = Hems the opponent in: after { $line } they can be first to { $own }.
tron-why-only_move = Any other move is a crash.
tron-why-forced_win = Leaves the opponent no safe move.

# What is wrong with a move. The better move's line is { $better }.

why-missed_win = Misses { $move }, which wins at once.
why-missed_win-slow = Misses { $move }, which forces a win within { $moves }.
why-missed_win-sooner = Puts the win off: { $move } wins within { $moves }.
why-missed_win-too = It also misses { $move }, which would have won within { $moves }.
why-allows_win = Lets the opponent win at once with { $move }.
why-allows_win-slow = Lets the opponent force a win within { $moves }, starting with { $move }.
why-allows_win-ignored = Does not stop the threat: the opponent wins at once with { $move }.
why-allows_win-ignored-slow = Does not stop the threat of { $move }, with which the opponent can force a win within { $moves }.
why-allows_win-proven = Lets the opponent force a win.
why-allows_win-proven-sooner = The game was lost already, but this lets the opponent win sooner.
why-allows_win-sooner = The game was lost already, but this lets the opponent win sooner, starting with { $move }.
why-allows_win-at-once = Ends the game, and the opponent wins.
why-allows_draw = Settles for a draw: after { $line } the game is over, and nobody has won.
why-allows_threat = Lets the opponent attack: their reply { $move } makes { $threat }.
why-allows_threat-first = Gives the initiative away: { $best } would have attacked first, and now the opponent’s { $move } makes { $threat }.
why-allows_threat-how = { $move } makes { $threat }.
why-loses_initiative = Makes no threat, and so lets the initiative go. { $move } would have made { $threat }.
why-wasted_threat = Uses up a threat too soon: { $move } answers it, and the attack stops there.
why-far_from_play = Is too far from the play: the nearest stone is { $own } away.
why-far_from_play-first = Starts { $own } from the centre, and so nearer an edge, which cuts lines short.
why-allows_fork = Leaves the opponent a fork: after { $line } they have { $own } at which one stone makes two threats, against { $other } after { $better }.
why-misses_fork = Misses the chance to prepare a fork: after { $line } the player has { $own } at which one stone makes two threats, against { $other } after { $better }.
why-allows_attack = Leaves the opponent’s attack alive: after { $line } they have { $own } at which to make an open three or a four, against { $other } after { $better }.
why-builds_little = Builds too little: after { $line } the player has { $own } at which to make an open three or a four, against { $other } after { $better }.
why-leaves_lines = Leaves the opponent’s lines open: after { $line } they have { $own } unblocked with two or more stones, against { $other } after { $better }.
why-few_lines = Works poorly with the other stones: after { $line } the player has { $own } unblocked with two or more stones, against { $other } after { $better }.
why-poor_opening = This flat is the opponent’s, and on { $move } it has { $own } neighbours to build on. On { $best } it would have { $other }.
why-poor_opening-nearer = This flat is the opponent’s, and on { $move } it is nearer the centre than on { $best }.
why-poor_opening-own = This flat is the player’s own, and on { $move } it is further from the centre than on { $best }.
why-loses_flats = Loses ground in the flat count: it is { $own } after { $line }, and { $other } after { $better }.
why-leaves_road = Leaves the opponent’s road open: it needs only { $own } after { $line }, and { $other } after { $better }.
why-slow_road = Does too little for a road: it needs { $own } after { $line }, and only { $other } after { $better }.
why-loses_stack = Loses the stack on { $cell }: after { $line } the opponent is on top of its { $own }.
why-loses_control = Loses ground in the fight for stacks: the pieces in stacks that each side controls are { $own } after { $line }, and { $other } after { $better }.
why-idle_wall = Spends a turn on a wall, which counts neither as a flat nor for a road. The flat on { $best } counts for both.
why-early_capstone = Spends a capstone, which does not count as a flat, where the flat on { $best } would keep it in reserve.
why-neglects_centre = Neglects the centre: the inner cells stand { $own } after { $line }, and { $other } after { $better }.
why-scatters = Leaves the pieces apart: the largest group has { $own } after { $line }, and { $other } after { $better }.
why-hangs_piece = Leaves the { $animal } on { $cell } hanging: { $move } takes it, and nothing can take back there.
why-loses_piece = Loses the { $animal }, which falls on { $cell } after { $line }.
why-loses_piece-trade = Trades badly: after { $trade } the { $animal } is lost, and only the { $other } is won.
why-missed_capture = Misses a capture: { $line } would have taken the { $animal } on { $cell }.
why-opens_den = Opens a path to the den: the opponent’s nearest animal is { $own } from it after { $line }, and { $other } after { $better }.
why-slow_advance = Loses time in the race to the den: the foremost animal is { $own } from it after { $line }, and { $other } after { $better }.
why-unguards_trap = Leaves the den short of guards: a defender stands beside { $own } after { $line }, and beside { $other } after { $better }.
why-holds_back = Leaves the strong animals behind: the tiger, lion and elephant are { $own } from the opponent’s den in all after { $line }, and { $other } after { $better }.
why-yields_ground = Lets the opponent’s strong animals advance: their tiger, lion and elephant are { $own } from the den in all after { $line }, and { $other } after { $better }.
why-concedes_line = Concedes a line: the opponent’s fullest has { $own } after { $line }, and { $other } after { $better }.
why-short_line = Does too little for a line: the player’s fullest has { $own } after { $line }, and { $other } after { $better }.
why-fewer_cubes = Gains fewer cubes, though each blank one that is taken adds one: they stand { $own } after { $line }, and { $other } after { $better }.
why-crashes = Crashes, although another move is safe.
why-smaller_region = Enters the smaller region. Its cells number { $own }, and another way has { $other }.
why-loses_room = Gives up room: the player can be first to { $own } after { $line }, and to { $other } after { $better }.
why-concedes_room = Gives the opponent room: they can be first to { $own } after { $line }, and to { $other } after { $better }.

# A hint's first step: the idea, by the code of what the move achieves.

hint-quiet = Look for a move that improves your position.
tak-hint-quiet = Keep as many flats on top as you can, and watch both players’ roads.
gomoku-hint-quiet = Look for a point where your lines and the opponent’s cross.
jungle-hint-quiet = Find a better cell for one animal, where no stronger one can take it.
quixo-hint-quiet = See what each push shifts, and keep the opponent’s cubes out of line.
tron-hint-quiet = Keep your room in one piece: follow a wall or a trail, and leave no gaps.
hint-wins = You can win with this move.
hint-forced_win = You can force a win. Look for a move that leaves no defence.
hint-threatens = Make a threat that the opponent must answer.
hint-blocks = The opponent threatens to win. Find the threat, and stop it.
hint-delays = The opponent threatens to win. Hold out as long as you can.
hint-only_move = Only one move keeps you in the game.
hint-open_three = Make an open three.
hint-double_three = One stone can make two threats at once.
hint-four_three = { hint-double_three }
hint-forced_foul = Make a four whose block would be a foul.
hint-prevents_fork = The opponent is close to making two threats at once. Prevent it.
hint-prepares_fork = Prepare to make two threats at once.
hint-limits_attack = Block the opponent’s stones before they become a threat.
hint-closes_lines = { hint-limits_attack }
hint-builds_attack = Line a stone up with your others, in more than one direction if you can.
hint-opens_lines = { hint-builds_attack }
hint-opens_centrally = Fight for the centre.
hint-takes_centre = { hint-opens_centrally }
hint-corner_opening = This flat is the opponent’s. Put it where it helps them least.
hint-tak = Threaten to complete a road.
hint-tinue = A chain of road threats wins by force.
hint-flat_race = You lead in flats, and the game is nearly over. Keep the lead to the end.
hint-gains_flats = Moving a stack can gain more flats than placing one.
hint-hinders_road = Get in the way of the opponent’s road.
hint-builds_road = Extend your road.
hint-connects = { hint-builds_road }
hint-wins_piece = You can take an animal for free.
hint-saves_piece = One of your animals is under attack.
hint-nears_den = Advance towards the opponent’s den.
hint-develops = { hint-nears_den }
hint-guards_trap = Bring a defender beside your traps.
hint-breaks_line = Break up the opponent’s fullest line.
hint-builds_line = Add a cube to your fullest line.
hint-more_cubes = Turn a blank cube into one of yours.
hint-cuts_off = You can cut the board in two, and keep the larger side.
hint-larger_region = Your ways lead to separate regions. Count the cells of each.
hint-gains_room = Head for the cells that the opponent could reach as soon as you.
hint-confines = { hint-gains_room }

# Its second step, and its third.

hint-area = Place it in the square from { $from } to { $to }.
hint-piece = Move the piece on { $cell }.
quixo-hint-piece = Take the cube on { $cell }.
hint-row = Go left or right.
hint-column = Go up or down.
hint-no_cell = The move is not on the board.
hint-move = Play { $move }.
