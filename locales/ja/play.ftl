# Why a move is not legal. A message named game-code comes before the one named code.

game_over = 対局は終了しています。
unreadable = 「{ $move }」は手として読めません。{ $example } のように書いてください。
coordinates = 「{ $move }」は手として読めません。マスは、左から a で始まる列の文字と、下から 1 で始まる行の番号で表します。{ $example } のように書いてください。
pass = このルールにパスはありません。手番の側は必ず着手します。
off_board = { $move } は盤の外です。盤は a1 から { $cell } までです。
no_piece = { $cell } には駒がありません。
not_yours = { $cell } の駒は相手のものです。
occupied = { $cell } はすでに埋まっています。

quixo-not_on_edge = { $cell } は盤の外周ではありません。
quixo-not_yours = { $cell } のキューブは相手の印です。
quixo-bad_destination = キューブは { $cell } からは入れられません。同じ行か列の別の端から押し込んでください。

jungle-unreachable = その駒は一手で { $cell } へは行けません。
jungle-own_den = 自分の巣穴には入れません。
jungle-water = { $cell } は水です。泳げるのはネズミだけです。
jungle-jump_blocked = 水中のネズミが { $cell } への跳躍をふさいでいます。
jungle-occupied = { $cell } には自分の駒があります。
jungle-shore = 岸をまたいで { $cell } の駒を取ることはできません。
jungle-outranked = この動物では { $cell } の動物を取れません。

tak-opening_flat_only = 最初の手番では平石を置かなければなりません。
tak-no_reserve = その種類の駒はもう手元にありません。
tak-not_yours = { $cell } のスタックは相手が支配しています。
tak-carry_limit = { $cell } のスタックの高さや盤の幅を超える数の駒は持ち上げられません。
tak-bad_drops = { $move } では、各マスに 1 個以上置き、合計を持ち上げた数と同じにしてください。
tak-blocked = { $kind ->
    [capstone] { $cell } のキャップストーンが道をふさいでいます。キャップストーンの上には、別のキャップストーンも乗れません。
   *[wall] { $cell } の壁が道をふさいでいます。壁を倒せるのは、最後に単独で置くキャップストーンだけです。
}

gomoku-must_choose = 先に選択が必要です。black、white、または石が3個のときは place_two を選んでください。
gomoku-no_choice = 今は選択の場面ではありません。石を置いてください。
gomoku-forbidden = { $cell } は黒の禁手です{ $kind ->
    [overline] （長連）。
    [double_four] （四四）。
   *[double_three] （三三）。
}

tron-crash = { $move } では衝突します。安全な手がほかにあります。

# The game in the terminal.

play-human = プレイヤー { $number }
play-engine = エンジン { $number }
play-welcome = { $example } のような手、または「ヘルプ」と入力してください。
play-moved = { $name } の手は { $move } です。
play-chosen = { $name } は手を決めました。
play-choose = 次から選んでください：{ $moves }。
play-resigned = { $name } が投了しました。
play-out = { $name } は脱落しました。
play-tak = タック！{ $name } が道の完成を狙っています。
play-won = { $name } の勝ちです：{ $ending }。
play-drawn = 引き分けです：{ $ending }。
play-reserve = { $name }：石 { $stones }、キャップストーン { $capstones }、最上段の平石 { $flats }
play-no-reserves = このゲームに持ち駒はありません。
play-hint = ヒント { $step }/3：{ $hint }
play-no-undo = 戻せる手がありません。
play-saved = 棋譜を { $file } に保存しました。
play-not-saved = { $file } に書き込めませんでした：{ $cause }。
play-left-out = { $file } に含まれないもの：{ $parts }。
play-name-a-file = コマンドの後にファイル名を書いてください。拡張子で形式が決まります：{ $formats }。
review-fault = { $ply }. { $name } の { $move } は{ $verdict }です。{ $best } が優ります。
review-inaccuracy = 緩手
review-mistake = 悪手
review-blunder = 大悪手
review-accuracy = { $name }：正確度 { $percent }%
review-rating = { $accuracy }、エンジン基準のレーティング { $rating }
review-games = { $name }（{ $count } 局）
review-assumed = ファイルに { $rule } の指定がないため、{ $value } とみなしました。--rules で指定できます。
review-illegal = { $ply }手目で手順を打ち切りました。{ $cause }
review-unreviewed = 時間が足りず検討できなかった手：{ $count }。
play-after = 「検討」か「保存」と入力するか、Enter で終了します。
play-key-jungle = 弱い順に R ネズミ、C ネコ、D イヌ、W オオカミ、P ヒョウ、T トラ、L ライオン、E ゾウ。~ は水、# は罠、* は巣穴です。
play-key-tak = スタックは下から上へ読みます。S は壁、C はキャップストーンです（Sb2、Cb2）。移動は 3b2>12 のように + - < > で書きます。
play-key-gomoku = 連珠では ! が禁手を示します。
play-key-quixo = 手は、外周のキューブと、それを押し込む場所の順に書きます。
play-key-tron = 手は UP、DOWN、LEFT、RIGHT、またはその頭文字です。# は壁です。

# Its commands. The English words work in every language.

command-help = ヘルプ
command-help-does = コマンドの一覧を表示します
command-rules = ルール
command-rules-does = 遊び方を説明します
command-board = 盤面
command-board-does = 盤面を表示します
command-reserves = 持ち駒
command-reserves-does = まだ置いていない駒を数えます
command-moves = 合法手
command-moves-does = 合法手の一覧を表示します
command-hint = ヒント
command-hint-does = ヒントを出します。繰り返すと三段階で詳しくなります
command-review = 検討
command-review-does = ここまでの悪手を調べます
command-undo = 待った
command-undo-does = 直前の自分の手を戻します
command-position = 局面
command-position-does = 局面をテキストで表示します
command-save = 保存
command-save-does = 棋譜をファイルに書き出します（例：保存 game.pgn）
command-resign = 投了
command-resign-does = 負けを認めて対局を終えます
command-quit = 終了
command-quit-does = 対局を終了します

# How a game ends.

ending-resignation = 相手が投了しました
ending-line = 列がそろいました
ending-repetition = 同じ局面が 3 回現れました
ending-den = 巣穴に入りました
ending-no_pieces = 相手の駒がなくなりました
ending-no_moves = 相手に動かせる駒がありません
ending-no_progress = 長い間、駒が取られませんでした
ending-road = 道が完成しました
ending-flats = 平石の数で決まりました
ending-board_full = 打てる場所がなくなりました
ending-passes = 両者がパスしました
ending-last_alive = ほかの全員が衝突しました
ending-all_crashed = 全員が衝突しました
