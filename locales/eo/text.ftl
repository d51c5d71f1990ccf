# Replies as plain text.

text-to-move = Estas la vico de { $name }.
text-position = Pozicio: { $position }
text-history = Movoj: { $moves }
text-legal-moves = Laŭregulaj movoj:
text-threat = { $name } minacas venki per { $move }.
text-defences = Defendoj: { $moves }
text-legal = { $move } estas laŭregula.
text-illegal = Tiu movo ne estas laŭregula. { $reason }
text-score = Takso: { $score }
text-line = Varianto: { $moves }
text-search = Serĉo: profundo { $depth }, nodoj { $nodes }, { $time } ms
text-resign = Konsilo: rezigni.
text-accept-draw = Konsilo: akcepti egalvenkon.
text-play-on = Konsilo: plu ludi.
text-forced-win = { $name } povas devigi venkon en maksimume { $plies }.
text-no-forced-win = { $name } ne havas devigan venkon de tiu speco kaj longo.
text-unsolved = La serĉo finiĝis sen scii, ĉu { $name } povas devigi venkon.
text-winning-moves = Venkaj movoj: { $moves }
text-puzzle = Problemo { $id }, malfacileco { $difficulty } el 5: venku en maksimume { $plies }.
text-solution = Solvo: { $moves }

count-plies = { $count ->
    [one] { $count } movo
   *[other] { $count } movoj
}
score-win = venko en { $plies }
score-loss = malvenko en { $plies }
score-out = malvenko
score-draw = egalvenko

column-ply = N-ro
column-player = Ludanto
column-move = Movo
column-alternative = Alternativo
column-score = Takso
column-line = Varianto
column-verdict = Juĝo
column-better = Pli bone
column-why = Kial

verdict-forced = deviga
verdict-best = plej bona
verdict-good = bona
verdict-inaccuracy = malprecizaĵo
verdict-mistake = eraro
verdict-blunder = erarego
verdict-unreviewed = ne analizita
