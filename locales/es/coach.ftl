# What fills the gaps of explanations.

sentences = { $first } { $second }
tally = { $own } contra { $other } del rival
long-line = { $moves } y las { $count } jugadas siguientes de la línea
count-moves = { $count ->
    [one] { $count } jugada
   *[other] { $count } jugadas
}
count-cells = { $count ->
    [one] { $count } casilla
   *[other] { $count } casillas
}
count-points = { $count ->
    [one] { $count } punto
   *[other] { $count } puntos
}
count-lines = { $count ->
    [one] { $count } línea
   *[other] { $count } líneas
}
count-flats = { $count ->
    [one] { $count } plana
   *[other] { $count } planas
}
count-pieces = { $count ->
    [one] { $count } pieza
   *[other] { $count } piezas
}
count-traps = { $count ->
    [one] { $count } trampa
   *[other] { $count } trampas
}
count-cubes = { $count ->
    [one] { $count } cubo
   *[other] { $count } cubos
}
word-way_through = mover una pila para pasar
word-open_three = un tres abierto
word-four = un cuatro
word-double_three = dos treses abiertos a la vez
word-four_three = un cuatro y un tres abierto a la vez
word-double_four = dos cuatros a la vez
word-open_four = un cuatro abierto
word-road_threat = una amenaza de camino
word-line_threat = una amenaza de línea
word-den_threat = una amenaza de entrar en la guarida
word-capture_threat = una amenaza de captura
word-rat = la rata
word-cat = el gato
word-dog = el perro
word-wolf = el lobo
word-panther = la pantera
word-tiger = el tigre
word-lion = el león
word-elephant = el elefante

# What a move achieves. A message named game-why-code comes before the one named why-code.

why-wins = Gana la partida.
why-forced_win = Gana a continuación, responda lo que responda el rival.
why-forced_win-slow = Fuerza la victoria en { $moves } como máximo, contra cualquier defensa.
why-threatens = Amenaza con ganar con { $move }.
why-threatens-slow = Amenaza { $move }, que forzaría la victoria.
why-threatens-four = Forma un cuatro y amenaza cinco en { $move }.
why-blocks = Impide que el rival gane con { $move }.
why-blocks-slow = Responde a la amenaza { $move }, que habría forzado la victoria.
why-delays = Solo retrasa la derrota: responde a { $move }, pero el rival aún puede forzar la victoria.
why-delays-longer = También pierde, pero resiste más: la victoria rival más rápida hallada lleva { $moves }.
why-avoids_loss = Defiende: el rival fuerza la victoria tras { $move }, y no se halla ninguna tras esta jugada.
why-only_move = No hay otra jugada.
why-only_move-safe = Cualquier otra jugada deja ganar al rival de inmediato.
why-takes_initiative = Toma la iniciativa con { $threat }.
why-prevents_threat = Impide que el rival cree { $threat } con { $move }.
why-opens_centrally = Empieza lejos de los bordes, donde hay sitio para construir en todas direcciones.
why-open_three = Forma un tres abierto y amenaza { $move }, que forzaría la victoria.
why-double_three = Forma dos treses abiertos a la vez.
why-four_three = Forma un cuatro-tres: hay que bloquear el cuatro, y detrás espera un tres abierto.
why-forced_foul = Forma un cuatro que las negras no pueden bloquear, porque { $cell } es falta.
why-prevents_fork = Previene una doble amenaza: tras { $line }, el rival tiene { $own } donde una piedra crea dos amenazas.
why-prepares_fork = Prepara una doble amenaza: tras { $line } hay { $own } donde una piedra crea dos amenazas.
why-limits_attack = Reduce el ataque rival: tras { $line }, el rival tiene { $own } donde formar un tres abierto o un cuatro.
why-builds_attack = Construye un ataque: tras { $line } hay { $own } donde formar un tres abierto o un cuatro.
why-closes_lines = Cierra líneas rivales: tras { $line }, el rival tiene { $own } sin bloquear con dos piedras o más.
why-opens_lines = Coordina las piedras: tras { $line } hay { $own } sin bloquear con dos piedras o más.
why-tak = ¡Tak! Amenaza un camino con { $move }.
why-tinue = Tinuë: una amenaza sigue a otra, y ninguna defensa evita un camino en { $moves } como máximo.
why-flat_race = Lidera la carrera de planas por { $lead }, komi incluido. Piezas por colocar: { $left }. Casillas vacías: { $empty }.
why-gains_flats = Gana { $flats } en la cuenta de planas, cuando colocar solo gana una.
why-keeps_flats = Mejora la cuenta de planas, que queda en { $own } tras { $line }.
why-keeps_stack = Conserva la pila de { $cell }, cuyas { $own } cubre el rival tras { $line }.
why-hinders_road = Frena el camino rival, que necesita { $own } tras { $line }.
why-builds_road = Construye un camino, que necesita { $own } tras { $line }.
why-gains_control = Mejora la lucha por las pilas: tras { $line }, las piezas en pilas de cada bando quedan { $own }.
why-takes_centre = Ocupa el centro: tras { $line }, las casillas interiores quedan { $own }.
why-connects = Une las piezas: tras { $line }, el grupo mayor tiene { $own }.
why-corner_opening = Pone la plana del rival en una esquina, donde solo tiene dos casillas vecinas.
why-wins_piece = Captura { $animal } de { $cell }, y nada puede recapturar allí.
why-saves_piece = Salva { $animal } de { $cell }, que { $move } habría capturado.
why-keeps_piece = Conserva { $animal }, que se pierde tras { $line }.
why-captures_piece = Gana { $animal }, que cae en { $cell } tras { $line }.
why-shields_den = Aleja al rival de la guarida: tras { $line }, su animal más cercano está a { $own }.
why-nears_den = Avanza hacia la guarida rival: tras { $line }, el animal más adelantado está a { $own }.
why-guards_trap = Protege la guarida: tras { $line }, un defensor vigila { $own }.
why-develops = Adelanta los animales fuertes: tras { $line }, tigre, león y elefante suman { $own } hasta la guarida rival.
why-holds_ground = Contiene a los animales fuertes del rival: tras { $line }, su tigre, león y elefante suman { $own } hasta la guarida.
why-breaks_line = Acorta las líneas rivales: tras { $line }, la más llena tiene { $own }.
why-builds_line = Construye una línea, que tiene { $own } tras { $line }.
why-more_cubes = Gana cubos: tras { $line }, la cuenta es { $own }.
why-cuts_off = Divide el tablero y se queda con el lado mayor: { $own } casillas contra { $other }.
why-larger_region = Entra en la región mayor: { $own } casillas, cuando otro camino solo tiene { $other }.
why-gains_room = Gana espacio: tras { $line } se llega antes a { $own }.
why-confines = Encierra al rival: tras { $line }, este llega antes a { $own }.
tron-why-only_move = Cualquier otra jugada es un choque.
tron-why-forced_win = No deja ninguna jugada segura al rival.

# What is wrong with a move. The better move's line is { $better }.

why-missed_win = Deja pasar { $move }, que gana de inmediato.
why-missed_win-slow = Deja pasar { $move }, que fuerza la victoria en { $moves } como máximo.
why-missed_win-sooner = Aplaza la victoria: { $move } gana en { $moves } como máximo.
why-missed_win-too = Además deja pasar { $move }, que ganaba en { $moves } como máximo.
why-allows_win = Deja que el rival gane de inmediato con { $move }.
why-allows_win-slow = Deja que el rival fuerce la victoria en { $moves } como máximo, empezando por { $move }.
why-allows_win-ignored = No para la amenaza: el rival gana de inmediato con { $move }.
why-allows_win-ignored-slow = No para la amenaza { $move }, con la que el rival fuerza la victoria en { $moves } como máximo.
why-allows_win-proven = Deja que el rival fuerce la victoria.
why-allows_win-proven-sooner = La partida ya estaba perdida, pero esto deja que el rival gane antes.
why-allows_win-sooner = La partida ya estaba perdida, pero esto deja que el rival gane antes, empezando por { $move }.
why-allows_win-at-once = Termina la partida, y gana el rival.
why-allows_draw = Se conforma con tablas: tras { $line }, la partida acaba sin ganador.
why-allows_threat = Deja atacar al rival: su respuesta { $move } crea { $threat }.
why-allows_threat-first = Cede la iniciativa: { $best } atacaba primero, y ahora el rival crea { $threat } con { $move }.
why-allows_threat-how = { $move } crea { $threat }.
why-loses_initiative = No amenaza nada, y deja escapar la iniciativa. { $move } crea { $threat }.
why-wasted_threat = Gasta una amenaza demasiado pronto: { $move } la para, y el ataque acaba ahí.
why-far_from_play = Juega demasiado lejos: la piedra más cercana está a { $own }.
why-far_from_play-first = Empieza a { $own } del centro, más cerca de un borde, que corta las líneas.
why-allows_fork = Permite una doble amenaza: tras { $line }, el rival tiene { $own } donde una piedra crea dos amenazas, y tras { $better }, { $other }.
why-misses_fork = No prepara una doble amenaza: tras { $better } hay { $other } donde una piedra crea dos amenazas, y tras { $line }, { $own }.
why-allows_attack = Deja vivo el ataque rival: tras { $line }, el rival tiene { $own } donde formar un tres abierto o un cuatro, y tras { $better }, { $other }.
why-builds_little = Construye poco: tras { $better } hay { $other } donde formar un tres abierto o un cuatro, y tras { $line }, { $own }.
why-leaves_lines = Deja abiertas las líneas rivales: tras { $line }, el rival tiene { $own } sin bloquear con dos piedras o más, y tras { $better }, { $other }.
why-few_lines = Coordina mal las piedras: tras { $better } hay { $other } sin bloquear con dos piedras o más, y tras { $line }, { $own }.
why-poor_opening = Esta plana es del rival, y en { $move } tiene { $own } casillas vecinas para construir. En { $best } tendría { $other }.
why-poor_opening-nearer = Esta plana es del rival, y en { $move } está más cerca del centro que en { $best }.
why-poor_opening-own = Esta plana es propia, y en { $move } está más lejos del centro que en { $best }.
why-loses_flats = Pierde terreno en la cuenta de planas: { $own } tras { $line }, y { $other } tras { $better }.
why-leaves_road = Deja abierto el camino rival: solo necesita { $own } tras { $line }, y { $other } tras { $better }.
why-slow_road = Hace poco por un camino: necesita { $own } tras { $line }, y solo { $other } tras { $better }.
why-loses_stack = Pierde la pila de { $cell }: tras { $line }, el rival domina sus { $own }.
why-loses_control = Pierde terreno en la lucha por las pilas: las piezas en pilas de cada bando quedan { $own } tras { $line }, y { $other } tras { $better }.
why-idle_wall = Gasta un turno en un muro, que no cuenta como plana ni para un camino. La plana en { $best } cuenta para ambos.
why-early_capstone = Gasta una piedra angular, que no cuenta como plana, cuando la plana en { $best } la dejaba en reserva.
why-neglects_centre = Descuida el centro: las casillas interiores quedan { $own } tras { $line }, y { $other } tras { $better }.
why-scatters = Deja las piezas dispersas: el grupo mayor tiene { $own } tras { $line }, y { $other } tras { $better }.
why-hangs_piece = Deja { $animal } de { $cell } sin defensa: tras { $move }, nada puede recapturar allí.
why-loses_piece = Pierde { $animal }, que cae en { $cell } tras { $line }.
why-loses_piece-trade = Cambia mal: tras { $trade } se pierde { $animal } y solo se gana { $other }.
why-missed_capture = Deja pasar una captura: { $line } ganaba { $animal } en { $cell }.
why-opens_den = Abre el paso a la guarida: el animal rival más cercano queda a { $own } tras { $line }, y a { $other } tras { $better }.
why-slow_advance = Pierde tiempo en la carrera a la guarida: el animal más adelantado queda a { $own } tras { $line }, y a { $other } tras { $better }.
why-unguards_trap = Desguarnece la guarida: un defensor vigila { $own } tras { $line }, y { $other } tras { $better }.
why-holds_back = Deja atrás los animales fuertes: tigre, león y elefante suman { $own } hasta la guarida rival tras { $line }, y { $other } tras { $better }.
why-yields_ground = Deja avanzar a los animales fuertes del rival: su tigre, león y elefante suman { $own } hasta la guarida tras { $line }, y { $other } tras { $better }.
why-concedes_line = Concede una línea: la más llena del rival tiene { $own } tras { $line }, y { $other } tras { $better }.
why-short_line = Hace poco por una línea: la más llena tiene { $own } tras { $line }, y { $other } tras { $better }.
why-fewer_cubes = Gana menos cubos, aunque cada cubo en blanco tomado suma uno: la cuenta es { $own } tras { $line }, y { $other } tras { $better }.
why-crashes = Choca, aunque otra jugada es segura.
why-smaller_region = Entra en la región menor. Sus casillas suman { $own }, y otro camino tiene { $other }.
why-loses_room = Cede espacio: se llega antes a { $own } tras { $line }, y a { $other } tras { $better }.
why-concedes_room = Da espacio al rival: llega antes a { $own } tras { $line }, y a { $other } tras { $better }.

# A hint's first step: the idea, by the code of what the move achieves.

hint-quiet = Busca mejorar tu posición.
tak-hint-quiet = Mantén arriba tantas planas como puedas, y vigila los caminos de ambos.
gomoku-hint-quiet = Busca un punto donde tus líneas se crucen con las del rival.
jungle-hint-quiet = Busca mejor casilla para un animal, donde ninguno más fuerte lo capture.
quixo-hint-quiet = Mira qué desplaza cada empuje, y desalinea los cubos del rival.
tron-hint-quiet = Mantén tu espacio de una pieza: sigue un muro o una estela, sin dejar huecos.
hint-wins = Puedes ganar con esta jugada.
hint-forced_win = Puedes forzar la victoria. Busca una jugada sin defensa.
hint-threatens = Crea una amenaza que el rival deba parar.
hint-blocks = El rival amenaza con ganar. Encuentra la amenaza y párala.
hint-delays = El rival amenaza con ganar. Resiste cuanto puedas.
hint-only_move = Solo una jugada te mantiene en la partida.
hint-open_three = Forma un tres abierto.
hint-double_three = Una piedra puede crear dos amenazas a la vez.
hint-four_three = { hint-double_three }
hint-forced_foul = Forma un cuatro cuyo bloqueo sea falta.
hint-prevents_fork = El rival está cerca de crear dos amenazas a la vez. Evítalo.
hint-prepares_fork = Prepara dos amenazas a la vez.
hint-limits_attack = Bloquea las piedras rivales antes de que sean una amenaza.
hint-closes_lines = { hint-limits_attack }
hint-builds_attack = Alinea una piedra con las tuyas, en más de una dirección si puedes.
hint-opens_lines = { hint-builds_attack }
hint-opens_centrally = Lucha por el centro.
hint-takes_centre = { hint-opens_centrally }
hint-corner_opening = Esta plana es del rival. Ponla donde menos le ayude.
hint-tak = Amenaza con completar un camino.
hint-tinue = Una cadena de amenazas de camino fuerza la victoria.
hint-flat_race = Vas delante en planas, y el final está cerca. Conserva la ventaja.
hint-gains_flats = Mover una pila puede dar más planas que colocar una.
hint-hinders_road = Estorba el camino del rival.
hint-builds_road = Alarga tu camino.
hint-connects = { hint-builds_road }
hint-wins_piece = Puedes capturar un animal gratis.
hint-saves_piece = Uno de tus animales está atacado.
hint-nears_den = Avanza hacia la guarida rival.
hint-develops = { hint-nears_den }
hint-guards_trap = Lleva un defensor junto a tus trampas.
hint-breaks_line = Rompe la línea más llena del rival.
hint-builds_line = Añade un cubo a tu mejor línea.
hint-more_cubes = Haz tuyo un cubo en blanco.
hint-cuts_off = Puedes partir el tablero y quedarte el lado mayor.
hint-larger_region = Tus caminos llevan a regiones separadas. Cuenta las casillas de cada una.
hint-gains_room = Ve hacia las casillas a las que el rival llegaría tan pronto como tú.
hint-confines = { hint-gains_room }

# Its second step, and its third.

hint-area = Coloca en el cuadrado de { $from } a { $to }.
hint-piece = Mueve la pieza de { $cell }.
quixo-hint-piece = Toma el cubo de { $cell }.
hint-row = Ve a la izquierda o a la derecha.
hint-column = Ve arriba o abajo.
hint-no_cell = La jugada no se hace en el tablero.
hint-move = Juega { $move }.
