# Pourquoi un coup est refusé. Un message nommé jeu-code passe avant celui nommé code.

game_over = La partie est terminée.
unreadable = « { $move } » n’est pas un coup. Un coup s’écrit comme { $example }.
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
tak-blocked = La pièce en { $cell } bloque le passage. Seule une pierre maîtresse déposée seule, en dernier, aplatit un mur.

gomoku-forbidden = { $cell } est interdit aux noirs : plus de cinq pierres alignées, double quatre ou double trois.

tron-crash = { $move } mènerait à une collision, alors qu’un coup sûr existe.
