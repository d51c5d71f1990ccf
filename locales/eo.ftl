# Kial movo estas malpermesita. Mesaĝo nomita ludo-kodo antaŭas tiun nomitan kodo.

game_over = La ludo finiĝis.
unreadable = “{ $move }” ne estas movo. Movo aspektas kiel { $example }.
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
tak-blocked = La peco sur { $cell } baras la vojon. Nur ĉefŝtono demetita sola, kiel lasta paŝo, platigas muron.

gomoku-forbidden = { $cell } estas malpermesita al nigro: tro longa vico, du kvaroj aŭ du trioj.

tron-crash = { $move } kaŭzus kraŝon, kvankam ekzistas sekura movo.
