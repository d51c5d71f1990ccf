# Replies as plain text.

text-to-move = 轮到 { $name }。
text-position = 局面：{ $position }
text-history = 着法：{ $moves }
text-legal-moves = 合法着法：
text-threat = { $name } 威胁以 { $move } 取胜。
text-defences = 防守：{ $moves }
text-legal = { $move } 是合法着法。
text-illegal = 这步棋不合法。{ $reason }
text-score = 评分：{ $score }
text-line = 变化：{ $moves }
text-search = 搜索：深度 { $depth }，节点 { $nodes }，{ $time } ms
text-resign = 建议：认输。
text-accept-draw = 建议：接受和棋。
text-play-on = 建议：继续下。
text-forced-win = { $name } 可在 { $plies }内强制取胜。
text-no-forced-win = { $name } 没有这种类型和步数的必胜着法。
text-unsolved = 搜索结束时仍未确定 { $name } 能否强制取胜。
text-winning-moves = 制胜着法：{ $moves }
text-puzzle = 题目 { $id }，难度 { $difficulty }/5：在 { $plies }内取胜。
text-solution = 解答：{ $moves }

count-plies = { $count } 步
score-win = { $plies }胜
score-loss = { $plies }负
score-out = 负
score-draw = 和棋

column-ply = 步数
column-player = 玩家
column-move = 着法
column-alternative = 备选
column-score = 评分
column-line = 变化
column-verdict = 评价
column-better = 更好
column-why = 原因

verdict-forced = 唯一着
verdict-best = 最佳
verdict-good = 好棋
verdict-inaccuracy = 缓着
verdict-mistake = 错着
verdict-blunder = 败着
verdict-unreviewed = 未分析
