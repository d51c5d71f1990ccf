# What fills the gaps of explanations.

sentences = { $first } { $second }
tally = { $own } kontraŭ { $other } de la kontraŭulo
long-line = { $moves } kaj la sekvaj { $count } movoj de la varianto
count-moves = { $count ->
    [one] { $count } movo
   *[other] { $count } movoj
}
count-cells = { $count ->
    [one] { $count } ĉelo
   *[other] { $count } ĉeloj
}
count-points = { $count ->
    [one] { $count } punkto
   *[other] { $count } punktoj
}
count-lines = { $count ->
    [one] { $count } linio
   *[other] { $count } linioj
}
count-flats = { $count ->
    [one] { $count } plato
   *[other] { $count } platoj
}
count-pieces = { $count ->
    [one] { $count } peco
   *[other] { $count } pecoj
}
count-traps = { $count ->
    [one] { $count } kaptilo
   *[other] { $count } kaptiloj
}
count-cubes = { $count ->
    [one] { $count } kubo
   *[other] { $count } kuboj
}
word-way_through = movo de stako por trairi
word-open_three = malfermita trio
word-four = kvaro
word-double_three = du malfermitaj trioj
word-four_three = kvaro kun malfermita trio
word-double_four = du kvaroj
word-open_four = malfermita kvaro
word-road_threat = minaco de vojo
word-line_threat = minaco kompletigi linion
word-den_threat = minaco eniri la kavernon
word-capture_threat = minaco preni beston
word-rat = rato
word-cat = kato
word-dog = hundo
word-wolf = lupo
word-panther = pantero
word-tiger = tigro
word-lion = leono
word-elephant = elefanto

# What a move achieves. A message named game-why-code comes before the one named why-code.

why-wins = Gajnas la ludon.
why-forced_win = Tuj poste gajnas, kia ajn estas la respondo.
why-forced_win-slow = Devigas venkon en maksimume { $moves }, kontraŭ ĉia defendo.
why-threatens = Minacas gajni per { $move }.
why-threatens-slow = Minacas per { $move }, kiu devigus venkon.
why-threatens-four = Faras kvaron, kaj minacas kvinon ĉe { $move }.
why-blocks = Malhelpas la kontraŭulon gajni per { $move }.
why-blocks-slow = Respondas la minacon { $move }, kiu devigus venkon.
why-delays = Nur prokrastas la malvenkon: ĝi respondas al { $move }, sed la kontraŭulo ankoraŭ povas devigi venkon.
why-delays-longer = Ankaŭ malvenkas, sed eltenas pli longe: por la plej rapida trovita venko de la kontraŭulo necesas { $moves }.
why-avoids_loss = Defendas: post { $move } la kontraŭulo devigas venkon, kaj post ĉi tiu movo neniu tia estas trovita.
why-only_move = Ne estas alia movo.
why-only_move-safe = Ĉiu alia movo lasas la kontraŭulon tuj gajni.
why-takes_initiative = Prenas la iniciaton per { $threat }.
why-prevents_threat = Malebligas, ke per { $move } de la kontraŭulo estiĝu { $threat }.
why-opens_centrally = Komencas for de la randoj, kie eblas konstrui ĉiudirekte.
why-open_three = Faras malfermitan trion, kaj minacas per { $move }, kiu devigus venkon.
why-double_three = Faras du malfermitajn triojn samtempe.
why-four_three = Faras kvar-trion: la kvaro devas esti blokita, kaj malfermita trio atendas post ĝi.
why-forced_foul = Faras kvaron, kiun nigro ne rajtas bloki, ĉar { $cell } estas malpermesita.
why-prevents_fork = Gardas kontraŭ forko: post { $line } al la kontraŭulo restas { $own }, kie unu ŝtono faras du minacojn.
why-prepares_fork = Preparas forkon: post { $line } estas { $own }, kie unu ŝtono faras du minacojn.
why-limits_attack = Limigas la atakon: post { $line } al la kontraŭulo restas { $own } por malfermita trio aŭ kvaro.
why-builds_attack = Konstruas atakon: post { $line } estas { $own } por malfermita trio aŭ kvaro.
why-closes_lines = Fermas liniojn: post { $line } al la kontraŭulo restas { $own } sen baro, kun almenaŭ du ŝtonoj.
why-opens_lines = Kunlaboras kun la aliaj ŝtonoj: post { $line } estas { $own } sen baro, kun almenaŭ du ŝtonoj.
why-tak = Tak! Minacas vojon per { $move }.
why-tinue = Tinuë: minaco sekvas minacon, kaj neniu defendo malebligas vojon en maksimume { $moves }.
why-flat_race = Antaŭas en la kalkulo de platoj je { $lead }, kun komi. Restantaj pecoj: { $left }. Malplenaj ĉeloj: { $empty }.
why-gains_flats = Gajnas { $flats } en la kalkulo de platoj, dum meto gajnas nur unu.
why-keeps_flats = Pli bonas por la kalkulo de platoj, kiu estas { $own } post { $line }.
why-keeps_stack = Konservas la stakon sur { $cell }, kies { $own } estas kovrataj post { $line }.
why-hinders_road = Bremsas la kontraŭan vojon: post { $line } al ĝi mankas { $own }.
why-builds_road = Konstruas vojon: post { $line } al ĝi mankas { $own }.
why-gains_control = Pli bonas en la lukto pri stakoj: post { $line } la pecoj en regataj stakoj estas { $own }.
why-takes_centre = Okupas la centron: post { $line } la internaj ĉeloj estas { $own }.
why-connects = Kunligas pecojn: post { $line } en la plej granda grupo estas { $own }.
why-corner_opening = Metas la platon de la kontraŭulo en angulon, kie ĝi havas nur du najbarojn.
why-wins_piece = Prenas la { $animal }n sur { $cell }, kaj nenio povas repreni tie.
why-saves_piece = Savas la { $animal }n sur { $cell }, kiun { $move } prenus.
why-keeps_piece = Konservas la { $animal }n, kiu perdiĝas post { $line }.
why-captures_piece = Gajnas la { $animal }n, kiu falas sur { $cell } post { $line }.
why-shields_den = Fortenas la kontraŭulon de la kaverno: post { $line } ties plej proksima besto foras je { $own }.
why-nears_den = Alproksimiĝas al la kontraŭa kaverno: post { $line } la unua besto foras je { $own }.
why-guards_trap = Gardas la kavernon: post { $line } defendanto staras apud { $own }.
why-develops = Antaŭenigas la fortajn bestojn: post { $line } tigro, leono kaj elefanto sume foras je { $own } de la kontraŭa kaverno.
why-holds_ground = Fortenas la fortajn kontraŭajn bestojn: post { $line } tigro, leono kaj elefanto sume foras je { $own } de la kaverno.
why-breaks_line = Mallongigas la kontraŭajn liniojn: post { $line } en la plej plena estas { $own }.
why-builds_line = Konstruas linion, en kiu post { $line } estas { $own }.
why-more_cubes = Akiras kubojn: post { $line } ili estas { $own }.
why-cuts_off = Distranĉas la tabulon kaj tenas la pli grandan parton: { $own } ĉeloj kontraŭ { $other }.
why-larger_region = Eniras la pli grandan regionon: { $own } ĉeloj, dum alia vojo havas nur { $other }.
why-gains_room = Akiras spacon: post { $line } oni unue atingas ĝis { $own }.
why-confines = Ĉirkaŭbaras la kontraŭulon: post { $line } tiu unue atingas ĝis { $own }.
tron-why-only_move = Ĉiu alia movo estas kraŝo.
tron-why-forced_win = Lasas al la kontraŭulo neniun sekuran movon.

# What is wrong with a move. The better move's line is { $better }.

why-missed_win = Preterlasas { $move }, kiu tuj gajnas.
why-missed_win-slow = Preterlasas { $move }, kiu devigas venkon en maksimume { $moves }.
why-missed_win-sooner = Prokrastas la venkon: { $move } gajnas en maksimume { $moves }.
why-missed_win-too = Ĝi ankaŭ preterlasas { $move }, kiu gajnus en maksimume { $moves }.
why-allows_win = Lasas la kontraŭulon tuj gajni per { $move }.
why-allows_win-slow = Lasas la kontraŭulon devigi venkon en maksimume { $moves }, komencante per { $move }.
why-allows_win-ignored = Ne haltigas la minacon: la kontraŭulo tuj gajnas per { $move }.
why-allows_win-ignored-slow = Ne haltigas la minacon { $move }, per kiu la kontraŭulo devigas venkon en maksimume { $moves }.
why-allows_win-proven = Lasas la kontraŭulon devigi venkon.
why-allows_win-proven-sooner = La ludo jam estis perdita, sed ĉi tio lasas la kontraŭulon gajni pli frue.
why-allows_win-sooner = La ludo jam estis perdita, sed ĉi tio lasas la kontraŭulon gajni pli frue, komencante per { $move }.
why-allows_win-at-once = Finas la ludon, kaj la kontraŭulo gajnas.
why-allows_draw = Kontentiĝas per egalo: post { $line } la ludo finiĝas sen venkinto.
why-allows_threat = Lasas la kontraŭulon ataki: per { $move } estiĝas { $threat }.
why-allows_threat-first = Fordonas la iniciaton: { $best } atakus unue, kaj nun per la kontraŭa { $move } estiĝas { $threat }.
why-allows_threat-how = Per { $move } estiĝas { $threat }.
why-loses_initiative = Minacas nenion, kaj lasas la iniciaton foriri. Per { $move } estiĝas { $threat }.
why-wasted_threat = Tro frue foruzas minacon: { $move } respondas ĝin, kaj la atako ĉesas.
why-far_from_play = Estas tro for de la lukto: la plej proksima ŝtono foras je { $own }.
why-far_from_play-first = Komencas je { $own } de la centro, pli proksime al rando, kiu stumpigas liniojn.
why-allows_fork = Permesas forkon: post { $line } al la kontraŭulo restas { $own }, kie unu ŝtono faras du minacojn, kaj post { $better } { $other }.
why-misses_fork = Maltrafas forkon: post { $better } estas { $other }, kie unu ŝtono faras du minacojn, kaj post { $line } { $own }.
why-allows_attack = Lasas la atakon vivi: post { $line } al la kontraŭulo restas { $own } por malfermita trio aŭ kvaro, kaj post { $better } { $other }.
why-builds_little = Konstruas tro malmulte: post { $better } estas { $other } por malfermita trio aŭ kvaro, kaj post { $line } { $own }.
why-leaves_lines = Lasas liniojn malfermitaj: post { $line } al la kontraŭulo restas { $own } sen baro, kun almenaŭ du ŝtonoj, kaj post { $better } { $other }.
why-few_lines = Malbone kunlaboras kun la aliaj ŝtonoj: post { $better } estas { $other } sen baro, kun almenaŭ du ŝtonoj, kaj post { $line } { $own }.
why-poor_opening = Ĉi tiu plato estas de la kontraŭulo, kaj sur { $move } ĝi havas { $own } najbarojn. Sur { $best } ĝi havus { $other }.
why-poor_opening-nearer = Ĉi tiu plato estas de la kontraŭulo, kaj sur { $move } ĝi estas pli centra ol sur { $best }.
why-poor_opening-own = Ĉi tiu plato estas propra, kaj sur { $move } ĝi estas malpli centra ol sur { $best }.
why-loses_flats = Malgajnas en la kalkulo de platoj: { $own } post { $line }, kaj { $other } post { $better }.
why-leaves_road = Lasas la kontraŭan vojon malfermita: al ĝi mankas nur { $own } post { $line }, kaj { $other } post { $better }.
why-slow_road = Tro malmulte helpas vojon: al ĝi mankas { $own } post { $line }, kaj nur { $other } post { $better }.
why-loses_stack = Perdas la stakon sur { $cell }: post { $line } la kontraŭulo estas super ĝiaj { $own }.
why-loses_control = Malgajnas en la lukto pri stakoj: la pecoj en regataj stakoj estas { $own } post { $line }, kaj { $other } post { $better }.
why-idle_wall = Foruzas vicon por muro, kiu valoras nek kiel plato nek por vojo. La plato sur { $best } valoras por ambaŭ.
why-early_capstone = Foruzas ĉefŝtonon, kiu ne valoras kiel plato, dum la plato sur { $best } tenus ĝin rezerve.
why-neglects_centre = Neglektas la centron: la internaj ĉeloj estas { $own } post { $line }, kaj { $other } post { $better }.
why-scatters = Lasas la pecojn disaj: en la plej granda grupo estas { $own } post { $line }, kaj { $other } post { $better }.
why-hangs_piece = Lasas la { $animal }n sur { $cell } sendefenda: { $move } prenas ĝin, kaj nenio povas repreni tie.
why-loses_piece = Perdas la { $animal }n, kiu falas sur { $cell } post { $line }.
why-loses_piece-trade = Malbone interŝanĝas: post { $trade } oni perdas la { $animal }n kaj gajnas nur la { $other }n.
why-missed_capture = Preterlasas prenon: { $line } prenus la { $animal }n sur { $cell }.
why-opens_den = Malfermas vojon al la kaverno: la plej proksima kontraŭa besto foras je { $own } post { $line }, kaj je { $other } post { $better }.
why-slow_advance = Perdas tempon en la kuro al la kaverno: la unua besto foras je { $own } post { $line }, kaj je { $other } post { $better }.
why-unguards_trap = Lasas la kavernon malbone gardata: defendanto staras apud { $own } post { $line }, kaj apud { $other } post { $better }.
why-holds_back = Postlasas la fortajn bestojn: tigro, leono kaj elefanto sume foras de la kontraŭa kaverno je { $own } post { $line }, kaj je { $other } post { $better }.
why-yields_ground = Lasas la fortajn kontraŭajn bestojn antaŭeniri: tigro, leono kaj elefanto sume foras de la kaverno je { $own } post { $line }, kaj je { $other } post { $better }.
why-concedes_line = Cedas linion: en la plej plena de la kontraŭulo estas { $own } post { $line }, kaj { $other } post { $better }.
why-short_line = Tro malmulte helpas linion: en la plej plena estas { $own } post { $line }, kaj { $other } post { $better }.
why-fewer_cubes = Akiras malpli da kuboj, kvankam ĉiu prenita blanka aldonas unu: ili estas { $own } post { $line }, kaj { $other } post { $better }.
why-crashes = Kraŝas, kvankam alia movo estas sekura.
why-smaller_region = Eniras la pli malgrandan regionon. Ĝiaj ĉeloj nombras { $own }, kaj alia vojo havas { $other }.
why-loses_room = Fordonas spacon: oni unue atingas ĝis { $own } post { $line }, kaj ĝis { $other } post { $better }.
why-concedes_room = Donas spacon al la kontraŭulo: tiu unue atingas ĝis { $own } post { $line }, kaj ĝis { $other } post { $better }.

# A hint's first step: the idea, by the code of what the move achieves.

hint-quiet = Serĉu movon, kiu plibonigas vian pozicion.
tak-hint-quiet = Tenu supre kiel eble plej multajn platojn, kaj atentu la vojojn de ambaŭ.
gomoku-hint-quiet = Serĉu punkton, kie viaj linioj kruciĝas kun tiuj de la kontraŭulo.
jungle-hint-quiet = Trovu pli bonan ĉelon por unu besto, kie neniu pli forta povas preni ĝin.
quixo-hint-quiet = Vidu, kion ŝovas ĉiu puŝo, kaj tenu la kontraŭajn kubojn ekster linio.
tron-hint-quiet = Tenu vian spacon unupeca: sekvu muron aŭ spuron, kaj lasu neniun truon.
hint-wins = Vi povas gajni per ĉi tiu movo.
hint-forced_win = Vi povas devigi venkon. Serĉu movon sen defendo.
hint-threatens = Faru minacon, kiun la kontraŭulo devas respondi.
hint-blocks = La kontraŭulo minacas gajni. Trovu la minacon, kaj haltigu ĝin.
hint-delays = La kontraŭulo minacas gajni. Eltenu kiel eble plej longe.
hint-only_move = Nur unu movo tenas vin en la ludo.
hint-open_three = Faru malfermitan trion.
hint-double_three = Unu ŝtono povas fari du minacojn samtempe.
hint-four_three = { hint-double_three }
hint-forced_foul = Faru kvaron, kies blokado estus malpermesita.
hint-prevents_fork = La kontraŭulo baldaŭ povos fari du minacojn samtempe. Malebligu tion.
hint-prepares_fork = Preparu du samtempajn minacojn.
hint-limits_attack = Bloku la kontraŭajn ŝtonojn, antaŭ ol ili iĝos minaco.
hint-closes_lines = { hint-limits_attack }
hint-builds_attack = Vicigu ŝtonon kun la viaj, se eble en pluraj direktoj.
hint-opens_lines = { hint-builds_attack }
hint-opens_centrally = Luktu por la centro.
hint-takes_centre = { hint-opens_centrally }
hint-corner_opening = Ĉi tiu plato estas de la kontraŭulo. Metu ĝin, kie ĝi plej malmulte helpas.
hint-tak = Minacu kompletigi vojon.
hint-tinue = Ĉeno de vojminacoj devigas venkon.
hint-flat_race = Vi antaŭas laŭ platoj, kaj la fino proksimas. Tenu la avantaĝon.
hint-gains_flats = Movi stakon povas gajni pli da platoj ol meti unu.
hint-hinders_road = Baru la vojon de la kontraŭulo.
hint-builds_road = Plilongigu vian vojon.
hint-connects = { hint-builds_road }
hint-wins_piece = Vi povas senpage preni beston.
hint-saves_piece = Unu el viaj bestoj estas atakata.
hint-nears_den = Antaŭeniru al la kontraŭa kaverno.
hint-develops = { hint-nears_den }
hint-guards_trap = Venigu defendanton apud viajn kaptilojn.
hint-breaks_line = Disrompu la plej plenan kontraŭan linion.
hint-builds_line = Aldonu kubon al via plej bona linio.
hint-more_cubes = Faru blankan kubon via.
hint-cuts_off = Vi povas distranĉi la tabulon kaj teni la pli grandan parton.
hint-larger_region = Viaj vojoj kondukas al apartaj regionoj. Nombru la ĉelojn de ĉiu.
hint-gains_room = Iru al la ĉeloj, kiujn la kontraŭulo atingus same frue kiel vi.
hint-confines = { hint-gains_room }

# Its second step, and its third.

hint-area = Metu en la kvadrato de { $from } ĝis { $to }.
hint-piece = Movu la pecon sur { $cell }.
quixo-hint-piece = Prenu la kubon sur { $cell }.
hint-row = Iru maldekstren aŭ dekstren.
hint-column = Iru supren aŭ malsupren.
hint-no_cell = La movo ne estas sur la tabulo.
hint-move = Ludu { $move }.
