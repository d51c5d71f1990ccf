## The page

games = 游戏
views = 视图
view-play = 对弈
view-puzzles = 习题
view-study = 研究
view-learn = 规则
loading = 正在加载…
board = 棋盘
close = 关闭
cancel = 取消
yes = 是
no = 否
copy = 复制
copy-selected = 所选内容
settings = 设置
language = 语言
show-requests = 显示请求
show-requests-about = 供开发者使用：每个 API 请求（可复制）及其回复。
api-reference = API 参考
request = 请求
reply = 回复

## Players and pieces

player-number = 棋手 { $player }
the-engine = 引擎
side-white = 白方
side-black = 黑方
side-red = 红方
side-blue = 蓝方
side-green = 绿方
side-yellow = 黄方
side-purple = 紫方
side-orange = 橙方
side-teal = 碧方
side-pink = 粉方
side-cyan = 青方
side-cross = 叉方
side-circle = 圈方
piece-of = { $side }{ $piece }
piece-flat = 平石
piece-wall = 墙
piece-capstone = 顶石
piece-stone = 棋子
piece-cube = 方块
piece-head = 光轮
piece-trail = 轨迹
piece-rat = 鼠
piece-cat = 猫
piece-dog = 狗
piece-wolf = 狼
piece-panther = 豹
piece-tiger = 虎
piece-lion = 狮
piece-elephant = 象
cell-empty = 空
cell-foul = 禁手
cell-stack = 棋堆 { $text }
players-and-rules = 棋手与规则
seat-human = 人类
seat-adaptive = 引擎，自适应（{ $rating }）
seat-level = 引擎，{ $level } 级
seat-crashed = 已撞毁
option-value = { $title }：{ $value }

## Playing

to-move = 轮到{ $player }
thinking = { $player }正在思考…
could-not-move = { $player }未能走棋
boxed-in = { $player }已被困住，怎么走都会撞毁
crashed = { $players }撞毁了。
step-start = 回到开头
step-back = 后退一步
step-forward = 前进一步
step-end = 跳到结尾
turn-board = 翻转棋盘
undo = 悔棋
hint = 提示
hint-more = 再提示
hint-searching = 正在寻找提示…
type-move = 输入着法
make-move = 走棋
moves = 着法
hidden = 未公开
engines-turn = 现在轮到引擎。
game-is-over = 对局已结束。
looking-back = 这是之前的局面。
back-to-game = 回到对局
take-back-to-here = 悔棋到此处
play-from-here = 从此处对弈
play-on = 继续对弈
play-again = 再来一局
let-engine-move = 让引擎走棋
review-game = 复盘
new-to-game = 第一次玩 { $game }？先学规则
next-rating = 下一局引擎的等级分为 { $rating }。
resign = 认输
resign-ask = 要认输吗？
resigns = { $player }认输
offers-resignation = { $player }提出认输。
accept = 接受

## Results

wins = { $player }获胜
wins-how = { $player }获胜（{ $how }）
draw = 和棋
draw-how = 和棋（{ $how }）
with-tally = { $result }，{ $tally }
ending-agreement = 双方同意
ending-all_crashed = 全部撞毁
ending-board_full = 棋盘已满
ending-den = 攻入兽穴
ending-flats = 平石数
ending-forfeit = 判负
ending-last_alive = 坚持到最后
ending-line = 连成一线
ending-lines = 连线数
ending-no_moves = 对方无棋可走
ending-no_pieces = 吃光对方棋子
ending-no_progress = 长时间未吃子
ending-passes = 各方均停着
ending-repetition = 局面重复
ending-resignation = 对方认输
ending-road = 连成道路
ending-time = 超时

## Each game's own

help-tak = 点一个空格放下棋子。连通相对的两条边即可获胜。
help-tak-stacks = 要移动棋堆，先点它拿起，再为放下的每枚棋子各点一格。
help-gomoku = 点一个交叉点落子。连成一线即可获胜。
help-tron = 用方向键、滑动或按钮转向。坚持到最后即可获胜。
help-jungle = 先点动物，再点它要去的格子。攻入对方兽穴即可获胜。
help-quixo = 先点边上的方块，再点推入处的箭头。排满一线即可获胜。
help-keys = 用逗号和句号键前后翻看着法，Tron 以外也可用 ← 和 →。按 Tab 移到棋盘即可用键盘下棋：方向键移动，Enter 选择，Escape 取消。
tak-first-turn = 请点一个空格。第一回合放的是对方的平石，通常放在角上。
tak-place = 放置
tak-carry = 拿起
tak-in-hand = 手中 { $count } 枚
tak-drop-rest = 其余全放这里
tak-flats = 平石 { $flats }
tak-komi = 贴目 { $komi }
tak-with-komi = 含贴目 { $tally }
tak-reserve = 剩余：石子 { $stones }，顶石 { $capstones }
lines-made = { $made } 条线
lines-of = { $made }/{ $goal } 条线
place-at = 落子于 { $cell }
choice-pass = 停一手
choice-black = 执黑
choice-white = 执白
choice-place_two = 再摆两子
swap2-three_stones = 请摆开局三子中的第 { $stone } 子（{ $colour ->
   *[black] 黑
    [white] 白
}子）。随后由对方选色，所以要摆得均衡。
swap2-first_choice = 请选择执哪一色，或再摆两子让对方选。接下来白方先走。
swap2-two_stones = 请摆开局五子中的第 { $stone } 子（{ $colour ->
   *[black] 黑
    [white] 白
}子）。随后由对方选色。
swap2-second_choice = 请选择执哪一色。接下来白方先走。
swap2-chose-black = { $who }选择执黑。
swap2-chose-white = { $who }选择执白。
swap2-chose-place_two = { $who }选择再摆两子。
swap2-you-play = 你执{ $colour ->
   *[black] 黑
    [white] 白
}。
steer-up = 上
steer-down = 下
steer-left = 左
steer-right = 右

## Analysis

analysis = 分析
show-bar = 评估
show-lines = 变化
show-heat = 热力图
show-threats = 威胁
searching = 正在搜索…
deeper = 深入
evaluation = 形势评估
evaluation-text = { $player }：{ $score } · 深度 { $depth } · 节点 { $nodes }
not-evaluated = 尚未评估
game-over = 对局结束
win-in = { $moves } 步胜
loss-in = { $moves } 步负
proven-win = 必胜
proven-loss = 必败
proven-draw = 必和
threat = { $player }威胁走 { $move }（{ $score }）。
defences = 可用 { $moves } 防守。
defences-many = 有 { $count } 种防法。
defences-none = 无法阻止。
no-threats = 没有威胁。
forced-win = 有必胜吗？
forced-win-for = 查{ $player }
forced-win-bound = 取胜步数
within-any = 不限步数
within-moves = { $moves } 步以内
forced-win-yes = 有：{ $player }在 { $moves } 步内获胜。
forced-win-yes-if = 有：若轮到{ $player }，可在 { $moves } 步内获胜。
forced-win-none = 没有：{ $player }无法强制取胜。
forced-win-none-within = 没有：{ $player }无法在 { $moves } 步内强制取胜。
forced-win-unknown = 未知：搜索时间已用完。
forced-win-none-short = { $player }在 { $moves } 步内没有必胜。
play-out = 演示必胜过程
make-main-line = 设为主线
delete-line = 删除变化
undo-edit = 撤销修改
comment = 注释
mark-brilliant = 妙着
mark-good = 好棋
mark-interesting = 有趣的一着
mark-dubious = 疑问手
mark-mistake = 坏棋
mark-blunder = 大坏棋
set-up = 摆局
setting-up = 摆出局面
setting-up-about = 先选棋子，再点要放的格子。
side-to-move = 行棋方
erase = 擦除
clear = 清空
done = 完成

## Reviews

review = 复盘
review-title = 复盘
reviewing = 正在复盘… { $progress }
stop-review = 停止复盘
chart = 每步之后的预期得分
accuracy = 准确度
rating = 等级分
rating-about = 等级分是根据一局棋做的粗略估计，以引擎的级别为标尺。
inaccuracy = 缓着
mistake = 错着
blunder = 败着
key-moments = 关键时刻
worst-move = 最差的一着
fault-previous = 上一个失误
fault-next = 下一个失误
fault-previous-short = ‹ 失误
fault-next-short = 失误 ›
show-better = 显示更好的着法
try-faults = 重做失误的局面
find-missed = 找出错过的胜机
try-it = 再试一次
show-answer = 显示答案
better-line = 更好的变化
refutation = 惩罚手段
line-played = 实战
line-better = 更好
verdict-unreviewed = 复盘未涉及 { $move }。
verdict-forced = { $move } 是唯一的着法（{ $score }）。
verdict-best = { $move } 是最佳着法（{ $score }）。
verdict-good = { $move } 是好棋（{ $score }）。
verdict-inaccuracy = { $move } 是缓着（{ $score }）。
verdict-mistake = { $move } 是错着（{ $score }）。
verdict-blunder = { $move } 是败着（{ $score }）。
lesson-better = 更好的是 { $move }（{ $score }）。
lesson-find = 实战走了 { $move }。请为{ $player }找出更好的着法。
lesson-same = 这正是实战的着法。
lesson-found = 对了：{ $move }（{ $score }）是最佳着法。
lesson-judging = 正在评判 { $move }…

## Puzzles

puzzles-daily = 每日一题
puzzles-stream = 按水平
puzzles-missed = 我的对局
puzzles-daily-about = 今天所有人做的都是这道题。
puzzles-stream-about = 独立解出后题目会变难，做错后会变容易。
puzzles-missed-about = 这是复盘发现的、你在对局中错过的胜机。
puzzles-none-missed = 你的 { $game } 对局中还没有发现错过的胜机。复盘之后，它们会出现在这里。
go-to-study = 研究我的对局
difficulty = 难度 { $difficulty }/{ $most }
puzzle-link = 本题链接
puzzle-task = { $player }先走，{ $moves } 步取胜
puzzle-you-played = 实战中你走了 { $move }，错过了必胜。
puzzle-right = 正确，请继续。
puzzle-wrong = { $move } 不能在限定步数内取胜。请换一着。
puzzle-unproved = 引擎未能证明 { $move } 可以取胜。请换一着。
puzzle-solved = 已解出
puzzle-solved-clean = 漂亮：没用提示，也没走错。
puzzle-solved-helped = 最终还是解出来了。
puzzle-solution = 答案
puzzle-reveal = 显示答案
puzzle-skip = 跳过
puzzle-next = 下一题

## The rules

how-to-play = { $game } 的玩法
play-game = 开始玩 { $game }
example-before = 之前
example-after = 之后
on-this-page = 本页的操作
rule-options = “新对局”中可更改的规则
new-game = 新对局
new-game-about = 当前对局会保留在“我的对局”中。
start = 开始
apply-rules = 应用于本局
usual = 默认

## Keeping, opening and saving

my-games = 我的对局
library-about = 这些对局保存在本浏览器中。直接在名称上输入即可改名。
library-empty = 你下过或打开的每一局都会保存在这里。
game-name = 对局名称
reopen = 打开
delete = 删除
delete-sure = 确定？
more = 更多
move-count = { $count } 步
unfinished = 未完
reviewed = 已复盘
storage-full = 浏览器存储已满，本局未能保存。请删除一些对局，或将其另存为文件。
storage-refused = 浏览器不允许存储对局，关闭标签页后它们会丢失。如需保留，请另存为文件。
storage-copied = 另一个标签页更改了本局，因此这里将作为副本继续。两份都在“我的对局”中。
open = 导入
open-field = 局面或棋谱文件
open-placeholder = 粘贴局面、着法列表、棋谱文本或对局链接
open-about = 可打开 PTN、playtak 记谱、psq、SGF、PlayOK、RenjuNet、pgn 和 Tron 地图，以及本页、PTN Ninja 和 gomocalc 的链接。也可以在页面任意位置粘贴或拖放。
load = 载入
choose-file = 选择文件…
ask-number = 该文件包含 { $count } 局棋
game-number = 第几局
ask-size = 这局棋用的是哪种棋盘？
ask-size-why = 着法中没有棋盘大小，而 Tak 的 5×5 棋盘容纳不下。
ask-variant = 这局棋用的是哪种规则？
ask-variant-why = 文件中没有说明，而规则决定哪些着法能获胜。
file-picture = 这是一张图片。局面或棋谱必须是文本。
file-too-large = 文件太大，上限为 { $most } KiB。
file-encoding = { $name } 既不是它声明的编码，也不是 UTF-8。请以 UTF-8 保存。
file-moves-dropped = 文件中有不合规则的着法，已连同后续一起略去：{ $moves }。
link-left-out = 链接中的“{ $field }”已略去。
link-moves-kept = 此前的着法已保留。
save = 导出
link = 链接
position = 局面
with-lines = 包含变化和注释
with-review = 包含复盘
with-review-none = 包含复盘（请先在“研究”中复盘）
writing = 正在生成…
download = 下载
left-out = 此格式不包含：{ $parts }。
left-out-clocks = 用时
left-out-comments = 注释
left-out-illegal_moves = 不合规则的着法
left-out-marks = 评注符号
left-out-punctuation = 部分标点
left-out-result = 结果
left-out-review = 复盘
left-out-rules = 部分规则
left-out-sgf_properties = SGF 标记
left-out-tags = 对局信息
left-out-termination = 结束方式
left-out-variations = 变化

## Trouble

failure = 出错了。
failure-0 = 服务没有响应。
failure-401 = 此服务需要 API 密钥。
failure-413 = 内容太大。
failure-422 = 请求被拒绝。
failure-429 = 请求过多。
failure-503 = 服务繁忙。
failure-offline = 请检查服务是否在运行，以及网络是否连通。
failure-wait = 请等待 { $seconds } 秒。
busy-retrying = 服务繁忙，正在重试…
try-again = 重试
dismiss = 忽略
api-key = API 密钥
use-key = 使用密钥
key-refused = 所输入的密钥未被接受。
key-kept = 密钥仅保存在此标签页中。

## The static site

offline-storing = 正在存储网站以供离线使用…
offline-stored = 已存储在本设备上，可离线使用。
offline-failed = 尚未存储以供离线使用，稍后会重试。
offline-unavailable = 此浏览器无法存储该地址的网站，因此需要联网。
update-ready = 新版本已就绪。
update = 更新
