# Kial movo estas malpermesita. Mesaĝo nomita ludo-kodo antaŭas tiun nomitan kodo.

game_over = La ludo finiĝis.
unreadable = “{ $move }” ne estas movo. Movo aspektas kiel { $example }.
coordinates = “{ $move }” ne estas movo. Kampo nomiĝas per la litero de sia kolumno, ekde a maldekstre, kaj la numero de sia vico, ekde 1 malsupre. Movo aspektas kiel { $example }.
pass = Ĉi tiuj reguloj ne permesas pasi: la vica ludanto devas movi.
off_board = { $move } eliras el la tabulo, kiu etendiĝas de a1 ĝis { $cell }.
no_piece = Ne estas peco sur { $cell }.
not_yours = La peco sur { $cell } apartenas al via kontraŭulo.
occupied = { $cell } jam estas okupita.

quixo-not_on_edge = { $cell } ne estas ĉe la rando de la tabulo.
quixo-not_yours = La kubo sur { $cell } montras la signon de via kontraŭulo.
quixo-bad_destination = La kubo ne povas eniri ĉe { $cell }: enpuŝu ĝin ĉe alia fino de ĝia vico aŭ kolumno.

jungle-unreachable = La peco ne povas atingi { $cell } per unu movo.
jungle-own_den = Neniu peco rajtas eniri sian propran kavernon.
jungle-water = { $cell } estas akvo, kaj nur la rato naĝas.
jungle-jump_blocked = Rato en la akvo baras la salton al { $cell }.
jungle-occupied = Via propra peco staras sur { $cell }.
jungle-shore = La peco sur { $cell } ne kapteblas trans la bordo.
jungle-outranked = Ĉi tiu besto ne povas kapti tiun sur { $cell }.

tak-opening_flat_only = La unua vico de ludanto devas meti platan ŝtonon.
tak-no_reserve = Vi ne plu havas tian pecon en la rezervo.
tak-not_yours = Via kontraŭulo regas la stakon sur { $cell }.
tak-carry_limit = Vi ne povas levi pli da pecoj ol havas la stako sur { $cell }, nek pli ol la larĝo de la tabulo.
tak-bad_drops = En { $move } oni devas demeti almenaŭ unu pecon sur ĉiu kampo, kaj entute tiom, kiom oni levis.
tak-blocked = { $kind ->
    [capstone] La ĉefŝtono sur { $cell } baras la vojon. Nenio povas iri sur ĉefŝtonon, eĉ ne alia ĉefŝtono.
   *[wall] La muro sur { $cell } baras la vojon. Nur ĉefŝtono demetita sola, kiel lasta paŝo, platigas muron.
}

gomoku-must_choose = Unue necesas elekti: black, white aŭ, post tri ŝtonoj, place_two.
gomoku-no_choice = Nun estas nenio por elekti: metu ŝtonon.
gomoku-forbidden = { $cell } estas malpermesita al nigro: { $kind ->
    [overline] tro longa vico.
    [double_four] du kvaroj.
   *[double_three] du trioj.
}

tron-crash = { $move } kaŭzus kraŝon, kvankam ekzistas sekura movo.

# La ludo en la terminalo.

play-human = Ludanto { $number }
play-engine = Motoro { $number }
play-welcome = Tajpu movon kiel { $example }, aŭ “helpo”.
play-moved = { $name } ludas { $move }.
play-chosen = { $name } elektis.
play-choose = Elektu unu el: { $moves }.
play-resigned = { $name } rezignas.
play-out = { $name } elfalis.
play-tak = Tak! { $name } minacas fari vojon.
play-won = { $name } venkas: { $ending }.
play-drawn = La ludo finiĝas egale: { $ending }.
play-reserve = { $name }: ŝtonoj { $stones }, ĉefŝtonoj { $capstones }, supraj platŝtonoj { $flats }
play-no-reserves = Ĉi tiu ludo ne havas rezervojn.
play-hint = Konsilo { $step } el 3: { $hint }
play-no-undo = Ne estas movo por malfari.
play-saved = La ludo estas konservita en { $file }.
play-not-saved = { $file } ne estis skribita: { $cause }.
play-left-out = { $file } ellasas: { $parts }.
play-name-a-file = Nomu dosieron post la komando. Ĝia finaĵo donas la formaton: { $formats }.
review-fault = { $ply }. { $name } ludis { $move }: { $verdict }. Pli bona estis { $best }.
review-inaccuracy = malprecizaĵo
review-mistake = eraro
review-blunder = erarego
review-accuracy = { $name }: precizeco { $percent }%
review-rating = { $accuracy }, rango { $rating } laŭ la skalo de la motoro
review-games = { $name }, en { $count } ludoj
review-assumed = La dosiero ne donas { $rule }, do oni supozis { $value }. Elektu ĝin per --rules.
review-illegal = Linio estis mallongigita ĉe duonmovo { $ply }. { $cause }
review-unreviewed = Movoj, por kiuj mankis tempo: { $count }.
play-after = Tajpu “analizo” aŭ “konservi”, aŭ premu Enen por eliri.
play-key-jungle = De malforta al forta: R rato, C kato, D hundo, W lupo, P pantero, T tigro, L leono, E elefanto. ~ akvo, # kaptilo, * kaverno.
play-key-tak = Stako legiĝas de malsupre supren. S estas muro kaj C ĉefŝtono: Sb2, Cb2. Por movi: 3b2>12, per + - < >.
play-key-gomoku = En renĵuo, ! markas malpermesitan movon.
play-key-quixo = Movo nomas kubon ĉe la rando, kaj poste la lokon, kie ĝi reeniras.
play-key-tron = La movoj estas UP (supren), DOWN (malsupren), LEFT (maldekstren) kaj RIGHT (dekstren), aŭ iliaj komencliteroj. # estas muro.

# Ĝiaj komandoj. La anglaj vortoj validas en ĉiu lingvo.

command-help = helpo
command-help-does = listigas ĉi tiujn komandojn
command-rules = reguloj
command-rules-does = klarigas kiel ludi
command-board = tabulo
command-board-does = montras la tabulon
command-reserves = rezervoj
command-reserves-does = kalkulas la ankoraŭ meteblajn pecojn
command-moves = movoj
command-moves-does = listigas la permesitajn movojn
command-hint = konsilo
command-hint-does = donas konsilon; petu denove por la sekva el tri
command-review = analizo
command-review-does = trovas la erarojn de la ĝisnuna ludo
command-undo = malfari
command-undo-does = malfaras vian lastan movon
command-position = pozicio
command-position-does = skribas la pozicion kiel tekston
command-save = konservi
command-save-does = skribas la ludon al dosiero, ekzemple: konservi ludo.pgn
command-resign = rezigni
command-resign-does = rezignas la ludon
command-quit = fini
command-quit-does = forlasas la ludon

# Kiel ludo finiĝas.

ending-resignation = la kontraŭulo rezignis
ending-line = linio estas kompleta
ending-repetition = pozicio aperis trifoje
ending-den = la kaverno estas okupita
ending-no_pieces = la kontraŭulo ne plu havas pecon
ending-no_moves = la kontraŭulo ne povas movi
ending-no_progress = tro longe nenio estis kaptita
ending-road = vojo estas kompleta
ending-flats = la platŝtonoj estis kalkulitaj
ending-board_full = neniu movo restas
ending-passes = ambaŭ ludantoj pasis
ending-last_alive = ĉiuj aliaj kraŝis
ending-all_crashed = ĉiuj kraŝis
