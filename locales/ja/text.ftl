# Replies as plain text.

text-to-move = { $name } の手番です。
text-position = 局面：{ $position }
text-history = 棋譜：{ $moves }
text-legal-moves = 合法手：
text-threat = { $name } は { $move } からの勝ちを狙っています。
text-defences = 受け：{ $moves }
text-legal = { $move } は合法手です。
text-illegal = その手は合法ではありません。{ $reason }
text-score = 評価：{ $score }
text-line = 読み筋：{ $moves }
text-search = 探索：深さ { $depth }、ノード数 { $nodes }、{ $time } ms
text-resign = 助言：投了しましょう。
text-accept-draw = 助言：引き分けを受け入れましょう。
text-play-on = 助言：続けましょう。
text-forced-win = { $name } は { $plies }以内に必ず勝てます。
text-no-forced-win = { $name } にこの種類と手数の必勝手順はありません。
text-unsolved = { $name } に必勝手順があるか分かる前に探索が終わりました。
text-winning-moves = 勝ちになる手：{ $moves }
text-puzzle = 問題 { $id }、難易度 { $difficulty }/5：{ $plies }以内に勝ってください。
text-solution = 解答：{ $moves }

count-plies = { $count } 手
score-win = { $plies }で勝ち
score-loss = { $plies }で負け
score-out = 負け
score-draw = 引き分け

column-ply = 手数
column-player = プレイヤー
column-move = 着手
column-alternative = 候補手
column-score = 評価
column-line = 読み筋
column-verdict = 判定
column-better = より良い手
column-why = 理由

verdict-forced = 唯一の手
verdict-best = 最善手
verdict-good = 良い手
verdict-inaccuracy = 緩手
verdict-mistake = 悪手
verdict-blunder = 大悪手
verdict-unreviewed = 未解析
