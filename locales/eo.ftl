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
