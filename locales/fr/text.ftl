# Replies as plain text.

text-to-move = C’est à { $name } de jouer.
text-position = Position : { $position }
text-history = Coups : { $moves }
text-legal-moves = Coups légaux :
text-threat = { $name } menace de gagner par { $move }.
text-defences = Défenses : { $moves }
text-legal = { $move } est légal.
text-illegal = Ce coup n’est pas légal. { $reason }
text-score = Score : { $score }
text-line = Variante : { $moves }
text-search = Recherche : profondeur { $depth }, nœuds { $nodes }, { $time } ms
text-resign = Conseil : abandonner.
text-accept-draw = Conseil : accepter la nulle.
text-play-on = Conseil : continuer.
text-forced-win = { $name } peut forcer le gain en { $plies } au plus.
text-no-forced-win = { $name } n’a pas de gain forcé de ce type et de cette longueur.
text-unsolved = La recherche s’est arrêtée sans savoir si { $name } peut forcer le gain.
text-winning-moves = Coups gagnants : { $moves }
text-puzzle = Problème { $id }, difficulté { $difficulty } sur 5 : gagnez en { $plies } au plus.
text-solution = Solution : { $moves }

count-plies = { $count ->
    [one] { $count } demi-coup
   *[other] { $count } demi-coups
}
score-win = gain en { $plies }
score-loss = perte en { $plies }
score-out = perte
score-draw = nulle

column-ply = N°
column-player = Joueur
column-move = Coup
column-alternative = Autre coup
column-score = Score
column-line = Variante
column-verdict = Verdict
column-better = Mieux
column-why = Pourquoi

verdict-forced = forcé
verdict-best = le meilleur
verdict-good = bon
verdict-inaccuracy = imprécision
verdict-mistake = erreur
verdict-blunder = gaffe
verdict-unreviewed = non analysé
