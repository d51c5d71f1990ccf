# Pourquoi un coup est refusé. Un message nommé jeu-code passe avant celui nommé code.

game_over = La partie est terminée.
unreadable = « { $move } » n’est pas un coup. Un coup s’écrit comme { $example }.
coordinates = « { $move } » n’est pas un coup. Une case se nomme par la lettre de sa colonne, depuis a à gauche, et le numéro de sa rangée, depuis 1 en bas. Un coup s’écrit comme { $example }.
pass = Ces règles ne permettent pas de passer : le joueur au trait doit jouer.
off_board = { $move } sort du plateau, qui va de a1 à { $cell }.
no_piece = Il n’y a pas de pièce en { $cell }.
not_yours = La pièce en { $cell } est à votre adversaire.
occupied = La case { $cell } est déjà occupée.

quixo-not_on_edge = { $cell } n’est pas au bord du plateau.
quixo-not_yours = Le cube en { $cell } porte le signe de votre adversaire.
quixo-bad_destination = Le cube ne peut pas rentrer en { $cell } : poussez-le par un autre bout de sa ligne ou de sa colonne.

jungle-unreachable = La pièce ne peut pas atteindre { $cell } en un coup.
jungle-own_den = Aucune pièce ne peut entrer dans sa propre tanière.
jungle-water = { $cell } est dans l’eau, et seul le rat sait nager.
jungle-jump_blocked = Un rat dans l’eau empêche le saut vers { $cell }.
jungle-occupied = Une de vos pièces occupe { $cell }.
jungle-shore = La pièce en { $cell } ne peut pas être prise entre la terre et l’eau.
jungle-outranked = Cet animal ne peut pas prendre celui en { $cell }.

tak-opening_flat_only = Au premier tour, il faut poser une pierre à plat.
tak-no_reserve = Il ne vous reste aucune pièce de ce type en réserve.
tak-not_yours = Votre adversaire contrôle la pile en { $cell }.
tak-carry_limit = On ne peut pas soulever plus de pièces que n’en compte la pile en { $cell }, ni plus que la largeur du plateau.
tak-bad_drops = Dans { $move }, il faut déposer au moins une pièce par case, et au total autant qu’on en soulève.
tak-blocked = { $kind ->
    [capstone] La pierre angulaire en { $cell } bloque le passage. Rien ne peut la recouvrir, pas même une autre pierre angulaire.
   *[wall] Le mur en { $cell } bloque le passage. Seule une pierre angulaire déposée seule, en dernier, aplatit un mur.
}

gomoku-must_choose = Il faut d’abord choisir : black, white ou, après trois pierres, place_two.
gomoku-no_choice = Il n’y a rien à choisir maintenant : posez une pierre.
gomoku-forbidden = { $cell } est interdit aux noirs : { $kind ->
    [overline] plus de cinq pierres alignées.
    [double_four] double quatre.
   *[double_three] double trois.
}

tron-crash = { $move } mènerait à une collision, alors qu’un coup sûr existe.

# La partie dans le terminal.

play-human = Joueur { $number }
play-engine = Moteur { $number }
play-welcome = Tapez un coup comme { $example }, ou « aide ».
play-moved = { $name } joue { $move }.
play-chosen = { $name } a choisi.
play-choose = Choisissez parmi : { $moves }.
play-resigned = { $name } abandonne.
play-out = Élimination de { $name }.
play-tak = Tak ! { $name } menace de faire une route.
play-won = { $name } gagne : { $ending }.
play-drawn = Partie nulle : { $ending }.
play-reserve = { $name } : pierres { $stones }, pierres angulaires { $capstones }, pierres plates visibles { $flats }
play-no-reserves = Ce jeu n’a pas de réserves.
play-hint = Indice { $step } sur 3 : { $hint }
play-no-undo = Il n’y a aucun coup à reprendre.
play-saved = La partie est enregistrée dans { $file }.
play-not-saved = { $file } n’a pas été écrit : { $cause }.
play-left-out = { $file } omet : { $parts }.
play-name-a-file = Nommez un fichier après la commande. Son extension donne le format : { $formats }.
review-fault = { $ply }. { $name } a joué { $move } : { $verdict }. Mieux valait { $best }.
review-inaccuracy = une imprécision
review-mistake = une erreur
review-blunder = une gaffe
review-accuracy = { $name } : précision de { $percent } %
review-rating = { $accuracy }, classement { $rating } sur l’échelle du moteur
review-games = { $name }, en { $count } parties
review-assumed = Le fichier n’indique pas { $rule } : on a supposé { $value }. Précisez-le avec --rules.
review-illegal = Une ligne a été coupée au demi-coup { $ply }. { $cause }
review-unreviewed = Coups non examinés faute de temps : { $count }.
play-after = Tapez « analyse » ou « enregistrer », ou Entrée pour quitter.
play-key-jungle = Du plus faible au plus fort : R rat, C chat, D chien, W loup, P panthère, T tigre, L lion, E éléphant. ~ eau, # piège, * tanière.
play-key-tak = Une pile se lit de bas en haut. S est un mur et C une pierre angulaire : Sb2, Cb2. Pour déplacer : 3b2>12, avec + - < >.
play-key-gomoku = Au renju, ! signale un coup interdit.
play-key-quixo = Un coup nomme un cube du bord, puis la case où il rentre.
play-key-tron = Les coups sont UP (haut), DOWN (bas), LEFT (gauche) et RIGHT (droite), ou leurs initiales. # est un mur.

# Ses commandes. Les mots anglais valent dans toutes les langues.

command-help = aide
command-help-does = liste ces commandes
command-rules = règles
command-rules-does = explique comment jouer
command-board = plateau
command-board-does = montre le plateau
command-reserves = réserves
command-reserves-does = compte les pièces qui restent à poser
command-moves = coups
command-moves-does = liste les coups permis
command-hint = conseil
command-hint-does = donne un indice ; redemandez pour le suivant, sur trois
command-review = analyse
command-review-does = relève les erreurs de la partie
command-undo = annuler
command-undo-does = reprend votre dernier coup
command-position = position
command-position-does = écrit la position en texte
command-save = enregistrer
command-save-does = écrit la partie dans un fichier, par exemple : enregistrer partie.pgn
command-resign = abandonner
command-resign-does = abandonne la partie
command-quit = quitter
command-quit-does = quitte la partie

# Comment finit une partie.

ending-resignation = l’adversaire a abandonné
ending-line = une ligne est complète
ending-repetition = une position s’est présentée trois fois
ending-den = la tanière est prise
ending-no_pieces = l’adversaire n’a plus de pièce
ending-no_moves = l’adversaire ne peut plus jouer
ending-no_progress = aucune prise depuis trop longtemps
ending-road = une route est complète
ending-flats = les pierres plates ont été comptées
ending-board_full = il ne reste aucun coup
ending-passes = les deux joueurs ont passé
ending-last_alive = tous les autres se sont écrasés
ending-all_crashed = tous se sont écrasés
