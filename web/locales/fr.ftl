## The page

games = Jeux
views = Vues
view-play = Jouer
view-puzzles = Problèmes
view-study = Étude
view-learn = Règles
loading = Chargement…
board = Plateau
close = Fermer
cancel = Annuler
yes = oui
no = non
copy = Copier
copy-selected = la sélection
settings = Réglages
language = Langue
show-requests = Afficher les requêtes
show-requests-about = Pour les développeurs : chaque requête à l’API, prête à copier, et sa réponse.
api-reference = Référence de l’API
request = La requête
reply = Sa réponse

## Players and pieces

player-number = Joueur { $player }
the-engine = Le moteur
side-white = Blanc
side-black = Noir
side-red = Rouge
side-blue = Bleu
side-green = Vert
side-yellow = Jaune
side-purple = Violet
side-orange = Orange
side-teal = Turquoise
side-pink = Rose
side-cyan = Cyan
side-cross = Croix
side-circle = Rond
piece-of = { $piece } de { $side }
piece-flat = plate
piece-wall = mur
piece-capstone = angulaire
piece-stone = pierre
piece-cube = cube
piece-head = moto
piece-trail = traînée
piece-rat = rat
piece-cat = chat
piece-dog = chien
piece-wolf = loup
piece-panther = panthère
piece-tiger = tigre
piece-lion = lion
piece-elephant = éléphant
cell-empty = vide
cell-foul = faute
cell-stack = pile { $text }
players-and-rules = Joueurs et règles
seat-human = Humain
seat-adaptive = Moteur adaptatif ({ $rating })
seat-level = Moteur, niveau { $level }
seat-crashed = éliminé
option-value = { $title } : { $value }

## Playing

to-move = À { $player } de jouer
thinking = { $player } réfléchit…
could-not-move = { $player } n’a pas pu jouer
boxed-in = { $player } est enfermé : tout coup est fatal
crashed = { $players } { $count ->
    [one] est éliminé
   *[other] sont éliminés
}.
step-start = Au début
step-back = Un coup en arrière
step-forward = Un coup en avant
step-end = À la fin
turn-board = Tourner le plateau
undo = Reprendre
hint = Indice
hint-more = Plus
hint-searching = Recherche d’un indice…
type-move = Saisissez un coup
make-move = Valider
moves = Coups
hidden = caché
engines-turn = C’est au moteur de jouer.
game-is-over = La partie est terminée.
looking-back = Ceci est une position antérieure.
back-to-game = Retour à la partie
take-back-to-here = Reprendre jusqu’ici
play-from-here = Jouer d’ici
play-on = Continuer la partie
play-again = Rejouer
let-engine-move = Laisser jouer le moteur
review-game = Analyser la partie
new-to-game = Vous découvrez { $game } ? Lisez les règles
next-rating = À la prochaine partie, le moteur jouera à { $rating }.
resign = Abandonner
resign-ask = Abandonner cette partie ?
resigns = { $player } abandonne
offers-resignation = { $player } propose d’abandonner.
accept = Accepter

## Results

wins = { $player } gagne
wins-how = { $player } gagne { $how }
draw = Partie nulle
draw-how = Partie nulle { $how }
with-tally = { $result }, { $tally }
ending-agreement = par accord
ending-all_crashed = car tous sont éliminés
ending-board_full = sur un plateau plein
ending-den = en atteignant la tanière
ending-flats = aux pierres plates
ending-forfeit = par forfait
ending-last_alive = en dernier survivant
ending-line = par un alignement
ending-lines = aux alignements
ending-no_moves = car l’adversaire est bloqué
ending-no_pieces = en prenant toutes les pièces
ending-no_progress = faute de prises
ending-passes = car tous ont passé
ending-repetition = par répétition
ending-resignation = par abandon
ending-road = par une route
ending-time = au temps

## Each game's own

help-tak = Choisissez une case vide pour poser une pièce. Reliez deux bords opposés pour gagner.
help-tak-stacks = Pour déplacer une pile, soulevez-la, puis choisissez une case pour chaque pièce déposée.
help-gomoku = Choisissez une intersection pour poser une pierre. Formez un alignement pour gagner.
help-tron = Dirigez avec les flèches, un balayage ou les boutons. Tenez plus longtemps que les autres.
help-jungle = Choisissez un animal, puis sa destination. Atteignez la tanière adverse pour gagner.
help-quixo = Choisissez un cube du bord, puis la flèche par où il rentre. Complétez une ligne pour gagner.
help-keys = La virgule et le point parcourent les coups, ainsi que ← et → hors de Tron. Allez au plateau avec Tab pour jouer au clavier : les flèches déplacent, Entrée choisit et Échap relâche.
tak-first-turn = Choisissez une case vide. Au premier tour, vous posez une pierre adverse, en général dans un coin.
tak-place = Poser
tak-carry = Porter
tak-in-hand = { $count } en main
tak-drop-rest = Déposer le reste ici
tak-flats = { $flats } { $flats ->
    [one] plate
   *[other] plates
}
tak-komi = { $komi } de komi
tak-with-komi = { $tally } avec le komi
tak-reserve = reste { $stones } { $stones ->
    [one] pierre
   *[other] pierres
}, { $capstones } { $capstones ->
    [one] angulaire
   *[other] angulaires
}
lines-made = { $made } { $made ->
    [one] alignement
   *[other] alignements
}
lines-of = { $made } sur { $goal } alignements
place-at = Poser en { $cell }
choice-pass = Passer
choice-black = Prendre les noirs
choice-white = Prendre les blancs
choice-place_two = En poser deux
swap2-three_stones = Posez la pierre d’ouverture { $stone } sur 3, qui est { $colour ->
   *[black] noire
    [white] blanche
}. Visez l’équilibre : l’adversaire choisira ensuite sa couleur.
swap2-first_choice = Choisissez une couleur, ou posez deux pierres de plus et laissez choisir l’adversaire. Blanc joue ensuite.
swap2-two_stones = Posez la pierre d’ouverture { $stone } sur 5, qui est { $colour ->
   *[black] noire
    [white] blanche
}. L’adversaire choisira ensuite sa couleur.
swap2-second_choice = Choisissez une couleur. Blanc joue ensuite.
swap2-chose-black = { $who } a pris les noirs.
swap2-chose-white = { $who } a pris les blancs.
swap2-chose-place_two = { $who } a choisi de poser deux pierres de plus.
swap2-you-play = Vous avez les { $colour ->
   *[black] noirs
    [white] blancs
}.
steer-up = Haut
steer-down = Bas
steer-left = Gauche
steer-right = Droite

## Analysis

analysis = Analyse
show-bar = Évaluer
show-lines = Variantes
show-heat = Carte des coups
show-threats = Menaces
searching = Recherche…
deeper = Approfondir
evaluation = Évaluation
evaluation-text = { $player } : { $score } · profondeur { $depth } · nœuds { $nodes }
not-evaluated = Pas encore évalué
game-over = Partie terminée
win-in = gain en { $moves }
loss-in = perte en { $moves }
proven-win = gain prouvé
proven-loss = perte prouvée
proven-draw = nulle prouvée
threat = { $player } menace { $move } ({ $score }).
defences = Parez par { $moves }.
defences-many = { $count } coups la parent.
defences-none = Rien ne l’arrête.
no-threats = Aucune menace.
forced-win = Gain forcé ?
forced-win-for = Pour { $player }
forced-win-bound = Longueur du gain
within-any = sans limite
within-moves = en { $moves } { $moves ->
    [one] coup
   *[other] coups
}
forced-win-yes = Oui : { $player } gagne en { $moves } { $moves ->
    [one] coup
   *[other] coups
} au plus.
forced-win-yes-if = Oui : avec le trait, { $player } gagnerait en { $moves } { $moves ->
    [one] coup
   *[other] coups
} au plus.
forced-win-none = Non : { $player } ne peut pas forcer le gain.
forced-win-none-within = Non : { $player } ne peut pas forcer le gain en { $moves } { $moves ->
    [one] coup
   *[other] coups
}.
forced-win-unknown = Inconnu : la recherche a manqué de temps.
forced-win-none-short = { $player } n’en a pas en { $moves } { $moves ->
    [one] coup
   *[other] coups
}.
play-out = Dérouler le gain forcé
make-main-line = Rendre principale
delete-line = Supprimer
undo-edit = Annuler la modification
comment = Commentaire
mark-brilliant = Coup brillant
mark-good = Bon coup
mark-interesting = Coup intéressant
mark-dubious = Coup douteux
mark-mistake = Mauvais coup
mark-blunder = Très mauvais coup
set-up = Composer
setting-up = Composez une position
setting-up-about = Choisissez une pièce, puis ses cases.
side-to-move = Trait
erase = Effacer
clear = Vider
done = Terminé

## Reviews

review = Bilan
review-title = Bilan
reviewing = Analyse… { $progress }
stop-review = Arrêter l’analyse
chart = Le score attendu après chaque coup
accuracy = Précision
rating = Classement
rating-about = Le classement est une estimation grossière sur une partie, à l’échelle des niveaux du moteur.
inaccuracy = Imprécisions
mistake = Erreurs
blunder = Gaffes
key-moments = Moments clés
worst-move = Pire coup
fault-previous = Erreur précédente
fault-next = Erreur suivante
fault-previous-short = ‹ Erreur
fault-next-short = Erreur ›
show-better = Voir le meilleur coup
try-faults = Retenter les erreurs
find-missed = Trouver { $count ->
    [one] le gain manqué
   *[other] les gains manqués
}
try-it = Réessayer
show-answer = Voir la réponse
better-line = Meilleure suite
refutation = Réfutation
line-played = Joué
line-better = Mieux
verdict-unreviewed = L’analyse n’a pas atteint { $move }.
verdict-forced = { $move } est forcé ({ $score }).
verdict-best = { $move } est le meilleur coup ({ $score }).
verdict-good = { $move } est bon ({ $score }).
verdict-inaccuracy = { $move } est une imprécision ({ $score }).
verdict-mistake = { $move } est une erreur ({ $score }).
verdict-blunder = { $move } est une gaffe ({ $score }).
lesson-better = Mieux vaut { $move } ({ $score }).
lesson-find = { $move } a été joué. Trouvez mieux pour { $player }.
lesson-same = C’est le coup de la partie.
lesson-found = Oui : { $move } ({ $score }) est le meilleur coup.
lesson-judging = Évaluation de { $move }…

## Puzzles

puzzles-daily = Du jour
puzzles-stream = À votre niveau
puzzles-missed = Vos parties
puzzles-daily-about = Tout le monde a ce problème aujourd’hui.
puzzles-stream-about = Ils se corsent quand vous réussissez sans aide, et se simplifient quand vous échouez.
puzzles-missed-about = Une analyse a trouvé ce gain, que vous avez manqué en partie.
puzzles-none-missed = Aucune analyse de vos parties de { $game } n’a trouvé de gain manqué. Analysez une partie, et ils apparaîtront ici.
go-to-study = Étudier votre partie
difficulty = Difficulté { $difficulty } sur { $most }
puzzle-link = Lien vers ce problème
puzzle-task = { $player } gagne en { $moves } { $moves ->
    [one] coup
   *[other] coups
}
puzzle-you-played = Ici, vous avez joué { $move } et manqué un gain forcé.
puzzle-right = Exact. Continuez.
puzzle-wrong = { $move } ne gagne pas à temps. Essayez un autre coup.
puzzle-unproved = Le moteur n’a pas pu prouver que { $move } gagne. Essayez un autre coup.
puzzle-solved = Résolu
puzzle-solved-clean = Bravo : sans indice et sans erreur.
puzzle-solved-helped = Vous y êtes arrivé.
puzzle-solution = La solution
puzzle-reveal = Voir la solution
puzzle-skip = Passer
puzzle-next = Problème suivant

## The rules

how-to-play = Comment jouer à { $game }
play-game = Jouer à { $game }
example-before = Avant
example-after = Après
on-this-page = Jouer sur cette page
rule-options = Ce que Nouvelle partie peut changer
new-game = Nouvelle partie
new-game-about = La partie que vous quittez reste dans Mes parties.
start = Commencer
apply-rules = Appliquer à cette partie
usual = usuel

## Keeping, opening and saving

my-games = Mes parties
library-about = Elles sont gardées dans ce navigateur. Écrivez sur un nom pour le changer.
library-empty = Chaque partie que vous jouez ou ouvrez est gardée ici.
game-name = Nom de la partie
reopen = Rouvrir
delete = Supprimer
delete-sure = Confirmer ?
more = Plus
move-count = { $count } { $count ->
    [one] coup
   *[other] coups
}
unfinished = en cours
reviewed = analysée
storage-full = Le stockage du navigateur est plein : cette partie n’est pas gardée. Supprimez des parties, ou enregistrez-la dans un fichier.
storage-refused = Le navigateur refuse de stocker les parties : elles disparaîtront avec l’onglet. Enregistrez un fichier pour en garder une.
storage-copied = Un autre onglet a modifié cette partie : celle-ci continue comme copie. Les deux sont dans Mes parties.
open = Ouvrir
open-field = Position ou fichier de partie
open-placeholder = Collez une position, une liste de coups, le texte d’un fichier ou un lien vers une partie
open-about = S’ouvrent : PTN, la notation de playtak, psq, SGF, PlayOK, RenjuNet, pgn et les cartes de Tron, ainsi que les liens vers cette page, PTN Ninja et gomocalc. Vous pouvez aussi coller ou déposer n’importe où sur la page.
load = Charger
choose-file = Choisir un fichier…
ask-number = Le fichier contient { $count } parties
game-number = Partie
ask-size = Sur quel plateau a-t-elle été jouée ?
ask-size-why = Les coups n’indiquent pas la taille, et ne tiennent pas sur le plateau 5×5 de Tak.
ask-variant = Selon quelle règle a-t-elle été jouée ?
ask-variant-why = Le fichier ne le dit pas, et la règle décide des coups gagnants.
file-picture = C’est une image. Une position ou une partie doit être du texte.
file-too-large = Ce fichier est trop gros : le maximum est de { $most } Kio.
file-encoding = { $name } n’est ni dans l’encodage qu’il annonce, ni en UTF-8. Enregistrez-le en UTF-8.
file-moves-dropped = Le fichier contient des coups illégaux, écartés avec leur suite : { $moves }.
link-left-out = « { $field } » du lien a été écarté.
link-moves-kept = Les coups précédents sont gardés.
save = Enregistrer
link = Lien
position = Position
with-lines = Avec variantes et commentaires
with-review = Avec le bilan
with-review-none = Avec le bilan, une fois fait dans Étude
writing = Écriture…
download = Télécharger
left-out = Ce format omet { $parts }.
left-out-clocks = les pendules
left-out-comments = les commentaires
left-out-illegal_moves = les coups illégaux
left-out-marks = les symboles
left-out-punctuation = une partie de la ponctuation
left-out-result = le résultat
left-out-review = le bilan
left-out-rules = certaines règles
left-out-sgf_properties = les étiquettes SGF
left-out-tags = les en-têtes
left-out-termination = la façon dont la partie a fini
left-out-variations = les variantes

## Trouble

failure = Un problème est survenu.
failure-0 = Le service n’a pas répondu.
failure-401 = Ce service demande une clé d’API.
failure-413 = C’est trop gros.
failure-422 = Cela a été refusé.
failure-429 = Trop de requêtes.
failure-503 = Le service est occupé.
failure-offline = Vérifiez qu’il tourne et que vous êtes en ligne.
failure-wait = Attendez { $seconds } s.
busy-retrying = Le service est occupé. Nouvel essai…
try-again = Réessayer
dismiss = Ignorer
api-key = Clé d’API
use-key = Utiliser la clé
key-refused = Celle donnée n’a pas été acceptée.
key-kept = Elle n’est gardée que dans cet onglet.

## The static site

offline-storing = Mise en réserve du site pour l’usage hors ligne…
offline-stored = Stocké sur cet appareil : fonctionne sans réseau.
offline-failed = Pas encore stocké pour l’usage hors ligne. Un nouvel essai suivra.
offline-unavailable = Ce navigateur ne peut pas stocker le site à cette adresse : il lui faut le réseau.
update-ready = Une nouvelle version est prête.
update = Mettre à jour
