## The page

games = Ludoj
views = Vidoj
view-play = Ludi
view-puzzles = Enigmoj
view-study = Studi
view-learn = Lerni
loading = Ŝargado…
board = Tabulo
close = Fermi
cancel = Nuligi
yes = jes
no = ne
copy = Kopii
copy-selected = la markitan tekston
settings = Agordoj
language = Lingvo
show-requests = Montri petojn
show-requests-about = Por programistoj: ĉiu peto al la API, preta por kopii, kaj ĝia respondo.
api-reference = Referenco de la API
request = La peto
reply = Ĝia respondo

## Players and pieces

player-number = Ludanto { $player }
the-engine = La motoro
side-white = Blanko
side-black = Nigro
side-red = Ruĝo
side-blue = Bluo
side-green = Verdo
side-yellow = Flavo
side-purple = Violo
side-orange = Oranĝo
side-teal = Turkiso
side-pink = Rozo
side-cyan = Cejano
side-cross = Kruco
side-circle = Cirklo
piece-of = { $piece } de { $side }
piece-flat = plato
piece-wall = muro
piece-capstone = ĉefŝtono
piece-stone = ŝtono
piece-cube = kubo
piece-head = motorciklo
piece-trail = spuro
piece-rat = rato
piece-cat = kato
piece-dog = hundo
piece-wolf = lupo
piece-panther = pantero
piece-tiger = tigro
piece-lion = leono
piece-elephant = elefanto
cell-empty = malplena
cell-foul = malpermesita
cell-stack = stako { $text }
players-and-rules = Ludantoj kaj reguloj
seat-human = Homo
seat-adaptive = Motoro, adaptiĝa ({ $rating })
seat-level = Motoro, nivelo { $level }
seat-crashed = kraŝis
option-value = { $title }: { $value }

## Playing

to-move = Vicas { $player }
thinking = { $player } pensas…
could-not-move = { $player } ne povis movi
boxed-in = { $player } estas enfermita: ĉiu movo kraŝas
crashed = { $players } kraŝis.
step-start = Al la komenco
step-back = Unu movon reen
step-forward = Unu movon antaŭen
step-end = Al la fino
turn-board = Turni la tabulon
undo = Malfari
hint = Konsilo
hint-more = Pli
hint-searching = Serĉante konsilon…
type-move = Tajpu movon
make-move = Movi
moves = Movoj
hidden = kaŝita
engines-turn = Vicas la motoro.
game-is-over = La partio finiĝis.
looking-back = Ĉi tiu estas pli frua pozicio.
back-to-game = Reen al la partio
take-back-to-here = Malfari ĝis ĉi tie
play-from-here = Ludi de ĉi tie
play-on = Ludi plu
play-again = Ludi denove
let-engine-move = Lasi la motoron movi
review-game = Analizi la partion
new-to-game = Ĉu nova en { $game }? Lernu la regulojn
next-rating = En via sekva partio la motoro ludos je { $rating }.
resign = Rezigni
resign-ask = Ĉu rezigni pri ĉi tiu partio?
resigns = { $player } rezignas
offers-resignation = { $player } proponas rezigni.
accept = Akcepti

## Results

wins = { $player } venkas
wins-how = { $player } venkas { $how }
draw = Egalvenko
draw-how = Egalvenko { $how }
with-tally = { $result }, { $tally }
ending-agreement = per interkonsento
ending-all_crashed = ĉar ĉiuj kraŝis
ending-board_full = sur plena tabulo
ending-den = atinginte la kavernon
ending-flats = per platoj
ending-forfeit = per punperdo
ending-last_alive = kiel la lasta veturanto
ending-line = per linio
ending-lines = per linioj
ending-no_moves = ĉar la kontraŭulo ne povas movi
ending-no_pieces = kaptinte ĉiujn pecojn
ending-no_progress = pro manko de kaptoj
ending-passes = ĉar ĉiuj pasis
ending-repetition = pro ripeto
ending-resignation = per rezigno
ending-road = per vojo
ending-time = pro tempo

## Each game's own

help-tak = Elektu malplenan kampon por meti pecon. Kunligu du kontraŭajn randojn por venki.
help-tak-stacks = Por movi stakon, levu ĝin, kaj poste elektu kampon por ĉiu demetata peco.
help-gomoku = Elektu kruciĝon por meti ŝtonon. Faru seninterrompan linion por venki.
help-tron = Stiru per la sagoklavoj, ŝovo aŭ la butonoj. Travivu la aliajn.
help-jungle = Elektu beston, poste ĝian celon. Atingu la alian kavernon por venki.
help-quixo = Elektu kubon ĉe la rando, poste la sagon, kie ĝi reeniros. Plenigu linion por venki.
help-keys = Komo kaj punkto paŝas tra la movoj, kaj ekster Tron ankaŭ ← kaj →. Iru per Tab al la tabulo por ludi per klavaro: sagoj movas, Enter elektas kaj Escape lasas.
tak-first-turn = Elektu malplenan kampon. En la unua vico vi metas platon de la kontraŭulo, kutime en angulon.
tak-place = Meti
tak-carry = Porti
tak-in-hand = { $count } enmane
tak-drop-rest = Demeti la reston ĉi tie
tak-flats = { $flats } { $flats ->
    [one] plato
   *[other] platoj
}
tak-komi = { $komi } da komio
tak-with-komi = { $tally } kun komio
tak-reserve = restas { $stones } { $stones ->
    [one] ŝtono
   *[other] ŝtonoj
}, { $capstones } { $capstones ->
    [one] ĉefŝtono
   *[other] ĉefŝtonoj
}
lines-made = { $made } { $made ->
    [one] linio
   *[other] linioj
}
lines-of = { $made } el { $goal } linioj
place-at = Meti sur { $cell }
choice-pass = Pasi
choice-black = Preni nigron
choice-white = Preni blankon
choice-place_two = Meti du pliajn
swap2-three_stones = Metu la malferman ŝtonon { $stone } el 3, kiu estas { $colour ->
   *[black] nigra
    [white] blanka
}. Tenu ĝin egala: poste la kontraŭulo elektos koloron.
swap2-first_choice = Prenu koloron, aŭ metu du pliajn ŝtonojn kaj lasu la kontraŭulon elekti. Poste movos blanko.
swap2-two_stones = Metu la malferman ŝtonon { $stone } el 5, kiu estas { $colour ->
   *[black] nigra
    [white] blanka
}. Poste la kontraŭulo elektos koloron.
swap2-second_choice = Prenu koloron. Poste movos blanko.
swap2-chose-black = { $who } prenis nigron.
swap2-chose-white = { $who } prenis blankon.
swap2-chose-place_two = { $who } elektis meti du pliajn ŝtonojn.
swap2-you-play = Vi ludas per { $colour ->
   *[black] nigro
    [white] blanko
}.
steer-up = Supren
steer-down = Malsupren
steer-left = Maldekstren
steer-right = Dekstren

## Analysis

analysis = Analizo
show-bar = Taksi
show-lines = Variantoj
show-heat = Varmomapo
show-threats = Minacoj
searching = Serĉante…
deeper = Pli profunde
evaluation = Takso
evaluation-text = { $player }: { $score } · profundo { $depth } · nodoj { $nodes }
not-evaluated = Ankoraŭ ne taksita
game-over = Partio finita
win-in = venko en { $moves }
loss-in = malvenko en { $moves }
proven-win = pruvita venko
proven-loss = pruvita malvenko
proven-draw = pruvita egalvenko
threat = { $player } minacas per { $move } ({ $score }).
defences = Defendu per { $moves }.
defences-many = { $count } movoj defendas.
defences-none = Nenio haltigas ĝin.
no-threats = Neniu minaco.
forced-win = Ĉu deviga venko?
forced-win-for = Por { $player }
forced-win-bound = Longo de la venko
within-any = de ajna longo
within-moves = en { $moves } { $moves ->
    [one] movo
   *[other] movoj
}
forced-win-yes = Jes: { $player } venkas en { $moves } { $moves ->
    [one] movo
   *[other] movoj
}.
forced-win-yes-if = Jes: havante la vicon, { $player } venkus en { $moves } { $moves ->
    [one] movo
   *[other] movoj
}.
forced-win-none = Ne: { $player } ne povas devigi venkon.
forced-win-none-within = Ne: { $player } ne povas devigi venkon en { $moves } { $moves ->
    [one] movo
   *[other] movoj
}.
forced-win-unknown = Nekonate: la tempo de la serĉo elĉerpiĝis.
forced-win-none-short = { $player } ne havas tian en { $moves } { $moves ->
    [one] movo
   *[other] movoj
}.
play-out = Montri la devigan venkon
make-main-line = Igi ĉefa
delete-line = Forigi
undo-edit = Malfari la ŝanĝon
comment = Komento
mark-brilliant = Brila movo
mark-good = Bona movo
mark-interesting = Interesa movo
mark-dubious = Dubinda movo
mark-mistake = Malbona movo
mark-blunder = Tre malbona movo
set-up = Aranĝi
setting-up = Aranĝu pozicion
setting-up-about = Elektu pecon, kaj poste kampojn por ĝi.
side-to-move = Kiu vicas
erase = Viŝi
clear = Malplenigi
done = Prete

## Reviews

review = Analizi
review-title = Analizo de la partio
reviewing = Analizante… { $progress }
stop-review = Haltigi la analizon
chart = La atendata rezulto post ĉiu movo
accuracy = Precizeco
rating = Forto
rating-about = La forto estas proksimuma takso el unu partio, laŭ la skalo de la motoraj niveloj.
inaccuracy = Malprecizaĵoj
mistake = Eraroj
blunder = Eraregoj
key-moments = Decidaj momentoj
worst-move = Plej malbona movo
fault-previous = Antaŭa eraro
fault-next = Sekva eraro
fault-previous-short = ‹ Eraro
fault-next-short = Eraro ›
show-better = Montri la pli bonan movon
try-faults = Reprovi la erarojn
find-missed = Trovi { $count ->
    [one] la maltrafitan venkon
   *[other] la maltrafitajn venkojn
}
try-it = Reprovi
show-answer = Montri la respondon
better-line = Pli bona varianto
refutation = Refuto
line-played = Ludita
line-better = Pli bona
verdict-unreviewed = La analizo ne atingis { $move }.
verdict-forced = { $move } estas deviga ({ $score }).
verdict-best = { $move } estas plej bona ({ $score }).
verdict-good = { $move } estas bona ({ $score }).
verdict-inaccuracy = { $move } estas malprecizaĵo ({ $score }).
verdict-mistake = { $move } estas eraro ({ $score }).
verdict-blunder = { $move } estas erarego ({ $score }).
lesson-better = Pli bonas { $move } ({ $score }).
lesson-find = Oni ludis { $move }. Trovu pli bonan movon por { $player }.
lesson-same = Tio estis la movo de la partio.
lesson-found = Jes: { $move } ({ $score }) estas la plej bona movo.
lesson-judging = Taksante { $move }…

## Puzzles

puzzles-daily = Hodiaŭa
puzzles-stream = Laŭ via nivelo
puzzles-missed = Viaj partioj
puzzles-daily-about = Ĉiuj ricevas ĉi tiun enigmon hodiaŭ.
puzzles-stream-about = Ili malfaciliĝas, kiam vi solvas ilin senhelpe, kaj faciliĝas, kiam vi eraras.
puzzles-missed-about = Analizo trovis ĉi tiun venkon, kiun vi maltrafis en partio.
puzzles-none-missed = Neniu analizo de viaj partioj de { $game } trovis maltrafitan venkon. Analizu partion, kaj la maltrafitaj venkoj aperos ĉi tie.
go-to-study = Studi vian partion
difficulty = Malfacileco { $difficulty } el { $most }
puzzle-link = Ligilo al ĉi tiu enigmo
puzzle-task = { $player } venku en { $moves } { $moves ->
    [one] movo
   *[other] movoj
}
puzzle-you-played = Ĉi tie vi ludis { $move }, kaj maltrafis devigan venkon.
puzzle-right = Ĝuste. Daŭrigu.
puzzle-wrong = { $move } ne venkas ĝustatempe. Provu alian movon.
puzzle-unproved = La motoro ne povis pruvi, ke { $move } venkas. Provu alian movon.
puzzle-solved = Solvita
puzzle-solved-clean = Bone farite: sen konsilo kaj sen eraro.
puzzle-solved-helped = Fine vi sukcesis.
puzzle-solution = La solvo
puzzle-reveal = Montri la solvon
puzzle-skip = Preterlasi
puzzle-next = Sekva enigmo

## The rules

how-to-play = Kiel ludi { $game }
play-game = Ludi { $game }
example-before = Antaŭe
example-after = Poste
on-this-page = Kiel movi en ĉi tiu paĝo
rule-options = Kion Nova partio povas ŝanĝi
new-game = Nova partio
new-game-about = La forlasata partio restos en Miaj partioj.
start = Komenci
apply-rules = Apliki al ĉi tiu partio
usual = kutima

## Keeping, opening and saving

my-games = Miaj partioj
library-about = Ili estas konservataj en ĉi tiu retumilo. Tajpu super nomo por ŝanĝi ĝin.
library-empty = Ĉiu partio, kiun vi ludas aŭ malfermas, konserviĝas ĉi tie.
game-name = Nomo de la partio
reopen = Malfermi
delete = Forigi
delete-sure = Ĉu certe?
more = Pli
move-count = { $count } { $count ->
    [one] movo
   *[other] movoj
}
unfinished = nefinita
reviewed = analizita
storage-full = La memoro de la retumilo estas plena, do ĉi tiu partio ne konserviĝas. Forigu kelkajn partiojn, aŭ konservu ĝin kiel dosieron.
storage-refused = La retumilo rifuzas konservi partiojn, do ili malaperos kun la langeto. Konservu dosieron por gardi partion.
storage-copied = Alia langeto ŝanĝis ĉi tiun partion, do ĉi tiu daŭras kiel kopio. Ambaŭ estas en Miaj partioj.
open = Malfermi
open-field = Pozicio aŭ partia dosiero
open-placeholder = Algluu pozicion, liston de movoj, tekston de partia dosiero aŭ ligilon al partio
open-about = Malfermeblas PTN, la notacio de playtak, psq, SGF, PlayOK, RenjuNet, pgn kaj mapoj de Tron, kaj ligiloj al ĉi tiu paĝo, PTN Ninja kaj gomocalc. Eblas ankaŭ alglui aŭ demeti ie ajn en la paĝo.
load = Ŝargi
choose-file = Elekti dosieron…
ask-number = La dosiero enhavas { $count } partiojn
game-number = Partio
ask-size = Sur kiu tabulo oni ludis ĝin?
ask-size-why = La movoj ne diras la grandon, kaj ne taŭgas por la 5×5-tabulo de Tak.
ask-variant = Laŭ kiu regulo oni ludis ĝin?
ask-variant-why = La dosiero ne diras tion, kaj la regulo decidas, kiuj movoj venkas.
file-picture = Tio estas bildo. Pozicio aŭ partio devas esti teksto.
file-too-large = Tiu dosiero estas tro granda: la maksimumo estas { $most } KiB.
file-encoding = { $name } estas nek en la kodoprezento, kiun ĝi nomas, nek en UTF-8. Konservu ĝin kiel UTF-8.
file-moves-dropped = La dosiero havas kontraŭregulajn movojn, kiuj estis ellasitaj kun siaj sekvoj: { $moves }.
link-left-out = “{ $field }” el la ligilo estis ellasita.
link-moves-kept = La antaŭaj movoj restas.
save = Konservi
link = Ligilo
position = Pozicio
with-lines = Kun variantoj kaj komentoj
with-review = Kun la analizo
with-review-none = Kun la analizo, post kiam vi faros ĝin en Studi
writing = Skribante…
download = Elŝuti
left-out = En ĉi tiu formato mankas { $parts }.
left-out-clocks = la horloĝoj
left-out-comments = la komentoj
left-out-illegal_moves = kontraŭregulaj movoj
left-out-marks = la signoj
left-out-punctuation = iom da interpunkcio
left-out-result = la rezulto
left-out-review = la analizo
left-out-rules = kelkaj reguloj
left-out-sgf_properties = la etikedoj de SGF
left-out-tags = la informoj pri la partio
left-out-termination = la kialo de la fino
left-out-variations = la variantoj

## Trouble

failure = Io misfunkciis.
failure-0 = La servo ne respondis.
failure-401 = Ĉi tiu servo bezonas API-ŝlosilon.
failure-413 = Tio estas tro granda.
failure-422 = Tio estis rifuzita.
failure-429 = Tro da petoj.
failure-503 = La servo estas okupata.
failure-offline = Kontrolu, ke ĝi funkcias kaj ke vi estas konektita.
failure-wait = Atendu { $seconds } s.
busy-retrying = La servo estas okupata. Reprovante…
try-again = Reprovi
dismiss = Forigi
api-key = API-ŝlosilo
use-key = Uzi la ŝlosilon
key-refused = La donita ne estis akceptita.
key-kept = Ĝi konserviĝas nur en ĉi tiu langeto.

## The static site

offline-storing = Konservante la retejon por senreta uzo…
offline-stored = Konservita en ĉi tiu aparato: ĝi funkcias sen reto.
offline-failed = Ankoraŭ ne konservita por senreta uzo. Ĝi reprovos.
offline-unavailable = Ĉi tiu retumilo ne povas konservi la retejon ĉe ĉi tiu adreso, do ĝi bezonas la reton.
update-ready = Nova versio estas preta.
update = Ĝisdatigi
