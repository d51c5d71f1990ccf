## The page

games = Juegos
views = Vistas
view-play = Jugar
view-puzzles = Problemas
view-study = Estudio
view-learn = Reglas
loading = Cargando…
board = Tablero
close = Cerrar
cancel = Cancelar
yes = sí
no = no
copy = Copiar
copy-selected = lo seleccionado
settings = Ajustes
language = Idioma
show-requests = Mostrar las peticiones
show-requests-about = Para programadores: cada petición a la API, lista para copiar, y su respuesta.
api-reference = Referencia de la API
request = La petición
reply = Su respuesta

## Players and pieces

player-number = Jugador { $player }
the-engine = El motor
side-white = Blanco
side-black = Negro
side-red = Rojo
side-blue = Azul
side-green = Verde
side-yellow = Amarillo
side-purple = Morado
side-orange = Naranja
side-teal = Turquesa
side-pink = Rosa
side-cyan = Cian
side-cross = Cruz
side-circle = Círculo
piece-of = { $piece } de { $side }
piece-flat = plana
piece-wall = muro
piece-capstone = angular
piece-stone = piedra
piece-cube = cubo
piece-head = moto
piece-trail = estela
piece-rat = rata
piece-cat = gato
piece-dog = perro
piece-wolf = lobo
piece-panther = pantera
piece-tiger = tigre
piece-lion = león
piece-elephant = elefante
cell-empty = vacía
cell-foul = falta
cell-stack = pila { $text }
players-and-rules = Jugadores y reglas
seat-human = Persona
seat-adaptive = Motor adaptativo ({ $rating })
seat-level = Motor, nivel { $level }
seat-crashed = chocó
option-value = { $title }: { $value }

## Playing

to-move = Juega { $player }
thinking = { $player } está pensando…
could-not-move = { $player } no pudo jugar
boxed-in = { $player } no tiene salida: cualquier jugada choca
crashed = { $players } { $count ->
    [one] chocó
   *[other] chocaron
}.
step-start = Al principio
step-back = Una jugada atrás
step-forward = Una jugada adelante
step-end = Al final
turn-board = Girar el tablero
undo = Deshacer
hint = Pista
hint-more = Más
hint-searching = Buscando una pista…
type-move = Escribe una jugada
make-move = Mover
moves = Jugadas
hidden = oculta
engines-turn = Es el turno del motor.
game-is-over = La partida ha terminado.
looking-back = Esta es una posición anterior.
back-to-game = Volver a la partida
take-back-to-here = Deshacer hasta aquí
play-from-here = Jugar desde aquí
play-on = Seguir jugando
play-again = Otra partida
let-engine-move = Dejar jugar al motor
review-game = Revisar la partida
new-to-game = ¿No conoces { $game }? Aprende las reglas
next-rating = En tu próxima partida el motor jugará a { $rating }.
resign = Abandonar
resign-ask = ¿Abandonar esta partida?
resigns = { $player } abandona
offers-resignation = { $player } ofrece abandonar.
accept = Aceptar

## Results

wins = Gana { $player }
wins-how = Gana { $player } { $how }
draw = Tablas
draw-how = Tablas { $how }
with-tally = { $result }, { $tally }
ending-agreement = por acuerdo
ending-all_crashed = porque todos chocaron
ending-board_full = con el tablero lleno
ending-den = al llegar a la guarida
ending-flats = por planas
ending-forfeit = por descalificación
ending-last_alive = al quedar en pie
ending-line = con una línea
ending-lines = por líneas
ending-no_moves = porque el rival no puede mover
ending-no_pieces = al capturar todas las piezas
ending-no_progress = por falta de capturas
ending-passes = porque todos pasaron
ending-repetition = por repetición
ending-resignation = por abandono
ending-road = con un camino
ending-time = por tiempo

## Each game's own

help-tak = Elige una casilla vacía para poner una pieza. Une dos bordes opuestos para ganar.
help-tak-stacks = Para mover una pila, levántala y elige una casilla para cada pieza que dejes.
help-gomoku = Elige un cruce para poner una piedra. Forma una línea continua para ganar.
help-tron = Gira con las flechas, deslizando el dedo o con los botones. Aguanta más que los demás.
help-jungle = Elige un animal y luego su destino. Llega a la guarida rival para ganar.
help-quixo = Elige un cubo del borde y luego la flecha por donde vuelve a entrar. Completa una línea para ganar.
help-keys = La coma y el punto recorren las jugadas, y fuera de Tron también ← y →. Ve al tablero con Tab para jugar con el teclado: las flechas mueven, Intro elige y Escape suelta.
tak-first-turn = Elige una casilla vacía. En el primer turno pones una plana del rival, normalmente en una esquina.
tak-place = Poner
tak-carry = Llevar
tak-in-hand = { $count } en la mano
tak-drop-rest = Dejar el resto aquí
tak-flats = { $flats } { $flats ->
    [one] plana
   *[other] planas
}
tak-komi = { $komi } de komi
tak-with-komi = { $tally } con komi
tak-reserve = quedan { $stones } { $stones ->
    [one] piedra
   *[other] piedras
}, { $capstones } { $capstones ->
    [one] angular
   *[other] angulares
}
lines-made = { $made } { $made ->
    [one] línea
   *[other] líneas
}
lines-of = { $made } de { $goal } líneas
place-at = Poner en { $cell }
choice-pass = Pasar
choice-black = Tomar negras
choice-white = Tomar blancas
choice-place_two = Poner dos más
swap2-three_stones = Pon la piedra inicial { $stone } de 3, que es { $colour ->
   *[black] negra
    [white] blanca
}. Busca el equilibrio: después elige color tu rival.
swap2-first_choice = Elige color, o pon dos piedras más y deja que elija tu rival. Después juegan las blancas.
swap2-two_stones = Pon la piedra inicial { $stone } de 5, que es { $colour ->
   *[black] negra
    [white] blanca
}. Después elige color tu rival.
swap2-second_choice = Elige color. Después juegan las blancas.
swap2-chose-black = { $who } tomó las negras.
swap2-chose-white = { $who } tomó las blancas.
swap2-chose-place_two = { $who } eligió poner dos piedras más.
swap2-you-play = Juegas con { $colour ->
   *[black] negras
    [white] blancas
}.
steer-up = Arriba
steer-down = Abajo
steer-left = Izquierda
steer-right = Derecha

## Analysis

analysis = Análisis
show-bar = Evaluar
show-lines = Variantes
show-heat = Mapa de calor
show-threats = Amenazas
searching = Buscando…
deeper = Más a fondo
evaluation = Evaluación
evaluation-text = { $player }: { $score } · profundidad { $depth } · nodos { $nodes }
not-evaluated = Aún sin evaluar
game-over = Fin de la partida
win-in = gana en { $moves }
loss-in = pierde en { $moves }
proven-win = victoria probada
proven-loss = derrota probada
proven-draw = tablas probadas
threat = { $player } amenaza { $move } ({ $score }).
defences = Defiende con { $moves }.
defences-many = Hay { $count } defensas.
defences-none = Nada lo impide.
no-threats = No hay amenazas.
forced-win = ¿Victoria forzada?
forced-win-for = Para { $player }
forced-win-bound = Longitud de la victoria
within-any = sin límite
within-moves = en { $moves } { $moves ->
    [one] jugada
   *[other] jugadas
}
forced-win-yes = Sí: { $player } gana en { $moves } { $moves ->
    [one] jugada
   *[other] jugadas
} como mucho.
forced-win-yes-if = Sí: si le tocara, { $player } ganaría en { $moves } { $moves ->
    [one] jugada
   *[other] jugadas
} como mucho.
forced-win-none = No: { $player } no puede forzar la victoria.
forced-win-none-within = No: { $player } no puede forzar la victoria en { $moves } { $moves ->
    [one] jugada
   *[other] jugadas
}.
forced-win-unknown = No se sabe: se agotó el tiempo de búsqueda.
forced-win-none-short = { $player } no la tiene en { $moves } { $moves ->
    [one] jugada
   *[other] jugadas
}.
play-out = Ver la victoria forzada
make-main-line = Hacer principal
delete-line = Borrar
undo-edit = Deshacer el cambio
comment = Comentario
mark-brilliant = Jugada brillante
mark-good = Buena jugada
mark-interesting = Jugada interesante
mark-dubious = Jugada dudosa
mark-mistake = Mala jugada
mark-blunder = Muy mala jugada
set-up = Colocar
setting-up = Coloca una posición
setting-up-about = Elige una pieza y luego sus casillas.
side-to-move = Turno
erase = Quitar
clear = Vaciar
done = Listo

## Reviews

review = Revisar
review-title = Revisión
reviewing = Revisando… { $progress }
stop-review = Detener la revisión
chart = La puntuación esperada tras cada jugada
accuracy = Precisión
rating = Nivel
rating-about = El nivel es una estimación aproximada a partir de una partida, en la escala del motor.
inaccuracy = Imprecisiones
mistake = Errores
blunder = Errores graves
key-moments = Momentos clave
worst-move = Peor jugada
fault-previous = Error anterior
fault-next = Error siguiente
fault-previous-short = ‹ Error
fault-next-short = Error ›
show-better = Ver la jugada mejor
try-faults = Repetir los errores
find-missed = Buscar { $count ->
    [one] la victoria perdida
   *[other] las victorias perdidas
}
try-it = Reintentar
show-answer = Ver la respuesta
better-line = Variante mejor
refutation = Refutación
line-played = Jugado
line-better = Mejor
verdict-unreviewed = La revisión no llegó a { $move }.
verdict-forced = { $move } es forzada ({ $score }).
verdict-best = { $move } es la mejor ({ $score }).
verdict-good = { $move } es buena ({ $score }).
verdict-inaccuracy = { $move } es una imprecisión ({ $score }).
verdict-mistake = { $move } es un error ({ $score }).
verdict-blunder = { $move } es un error grave ({ $score }).
lesson-better = Es mejor { $move } ({ $score }).
lesson-find = Se jugó { $move }. Busca una jugada mejor para { $player }.
lesson-same = Esa fue la jugada de la partida.
lesson-found = Sí: { $move } ({ $score }) es la mejor jugada.
lesson-judging = Evaluando { $move }…

## Puzzles

puzzles-daily = De hoy
puzzles-stream = A tu nivel
puzzles-missed = Tus partidas
puzzles-daily-about = Hoy todos tienen este problema.
puzzles-stream-about = Se complican cuando los resuelves sin ayuda, y se simplifican cuando fallas.
puzzles-missed-about = Una revisión encontró esta victoria, que se te escapó en una partida.
puzzles-none-missed = Ninguna revisión de tus partidas de { $game } ha encontrado una victoria perdida. Revisa una partida y aparecerán aquí.
go-to-study = Estudiar tu partida
difficulty = Dificultad { $difficulty } de { $most }
puzzle-link = Enlace a este problema
puzzle-task = { $player } gana en { $moves } { $moves ->
    [one] jugada
   *[other] jugadas
}
puzzle-you-played = Aquí jugaste { $move } y se te escapó una victoria forzada.
puzzle-right = Correcto. Sigue.
puzzle-wrong = { $move } no gana a tiempo. Prueba otra jugada.
puzzle-unproved = El motor no pudo probar que { $move } gane. Prueba otra jugada.
puzzle-solved = Resuelto
puzzle-solved-clean = Muy bien: sin pistas y sin fallos.
puzzle-solved-helped = Al final lo conseguiste.
puzzle-solution = La solución
puzzle-reveal = Ver la solución
puzzle-skip = Saltar
puzzle-next = Siguiente problema

## The rules

how-to-play = Cómo se juega a { $game }
play-game = Jugar a { $game }
example-before = Antes
example-after = Después
on-this-page = Cómo mover en esta página
rule-options = Qué puede cambiar Nueva partida
new-game = Nueva partida
new-game-about = La partida que dejas queda en Mis partidas.
start = Empezar
apply-rules = Aplicar a esta partida
usual = normal

## Keeping, opening and saving

my-games = Mis partidas
library-about = Se guardan en este navegador. Escribe sobre un nombre para cambiarlo.
library-empty = Aquí se guarda cada partida que juegas o abres.
game-name = Nombre de la partida
reopen = Abrir
delete = Borrar
delete-sure = ¿Seguro?
more = Más
move-count = { $count } { $count ->
    [one] jugada
   *[other] jugadas
}
unfinished = sin terminar
reviewed = revisada
storage-full = El almacenamiento del navegador está lleno y esta partida no se está guardando. Borra algunas o guárdala como archivo.
storage-refused = El navegador no permite guardar partidas, así que se perderán al cerrar la pestaña. Guarda un archivo para conservar una.
storage-copied = Otra pestaña cambió esta partida, así que esta sigue como copia. Las dos están en Mis partidas.
open = Abrir
open-field = Posición o archivo de partida
open-placeholder = Pega una posición, una lista de jugadas, el texto de un archivo o un enlace a una partida
open-about = Se abren PTN, la notación de playtak, psq, SGF, PlayOK, RenjuNet, pgn y mapas de Tron, y enlaces a esta página, PTN Ninja y gomocalc. También puedes pegar o soltar en cualquier parte de la página.
load = Cargar
choose-file = Elegir un archivo…
ask-number = El archivo tiene { $count } partidas
game-number = Partida
ask-size = ¿En qué tablero se jugó?
ask-size-why = Las jugadas no indican el tamaño y no caben en el tablero de 5×5 de Tak.
ask-variant = ¿Con qué regla se jugó?
ask-variant-why = El archivo no lo dice, y la regla decide qué jugadas ganan.
file-picture = Eso es una imagen. Una posición o una partida debe ser texto.
file-too-large = Ese archivo es demasiado grande: el máximo es { $most } KiB.
file-encoding = { $name } no está en la codificación que declara ni en UTF-8. Guárdalo como UTF-8.
file-moves-dropped = El archivo tiene jugadas ilegales, que se omitieron con lo que las sigue: { $moves }.
link-left-out = Se omitió «{ $field }» del enlace.
link-moves-kept = Se conservan las jugadas anteriores.
save = Guardar
link = Enlace
position = Posición
with-lines = Con variantes y comentarios
with-review = Con la revisión
with-review-none = Con la revisión, cuando la hagas en Estudio
writing = Escribiendo…
download = Descargar
left-out = Este formato omite { $parts }.
left-out-clocks = los relojes
left-out-comments = los comentarios
left-out-illegal_moves = las jugadas ilegales
left-out-marks = los signos
left-out-punctuation = parte de la puntuación
left-out-result = el resultado
left-out-review = la revisión
left-out-rules = algunas reglas
left-out-sgf_properties = las etiquetas de SGF
left-out-tags = los datos de la partida
left-out-termination = cómo terminó la partida
left-out-variations = las variantes

## Trouble

failure = Algo salió mal.
failure-0 = El servicio no respondió.
failure-401 = Este servicio necesita una clave de API.
failure-413 = Es demasiado grande.
failure-422 = Se ha rechazado.
failure-429 = Demasiadas peticiones.
failure-503 = El servicio está ocupado.
failure-offline = Comprueba que está en marcha y que tienes conexión.
failure-wait = Espera { $seconds } s.
busy-retrying = El servicio está ocupado. Reintentando…
try-again = Reintentar
dismiss = Descartar
api-key = Clave de API
use-key = Usar la clave
key-refused = La indicada no fue aceptada.
key-kept = Solo se guarda en esta pestaña.

## The static site

offline-storing = Guardando el sitio para usarlo sin conexión…
offline-stored = Guardado en este dispositivo: funciona sin conexión.
offline-failed = Aún no está guardado para usarlo sin conexión. Se volverá a intentar.
offline-unavailable = Este navegador no puede guardar el sitio en esta dirección, así que necesita conexión.
update-ready = Hay una versión nueva.
update = Actualizar
