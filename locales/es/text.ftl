# Replies as plain text.

text-to-move = Juega { $name }.
text-position = Posición: { $position }
text-history = Jugadas: { $moves }
text-legal-moves = Jugadas legales:
text-threat = { $name } amenaza con ganar con { $move }.
text-defences = Defensas: { $moves }
text-legal = { $move } es legal.
text-illegal = Esa jugada no es legal. { $reason }
text-score = Puntuación: { $score }
text-line = Variante: { $moves }
text-search = Búsqueda: profundidad { $depth }, nodos { $nodes }, { $time } ms
text-resign = Consejo: abandonar.
text-accept-draw = Consejo: aceptar tablas.
text-play-on = Consejo: seguir jugando.
text-forced-win = { $name } puede forzar la victoria en un máximo de { $plies }.
text-no-forced-win = { $name } no tiene una victoria forzada de este tipo y longitud.
text-unsolved = La búsqueda terminó sin saber si { $name } puede forzar la victoria.
text-winning-moves = Jugadas ganadoras: { $moves }
text-puzzle = Problema { $id }, dificultad { $difficulty } de 5: gana en un máximo de { $plies }.
text-solution = Solución: { $moves }

count-plies = { $count ->
    [one] { $count } jugada
   *[other] { $count } jugadas
}
score-win = gana en { $plies }
score-loss = pierde en { $plies }
score-out = pierde
score-draw = tablas

column-ply = N.º
column-player = Jugador
column-move = Jugada
column-alternative = Alternativa
column-score = Puntuación
column-line = Variante
column-verdict = Veredicto
column-better = Mejor
column-why = Por qué

verdict-forced = forzada
verdict-best = la mejor
verdict-good = buena
verdict-inaccuracy = imprecisión
verdict-mistake = error
verdict-blunder = error grave
verdict-unreviewed = sin revisar
