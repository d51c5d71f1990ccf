# What fills the gaps of explanations.

sentences = { $first } { $second }
tally = { $own } contre { $other } à l’adversaire
long-line = { $moves } et les { $count } coups suivants de la variante
count-moves = { $count ->
    [one] { $count } coup
   *[other] { $count } coups
}
count-cells = { $count ->
    [one] { $count } case
   *[other] { $count } cases
}
count-points = { $count ->
    [one] { $count } endroit
   *[other] { $count } endroits
}
count-lines = { $count ->
    [one] { $count } ligne
   *[other] { $count } lignes
}
count-flats = { $count ->
    [one] { $count } plate
   *[other] { $count } plates
}
count-pieces = { $count ->
    [one] { $count } pièce
   *[other] { $count } pièces
}
count-traps = { $count ->
    [one] { $count } piège
   *[other] { $count } pièges
}
count-cubes = { $count ->
    [one] { $count } cube
   *[other] { $count } cubes
}
word-way_through = un déplacement de pile pour passer
word-open_three = un trois ouvert
word-four = un quatre
word-double_three = deux trois ouverts à la fois
word-four_three = un quatre et un trois ouvert à la fois
word-double_four = deux quatres à la fois
word-open_four = un quatre ouvert
word-road_threat = une menace de route
word-line_threat = une menace d’alignement
word-den_threat = une menace d’entrer dans la tanière
word-capture_threat = une menace de prise
word-rat = le rat
word-cat = le chat
word-dog = le chien
word-wolf = le loup
word-panther = la panthère
word-tiger = le tigre
word-lion = le lion
word-elephant = l’éléphant

# What a move achieves. A message named game-why-code comes before the one named why-code.

why-wins = Gagne la partie.
why-forced_win = Gagne ensuite, quelle que soit la réponse.
why-forced_win-slow = Force le gain en { $moves } au plus, quelle que soit la défense.
why-threatens = Menace de gagner par { $move }.
why-threatens-slow = Menace { $move }, qui forcerait le gain.
why-threatens-four = Fait un quatre, et menace de faire cinq en { $move }.
why-blocks = Empêche l’adversaire de gagner par { $move }.
why-blocks-slow = Pare la menace { $move }, qui aurait forcé le gain.
why-delays = Ne fait que retarder la défaite : ce coup pare { $move }, mais l’adversaire force encore le gain.
why-delays-longer = Perd aussi, mais résiste plus longtemps : le gain adverse le plus rapide trouvé prend { $moves }.
why-avoids_loss = Défend : l’adversaire force le gain après { $move }, et aucun gain n’est trouvé après ce coup.
why-only_move = Il n’y a pas d’autre coup.
why-only_move-safe = Tout autre coup laisse l’adversaire gagner aussitôt.
why-takes_initiative = Prend l’initiative par { $threat }.
why-prevents_threat = Empêche l’adversaire de créer { $threat } par { $move }.
why-opens_centrally = Commence loin des bords, où l’on peut construire dans toutes les directions.
why-open_three = Fait un trois ouvert, et menace { $move }, qui forcerait le gain.
why-double_three = Fait deux trois ouverts à la fois.
why-four_three = Fait un quatre-trois : il faut bloquer le quatre, et un trois ouvert attend derrière.
why-forced_foul = Fait un quatre que Noir ne peut pas bloquer, car { $cell } est interdit.
why-prevents_fork = Pare une double menace : après { $line }, l’adversaire a { $own } où une pierre crée deux menaces.
why-prepares_fork = Prépare une double menace : après { $line }, on a { $own } où une pierre crée deux menaces.
why-limits_attack = Réduit l’attaque adverse : après { $line }, l’adversaire a { $own } où faire un trois ouvert ou un quatre.
why-builds_attack = Construit une attaque : après { $line }, on a { $own } où faire un trois ouvert ou un quatre.
why-closes_lines = Ferme des lignes adverses : après { $line }, l’adversaire a { $own } sans obstacle et d’au moins deux pierres.
why-opens_lines = Relie les pierres : après { $line }, on a { $own } sans obstacle et d’au moins deux pierres.
why-tak = Tak ! Menace une route par { $move }.
why-tinue = Tinuë : les menaces s’enchaînent, et aucune défense n’empêche une route en { $moves } au plus.
why-flat_race = Mène la course aux plates de { $lead }, komi compris. Pièces à poser : { $left }. Cases vides : { $empty }.
why-gains_flats = Gagne { $flats } au compte des plates, quand une pose n’en gagne qu’une.
why-keeps_flats = Fait mieux au compte des plates, qui est de { $own } après { $line }.
why-keeps_stack = Garde la pile en { $cell }, dont l’adversaire coiffe les { $own } après { $line }.
why-hinders_road = Freine la route adverse : après { $line }, il lui manque { $own }.
why-builds_road = Construit une route : après { $line }, il lui manque { $own }.
why-gains_control = Fait mieux dans la lutte pour les piles : après { $line }, les pièces des piles de chaque camp sont à { $own }.
why-takes_centre = Prend sa part du centre : après { $line }, les cases intérieures sont à { $own }.
why-connects = Relie les pièces : après { $line }, le plus grand groupe compte { $own }.
why-corner_opening = Pose la plate adverse dans un coin, où elle n’a que deux voisines pour construire.
why-wins_piece = Prend { $animal } en { $cell }, et rien ne peut y reprendre.
why-saves_piece = Sauve { $animal } en { $cell }, que menaçait { $move }.
why-keeps_piece = Garde { $animal }, que l’on perd après { $line }.
why-captures_piece = Gagne { $animal }, qui tombe en { $cell } après { $line }.
why-shields_den = Tient l’adversaire loin de la tanière : après { $line }, son animal le plus proche en est à { $own }.
why-nears_den = Marche sur la tanière adverse : après { $line }, l’animal de tête en est à { $own }.
why-guards_trap = Garde la tanière : après { $line }, un défenseur veille sur { $own }.
why-develops = Avance les animaux forts : après { $line }, tigre, lion et éléphant sont en tout à { $own } de la tanière adverse.
why-holds_ground = Contient les animaux forts adverses : après { $line }, tigre, lion et éléphant sont en tout à { $own } de la tanière.
why-breaks_line = Limite les lignes adverses : après { $line }, la mieux remplie compte { $own }.
why-builds_line = Construit une ligne, qui compte { $own } après { $line }.
why-more_cubes = Gagne des cubes : après { $line }, le compte est de { $own }.
why-cuts_off = Coupe le plateau et garde le plus grand côté : { $own } cases contre { $other }.
why-larger_region = Entre dans la plus grande zone : { $own } cases, contre { $other } par un autre chemin.
why-gains_room = Gagne de l’espace : après { $line }, on atteint { $own } en premier.
why-confines = Enferme l’adversaire : après { $line }, il atteint { $own } en premier.
tron-why-only_move = Tout autre coup est une collision.
tron-why-forced_win = Ne laisse aucun coup sûr à l’adversaire.

# What is wrong with a move. The better move's line is { $better }.

why-missed_win = Manque { $move }, qui gagne aussitôt.
why-missed_win-slow = Manque { $move }, qui force le gain en { $moves } au plus.
why-missed_win-sooner = Retarde le gain : { $move } gagne en { $moves } au plus.
why-missed_win-too = Ce coup manque aussi { $move }, qui gagnait en { $moves } au plus.
why-allows_win = Laisse l’adversaire gagner aussitôt par { $move }.
why-allows_win-slow = Laisse l’adversaire forcer le gain en { $moves } au plus, en commençant par { $move }.
why-allows_win-ignored = Ne pare pas la menace : l’adversaire gagne aussitôt par { $move }.
why-allows_win-ignored-slow = Ne pare pas la menace { $move }, par laquelle l’adversaire force le gain en { $moves } au plus.
why-allows_win-proven = Laisse l’adversaire forcer le gain.
why-allows_win-proven-sooner = La partie était déjà perdue, mais ce coup laisse l’adversaire gagner plus vite.
why-allows_win-sooner = La partie était déjà perdue, mais ce coup laisse l’adversaire gagner plus vite, en commençant par { $move }.
why-allows_win-at-once = Termine la partie, et l’adversaire gagne.
why-allows_draw = Se contente de la nulle : après { $line }, la partie finit sans vainqueur.
why-allows_threat = Laisse l’adversaire attaquer : sa réponse { $move } crée { $threat }.
why-allows_threat-first = Cède l’initiative : { $best } attaquait le premier, et maintenant l’adversaire crée { $threat } par { $move }.
why-allows_threat-how = { $move } crée { $threat }.
why-loses_initiative = Ne menace rien, et laisse filer l’initiative. { $move } crée { $threat }.
why-wasted_threat = Use une menace trop tôt : { $move } la pare, et l’attaque s’arrête là.
why-far_from_play = Joue trop loin du combat : la pierre la plus proche est à { $own }.
why-far_from_play-first = Commence à { $own } du centre, donc plus près d’un bord, qui coupe les lignes.
why-allows_fork = Laisse une double menace : après { $line }, l’adversaire a { $own } où une pierre crée deux menaces, et après { $better }, { $other }.
why-misses_fork = Ne prépare pas de double menace : après { $better }, on a { $other } où une pierre crée deux menaces, et après { $line }, { $own }.
why-allows_attack = Laisse vivre l’attaque adverse : après { $line }, l’adversaire a { $own } où faire un trois ouvert ou un quatre, et après { $better }, { $other }.
why-builds_little = Construit trop peu : après { $better }, on a { $other } où faire un trois ouvert ou un quatre, et après { $line }, { $own }.
why-leaves_lines = Laisse ouvertes les lignes adverses : après { $line }, l’adversaire a { $own } sans obstacle et d’au moins deux pierres, et après { $better }, { $other }.
why-few_lines = Relie mal les pierres : après { $better }, on a { $other } sans obstacle et d’au moins deux pierres, et après { $line }, { $own }.
why-poor_opening = Cette plate est à l’adversaire, et en { $move } elle a { $own } voisines pour construire. En { $best }, elle en aurait { $other }.
why-poor_opening-nearer = Cette plate est à l’adversaire, et en { $move } elle est plus près du centre qu’en { $best }.
why-poor_opening-own = Cette plate est au joueur, et en { $move } elle est plus loin du centre qu’en { $best }.
why-loses_flats = Perd du terrain au compte des plates : { $own } après { $line }, et { $other } après { $better }.
why-leaves_road = Laisse la route adverse ouverte : il ne lui manque que { $own } après { $line }, contre { $other } après { $better }.
why-slow_road = Fait trop peu pour une route : il lui manque { $own } après { $line }, et seulement { $other } après { $better }.
why-loses_stack = Perd la pile en { $cell } : après { $line }, l’adversaire coiffe ses { $own }.
why-loses_control = Perd du terrain dans la lutte pour les piles : les pièces des piles de chaque camp sont à { $own } après { $line }, et à { $other } après { $better }.
why-idle_wall = Dépense un tour pour un mur, qui ne compte ni comme plate ni pour une route. La plate en { $best } compte pour les deux.
why-early_capstone = Dépense une pierre angulaire, qui ne compte pas comme plate, quand la plate en { $best } la gardait en réserve.
why-neglects_centre = Néglige le centre : les cases intérieures sont à { $own } après { $line }, et à { $other } après { $better }.
why-scatters = Laisse les pièces dispersées : le plus grand groupe compte { $own } après { $line }, et { $other } après { $better }.
why-hangs_piece = Laisse { $animal } en prise en { $cell } : après { $move }, rien ne peut y reprendre.
why-loses_piece = Perd { $animal }, qui tombe en { $cell } après { $line }.
why-loses_piece-trade = Échange mal : après { $trade }, on perd { $animal } et on ne gagne que { $other }.
why-missed_capture = Manque une prise : { $line } prenait { $animal } en { $cell }.
why-opens_den = Ouvre le chemin de la tanière : l’animal adverse le plus proche en est à { $own } après { $line }, et à { $other } après { $better }.
why-slow_advance = Perd du temps dans la course à la tanière : l’animal de tête en est à { $own } après { $line }, et à { $other } après { $better }.
why-unguards_trap = Dégarnit la tanière : un défenseur veille sur { $own } après { $line }, et sur { $other } après { $better }.
why-holds_back = Laisse les animaux forts en arrière : tigre, lion et éléphant sont en tout à { $own } de la tanière adverse après { $line }, et à { $other } après { $better }.
why-yields_ground = Laisse avancer les animaux forts adverses : tigre, lion et éléphant sont en tout à { $own } de la tanière après { $line }, et à { $other } après { $better }.
why-concedes_line = Concède une ligne : la mieux remplie de l’adversaire compte { $own } après { $line }, et { $other } après { $better }.
why-short_line = Fait trop peu pour une ligne : la mieux remplie compte { $own } après { $line }, et { $other } après { $better }.
why-fewer_cubes = Gagne moins de cubes, alors que chaque cube neutre pris en ajoute un : le compte est de { $own } après { $line }, et de { $other } après { $better }.
why-crashes = Provoque une collision, alors qu’un autre coup est sûr.
why-smaller_region = Entre dans la plus petite zone. Ses cases sont au nombre de { $own }, contre { $other } par un autre chemin.
why-loses_room = Cède de l’espace : on atteint en premier { $own } après { $line }, et { $other } après { $better }.
why-concedes_room = Donne de l’espace à l’adversaire : il atteint en premier { $own } après { $line }, et { $other } après { $better }.

# A hint's first step: the idea, by the code of what the move achieves.

hint-quiet = Cherchez à améliorer votre position.
tak-hint-quiet = Gardez le plus de plates possible au sommet, et surveillez les routes des deux camps.
gomoku-hint-quiet = Cherchez un point où vos lignes croisent celles de l’adversaire.
jungle-hint-quiet = Trouvez une meilleure case pour un animal, à l’abri des plus forts.
quixo-hint-quiet = Regardez ce que déplace chaque poussée, et désalignez les cubes adverses.
tron-hint-quiet = Gardez votre espace d’un seul tenant : longez un mur ou une trace, sans laisser de trous.
hint-wins = Vous pouvez gagner dès ce coup.
hint-forced_win = Vous pouvez forcer le gain. Cherchez un coup sans parade.
hint-threatens = Créez une menace que l’adversaire devra parer.
hint-blocks = L’adversaire menace de gagner. Trouvez la menace, et parez-la.
hint-delays = L’adversaire menace de gagner. Tenez le plus longtemps possible.
hint-only_move = Un seul coup vous garde en jeu.
hint-open_three = Faites un trois ouvert.
hint-double_three = Une pierre peut créer deux menaces à la fois.
hint-four_three = { hint-double_three }
hint-forced_foul = Faites un quatre dont la parade serait interdite.
hint-prevents_fork = L’adversaire est près de créer deux menaces à la fois. Empêchez-le.
hint-prepares_fork = Préparez deux menaces à la fois.
hint-limits_attack = Bloquez les pierres adverses avant qu’elles ne deviennent une menace.
hint-closes_lines = { hint-limits_attack }
hint-builds_attack = Alignez une pierre avec les vôtres, si possible dans plusieurs directions.
hint-opens_lines = { hint-builds_attack }
hint-opens_centrally = Disputez le centre.
hint-takes_centre = { hint-opens_centrally }
hint-corner_opening = Cette plate est à l’adversaire. Posez-la où elle l’aide le moins.
hint-tak = Menacez de finir une route.
hint-tinue = Une suite de menaces de route force le gain.
hint-flat_race = Vous menez aux plates, et la fin approche. Gardez l’avance jusqu’au bout.
hint-gains_flats = Déplacer une pile peut rapporter plus de plates qu’une pose.
hint-hinders_road = Barrez la route adverse.
hint-builds_road = Prolongez votre route.
hint-connects = { hint-builds_road }
hint-wins_piece = Vous pouvez prendre un animal sans risque de reprise.
hint-saves_piece = Un de vos animaux est attaqué.
hint-nears_den = Avancez vers la tanière adverse.
hint-develops = { hint-nears_den }
hint-guards_trap = Amenez un défenseur près de vos pièges.
hint-breaks_line = Cassez la ligne adverse la mieux remplie.
hint-builds_line = Ajoutez un cube à votre meilleure ligne.
hint-more_cubes = Faites vôtre un cube neutre.
hint-cuts_off = Vous pouvez couper le plateau et garder le plus grand côté.
hint-larger_region = Vos chemins mènent à des zones séparées. Comptez les cases de chacune.
hint-gains_room = Allez vers les cases que l’adversaire atteindrait aussi vite que vous.
hint-confines = { hint-gains_room }

# Its second step, and its third.

hint-area = Posez dans le carré de { $from } à { $to }.
hint-piece = Jouez la pièce en { $cell }.
quixo-hint-piece = Prenez le cube en { $cell }.
hint-row = Allez à gauche ou à droite.
hint-column = Allez en haut ou en bas.
hint-no_cell = Le coup ne se joue pas sur le plateau.
hint-move = Jouez { $move }.
