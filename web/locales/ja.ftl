## The page

games = ゲーム
views = 画面
view-play = 対局
view-puzzles = 問題
view-study = 検討
view-learn = ルール
loading = 読み込み中…
board = 盤
close = 閉じる
cancel = 取り消し
yes = あり
no = なし
copy = コピー
copy-selected = （選択範囲を）
settings = 設定
language = 言語
show-requests = リクエストを表示
show-requests-about = 開発者向け：API へのリクエスト（コピー可）とその応答です。
api-reference = API リファレンス
request = リクエスト
reply = 応答

## Players and pieces

player-number = プレイヤー { $player }
the-engine = エンジン
side-white = 白
side-black = 黒
side-red = 赤
side-blue = 青
side-green = 緑
side-yellow = 黄
side-purple = 紫
side-orange = オレンジ
side-teal = 青緑
side-pink = ピンク
side-cyan = 水色
side-cross = バツ
side-circle = マル
piece-of = { $side }の{ $piece }
piece-flat = 平石
piece-wall = 壁
piece-capstone = キャップ
piece-stone = 石
piece-cube = キューブ
piece-head = バイク
piece-trail = 軌跡
piece-rat = ネズミ
piece-cat = ネコ
piece-dog = イヌ
piece-wolf = オオカミ
piece-panther = ヒョウ
piece-tiger = トラ
piece-lion = ライオン
piece-elephant = ゾウ
cell-empty = 空き
cell-foul = 禁手
cell-stack = スタック { $text }
players-and-rules = 対局者とルール
seat-human = 人間
seat-adaptive = エンジン・自動調整（{ $rating }）
seat-level = エンジン・レベル { $level }
seat-crashed = クラッシュ
option-value = { $title }：{ $value }

## Playing

to-move = { $player }の番です
thinking = { $player }が考え中…
could-not-move = { $player }は着手できませんでした
boxed-in = { $player }は行き止まりです。どこへ進んでも衝突します
crashed = { $players }がクラッシュしました。
step-start = 最初へ
step-back = 一手戻る
step-forward = 一手進む
step-end = 最後へ
turn-board = 盤を反転
undo = 待った
hint = ヒント
hint-more = もっと
hint-searching = ヒントを探しています…
type-move = 手を入力
make-move = 着手
moves = 棋譜
hidden = 非公開
engines-turn = エンジンの番です。
game-is-over = 対局は終了しました。
looking-back = これは前の局面です。
back-to-game = 本譜に戻る
take-back-to-here = ここまで待った
play-from-here = ここから対局
play-on = 対局を続ける
play-again = もう一局
let-engine-move = エンジンに着手させる
review-game = 対局を振り返る
new-to-game = { $game } は初めてですか？ルールを見る
next-rating = 次の対局では、エンジンのレーティングは { $rating } になります。
resign = 投了
resign-ask = 投了しますか？
resigns = { $player }が投了する
offers-resignation = { $player }が投了を申し出ています。
accept = 受ける

## Results

wins = { $player }の勝ち
wins-how = { $player }の勝ち（{ $how }）
draw = 引き分け
draw-how = 引き分け（{ $how }）
with-tally = { $result }、{ $tally }
ending-agreement = 合意
ending-all_crashed = 全員クラッシュ
ending-board_full = 満局
ending-den = 巣穴に到達
ending-flats = 平石の数
ending-forfeit = 反則
ending-last_alive = 最後まで生存
ending-line = 列の完成
ending-lines = 列の数
ending-no_moves = 相手に手がない
ending-no_pieces = 全駒を捕獲
ending-no_progress = 捕獲なし
ending-passes = 全員パス
ending-repetition = 同一局面の反復
ending-resignation = 投了
ending-road = 道の完成
ending-time = 時間切れ

## Each game's own

help-tak = 空きマスを選んで駒を置きます。向かい合う二辺をつなぐと勝ちです。
help-tak-stacks = スタックを動かすには、まず持ち上げ、駒を一つ置くごとにマスを選びます。
help-gomoku = 交点を選んで石を置きます。切れ目のない列を作ると勝ちです。
help-tron = 矢印キー、スワイプ、またはボタンで操作します。最後まで生き残りましょう。
help-jungle = 動物を選び、次に行き先を選びます。相手の巣穴に入ると勝ちです。
help-quixo = 端のキューブを選び、次に押し込む位置の矢印を選びます。一列そろえると勝ちです。
help-keys = カンマとピリオドで手を前後に動かせます。Tron 以外では ← と → も使えます。Tab で盤に移ると、矢印キーで移動、Enter で選択、Escape で解除できます。
tak-first-turn = 空きマスを選んでください。初手は相手の平石を置くので、隅に置くのが普通です。
tak-place = 置く
tak-carry = 持つ数
tak-in-hand = 手持ち { $count }
tak-drop-rest = 残りをここに置く
tak-flats = 平石 { $flats }
tak-komi = コミ { $komi }
tak-with-komi = コミ込みで { $tally }
tak-reserve = 残り：石 { $stones }、キャップ { $capstones }
lines-made = { $made } 列
lines-of = { $goal } 列中 { $made } 列
place-at = { $cell } に置く
choice-pass = パス
choice-black = 黒を持つ
choice-white = 白を持つ
choice-place_two = あと二つ置く
swap2-three_stones = 序盤の 3 個のうち { $stone } 個目（{ $colour ->
   *[black] 黒
    [white] 白
}）を置いてください。次に相手が色を選ぶので、互角の形にしましょう。
swap2-first_choice = 色を選ぶか、あと二つ置いて相手に選ばせてください。次は白番です。
swap2-two_stones = 序盤の 5 個のうち { $stone } 個目（{ $colour ->
   *[black] 黒
    [white] 白
}）を置いてください。次に相手が色を選びます。
swap2-second_choice = 色を選んでください。次は白番です。
swap2-chose-black = { $who }は黒を選びました。
swap2-chose-white = { $who }は白を選びました。
swap2-chose-place_two = { $who }はあと二つ置くことを選びました。
swap2-you-play = あなたは{ $colour ->
   *[black] 黒
    [white] 白
}です。
steer-up = 上
steer-down = 下
steer-left = 左
steer-right = 右

## Analysis

analysis = 解析
show-bar = 評価
show-lines = 読み筋
show-heat = ヒートマップ
show-threats = 狙い
searching = 探索中…
deeper = 深く読む
evaluation = 評価値
evaluation-text = { $player }：{ $score } · 深さ { $depth } · ノード { $nodes }
not-evaluated = 未評価
game-over = 終局
win-in = { $moves } 手で勝ち
loss-in = { $moves } 手で負け
proven-win = 必勝
proven-loss = 必敗
proven-draw = 引き分け確定
threat = { $player }は { $move } を狙っています（{ $score }）。
defences = { $moves } で受けられます。
defences-many = 受けは { $count } 通りあります。
defences-none = 受けはありません。
no-threats = 差し迫った狙いはありません。
forced-win = 必勝手順は？
forced-win-for = { $player }について
forced-win-bound = 勝ちまでの手数
within-any = 手数制限なし
within-moves = { $moves } 手以内
forced-win-yes = あります。{ $player }は { $moves } 手以内に勝ちます。
forced-win-yes-if = あります。手番があれば、{ $player }は { $moves } 手以内に勝ちます。
forced-win-none = ありません。{ $player }に必勝手順はありません。
forced-win-none-within = ありません。{ $player }に { $moves } 手以内の必勝手順はありません。
forced-win-unknown = 不明です。探索が時間切れになりました。
forced-win-none-short = { $player }に { $moves } 手以内の勝ちはありません。
play-out = 必勝手順を再生
make-main-line = 本譜にする
delete-line = 変化を削除
undo-edit = 編集を元に戻す
comment = コメント
mark-brilliant = 妙手
mark-good = 好手
mark-interesting = 面白い手
mark-dubious = 疑問手
mark-mistake = 悪手
mark-blunder = 大悪手
set-up = 局面編集
setting-up = 局面を編集
setting-up-about = 駒を選び、置くマスを選んでください。
side-to-move = 手番
erase = 消す
clear = 全消去
done = 完了

## Reviews

review = 振り返り
review-title = 振り返り
reviewing = 解析中… { $progress }
stop-review = 解析を中止
chart = 各手の後の期待勝率
accuracy = 正確さ
rating = レート
rating-about = レートは一局からの大まかな推定で、エンジンのレベルを基準にしています。
inaccuracy = 緩手
mistake = 悪手
blunder = 大悪手
key-moments = 勝負どころ
worst-move = 最大の悪手
fault-previous = 前のミス
fault-next = 次のミス
fault-previous-short = ‹ ミス
fault-next-short = ミス ›
show-better = より良い手を見る
try-faults = ミスの局面に再挑戦
find-missed = 逃した勝ちを探す
try-it = 再挑戦
show-answer = 答えを見る
better-line = より良い手順
refutation = とがめ方
line-played = 実戦
line-better = 最善
verdict-unreviewed = { $move } は解析されていません。
verdict-forced = { $move } はこの一手です（{ $score }）。
verdict-best = { $move } は最善です（{ $score }）。
verdict-good = { $move } は良い手です（{ $score }）。
verdict-inaccuracy = { $move } は緩手です（{ $score }）。
verdict-mistake = { $move } は悪手です（{ $score }）。
verdict-blunder = { $move } は大悪手です（{ $score }）。
lesson-better = { $move } が勝ります（{ $score }）。
lesson-find = 実戦は { $move } でした。{ $player }のより良い手を探してください。
lesson-same = それは実戦と同じ手です。
lesson-found = 正解です。{ $move }（{ $score }）が最善です。
lesson-judging = { $move } を評価中…

## Puzzles

puzzles-daily = 今日の問題
puzzles-stream = 実力別
puzzles-missed = 自分の対局
puzzles-daily-about = 今日は全員に同じ問題が出ます。
puzzles-stream-about = 自力で解くと難しくなり、間違えると易しくなります。
puzzles-missed-about = 対局で逃した勝ちを、振り返りで見つけたものです。
puzzles-none-missed = { $game } の対局から、逃した勝ちはまだ見つかっていません。対局を振り返ると、ここに出題されます。
go-to-study = 対局を検討する
difficulty = 難易度 { $difficulty }/{ $most }
puzzle-link = この問題へのリンク
puzzle-task = { $player }番、{ $moves } 手で勝ち
puzzle-you-played = 実戦ではここで { $move } とし、勝ちを逃しました。
puzzle-right = 正解です。続けてください。
puzzle-wrong = { $move } では手数内に勝てません。別の手を試してください。
puzzle-unproved = { $move } で勝てることを証明できませんでした。別の手を試してください。
puzzle-solved = 正解
puzzle-solved-clean = お見事。ヒントも間違いもなしです。
puzzle-solved-helped = 最後には解けました。
puzzle-solution = 解答
puzzle-reveal = 解答を見る
puzzle-skip = 飛ばす
puzzle-next = 次の問題

## The rules

how-to-play = { $game } の遊び方
play-game = { $game } で対局
example-before = 着手前
example-after = 着手後
on-this-page = このページでの操作
rule-options = 「新規対局」で変えられること
new-game = 新規対局
new-game-about = 今の対局は「対局一覧」に残ります。
start = 開始
apply-rules = この対局に適用
usual = 標準

## Keeping, opening and saving

my-games = 対局一覧
library-about = このブラウザーに保存されています。名前は上書きして変えられます。
library-empty = 対局した棋譜や開いた棋譜がここに残ります。
game-name = 対局の名前
reopen = 開く
delete = 削除
delete-sure = 本当に？
more = さらに表示
move-count = { $count } 手
unfinished = 対局中
reviewed = 解析済み
storage-full = ブラウザーの保存領域がいっぱいで、この対局を保存できません。対局を削除するか、ファイルに保存してください。
storage-refused = ブラウザーが保存を許可していないため、タブを閉じると対局は消えます。残すにはファイルに保存してください。
storage-copied = 別のタブがこの対局を変更したため、こちらはコピーとして続きます。どちらも「対局一覧」にあります。
open = 読み込む
open-field = 局面または棋譜ファイル
open-placeholder = 局面、手順、棋譜ファイルの内容、または対局のリンクを貼り付け
open-about = PTN、playtak の表記、psq、SGF、PlayOK、RenjuNet、pgn、Tron のマップのほか、このページ・PTN Ninja・gomocalc のリンクを開けます。ページのどこに貼り付けてもドロップしても構いません。
load = 開く
choose-file = ファイルを選ぶ…
ask-number = このファイルには { $count } 局あります
game-number = 何局目
ask-size = どの盤の対局ですか？
ask-size-why = 盤の大きさが書かれておらず、Tak の 5×5 には収まりません。
ask-variant = どのルールの対局ですか？
ask-variant-why = ファイルに記載がありません。どの手が勝ちになるかはルールで変わります。
file-picture = それは画像です。局面や棋譜はテキストである必要があります。
file-too-large = ファイルが大きすぎます。上限は { $most } KiB です。
file-encoding = { $name } は、指定された文字コードでも UTF-8 でもありません。UTF-8 で保存してください。
file-moves-dropped = ファイルに反則の手があり、その続きとともに除きました：{ $moves }。
link-left-out = リンクの「{ $field }」は除きました。
link-moves-kept = それより前の手は残しました。
save = 保存
link = リンク
position = 局面
with-lines = 変化とコメントを含める
with-review = 振り返りを含める
with-review-none = 振り返りを含める（先に「検討」で実行してください）
writing = 作成中…
download = ダウンロード
left-out = この形式では次が省かれます：{ $parts }。
left-out-clocks = 持ち時間
left-out-comments = コメント
left-out-illegal_moves = 反則の手
left-out-marks = 評価記号
left-out-punctuation = 一部の記号
left-out-result = 結果
left-out-review = 振り返り
left-out-rules = 一部のルール
left-out-sgf_properties = SGF のラベル
left-out-tags = 対局情報
left-out-termination = 終局の理由
left-out-variations = 変化

## Trouble

failure = 問題が発生しました。
failure-0 = サービスから応答がありません。
failure-401 = このサービスには API キーが必要です。
failure-413 = 大きすぎます。
failure-422 = 受け付けられませんでした。
failure-429 = リクエストが多すぎます。
failure-503 = サービスが混み合っています。
failure-offline = サービスの稼働状況とネット接続を確認してください。
failure-wait = { $seconds } 秒お待ちください。
busy-retrying = サービスが混み合っています。再試行中…
try-again = 再試行
dismiss = 閉じる
api-key = API キー
use-key = キーを使う
key-refused = 入力されたキーは受け付けられませんでした。
key-kept = キーはこのタブにのみ保持されます。

## The static site

offline-storing = オフライン用にサイトを保存中…
offline-stored = この端末に保存済みです。オフラインでも動きます。
offline-failed = オフライン用の保存はまだ完了していません。自動で再試行します。
offline-unavailable = このブラウザーではこのアドレスのサイトを保存できないため、ネット接続が必要です。
update-ready = 新しいバージョンがあります。
update = 更新
