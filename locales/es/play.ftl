# Why a move is not legal. A message named game-code comes before the one named code.

game_over = La partida ha terminado.
unreadable = «{ $move }» no es una jugada. Las jugadas se escriben como { $example }.
coordinates = «{ $move }» no es una jugada. Una casilla se nombra por la letra de su columna, desde la a a la izquierda, y el número de su fila, desde el 1 abajo. Las jugadas se escriben como { $example }.
pass = Estas reglas no permiten pasar: el jugador de turno debe jugar.
off_board = { $move } se sale del tablero, que va de a1 a { $cell }.
no_piece = No hay ninguna pieza en { $cell }.
not_yours = La pieza de { $cell } es de tu rival.
occupied = { $cell } ya está ocupada.

quixo-not_on_edge = { $cell } no está en el borde del tablero.
quixo-not_yours = El cubo de { $cell } muestra el signo de tu rival.
quixo-bad_destination = El cubo no puede entrar por { $cell }: empújalo por otro extremo de su fila o columna.

jungle-unreachable = La pieza no puede llegar a { $cell } en una jugada.
jungle-own_den = Ninguna pieza puede entrar en su propia guarida.
jungle-water = { $cell } es agua, y solo la rata nada.
jungle-jump_blocked = Una rata en el agua impide el salto a { $cell }.
jungle-occupied = Hay una pieza tuya en { $cell }.
jungle-shore = La pieza de { $cell } no se puede capturar cruzando la orilla.
jungle-outranked = Este animal no puede capturar al de { $cell }.

tak-opening_flat_only = En su primer turno, cada jugador debe colocar una piedra plana.
tak-no_reserve = No te queda ninguna pieza de ese tipo en la reserva.
tak-not_yours = Tu rival controla la pila de { $cell }.
tak-carry_limit = No puedes levantar más piezas de las que tiene la pila de { $cell }, ni más que el ancho del tablero.
tak-bad_drops = En { $move } hay que dejar al menos una pieza en cada casilla, y en total las que se levantaron.
tak-blocked = { $kind ->
    [capstone] La piedra angular de { $cell } cierra el paso. Nada puede subirse a una piedra angular, ni siquiera otra.
   *[wall] El muro de { $cell } cierra el paso. Solo una piedra angular que cae sola, en el último paso, aplana un muro.
}

gomoku-must_choose = Primero hay que elegir: black, white o, tras tres piedras, place_two.
gomoku-no_choice = Ahora no hay nada que elegir: coloca una piedra.
gomoku-forbidden = { $cell } es una jugada prohibida para las negras: { $kind ->
    [overline] una línea de más de cinco.
    [double_four] dos cuatros.
   *[double_three] dos treses.
}

tron-crash = { $move } sería un choque, y hay una jugada segura.

# The game in the terminal.

play-human = Jugador { $number }
play-engine = Motor { $number }
play-welcome = Escribe una jugada como { $example }, o «ayuda».
play-moved = { $name } juega { $move }.
play-chosen = { $name } ya ha elegido.
play-choose = Elige entre: { $moves }.
play-resigned = { $name } abandona.
play-out = { $name } queda fuera.
play-tak = ¡Tak! { $name } amenaza con un camino.
play-won = Gana { $name }: { $ending }.
play-drawn = La partida es tablas: { $ending }.
play-reserve = { $name }: piedras { $stones }, piedras angulares { $capstones }, planas arriba { $flats }
play-no-reserves = Este juego no tiene reservas.
play-hint = Pista { $step } de 3: { $hint }
play-no-undo = No hay ninguna jugada que deshacer.
play-saved = La partida se ha guardado en { $file }.
play-not-saved = No se ha escrito { $file }: { $cause }.
play-left-out = { $file } omite: { $parts }.
play-name-a-file = Escribe un archivo tras la orden. Su extensión da el formato: { $formats }.
review-fault = { $ply }. { $name } jugó { $move }: { $verdict }. Era mejor { $best }.
review-inaccuracy = una imprecisión
review-mistake = un error
review-blunder = un error grave
review-accuracy = { $name }: precisión del { $percent } %
review-rating = { $accuracy }, nivel { $rating } en la escala del motor
review-games = { $name }, en { $count } partidas
review-assumed = El archivo no indica { $rule }, así que se ha supuesto { $value }. Indícalo con --rules.
review-illegal = Una línea se cortó en la jugada { $ply }. { $cause }
review-unreviewed = Jugadas para las que faltó tiempo: { $count }.
play-after = Escribe «análisis» o «guardar», o pulsa Intro para salir.
play-key-jungle = De débil a fuerte: R rata, C gato, D perro, W lobo, P pantera, T tigre, L león, E elefante. ~ agua, # trampa, * guarida.
play-key-tak = Una pila se lee de abajo arriba. S es un muro y C una piedra angular: Sb2, Cb2. Para repartir: 3b2>12, con + - < >.
play-key-gomoku = En renju, ! marca una jugada prohibida.
play-key-quixo = Una jugada nombra un cubo del borde, y luego por dónde vuelve a entrar.
play-key-tron = Las jugadas son UP, DOWN, LEFT y RIGHT, o sus iniciales. # es un muro.

# Its commands. The English words work in every language.

command-help = ayuda
command-help-does = muestra estas órdenes
command-rules = reglas
command-rules-does = explica cómo jugar
command-board = tablero
command-board-does = muestra el tablero
command-reserves = reservas
command-reserves-does = cuenta las piezas que quedan por colocar
command-moves = jugadas
command-moves-does = muestra las jugadas legales
command-hint = pista
command-hint-does = da una pista; pide otra para la siguiente de tres
command-review = análisis
command-review-does = busca los errores de la partida
command-undo = deshacer
command-undo-does = deshace tu última jugada
command-position = posición
command-position-does = escribe la posición como texto
command-save = guardar
command-save-does = escribe la partida en un archivo, por ejemplo: guardar partida.pgn
command-resign = abandonar
command-resign-does = da la partida por perdida
command-quit = salir
command-quit-does = abandona la partida

# How a game ends.

ending-resignation = el rival abandonó
ending-line = se ha completado una línea
ending-repetition = una posición se ha repetido tres veces
ending-den = se ha tomado la guarida
ending-no_pieces = al rival no le quedan piezas
ending-no_moves = el rival no puede mover
ending-no_progress = no hubo capturas durante demasiado tiempo
ending-road = se ha completado un camino
ending-flats = se contaron las piedras planas
ending-board_full = no quedan jugadas
ending-passes = ambos jugadores han pasado
ending-last_alive = todos los demás han chocado
ending-all_crashed = todos han chocado
