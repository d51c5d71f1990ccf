# Why a move is not legal. A message named game-code comes before the one named code.

game_over = 对局已经结束。
unreadable = “{ $move }”不是一步棋。着法应写成 { $example } 这样。
coordinates = “{ $move }”不是一步棋。格子用列的字母（从左边的 a 起）和行的数字（从底部的 1 起）表示。着法应写成 { $example } 这样。
pass = 本规则不允许停着：轮到的一方必须走棋。
off_board = { $move } 超出了棋盘，棋盘范围是 a1 到 { $cell }。
no_piece = { $cell } 上没有棋子。
not_yours = { $cell } 上的棋子是对方的。
occupied = { $cell } 已经有子。

quixo-not_on_edge = { $cell } 不在棋盘边缘。
quixo-not_yours = { $cell } 上的方块是对方的符号。
quixo-bad_destination = 方块不能从 { $cell } 推入：请从它所在行或列的另一端推入。

jungle-unreachable = 这枚棋子无法一步走到 { $cell }。
jungle-own_den = 棋子不能进入己方兽穴。
jungle-water = { $cell } 是小河，只有鼠能下水。
jungle-jump_blocked = 河中有鼠挡路，不能跳到 { $cell }。
jungle-occupied = { $cell } 上有己方棋子。
jungle-shore = 不能隔着河岸吃掉 { $cell } 上的棋子。
jungle-outranked = 这只动物吃不了 { $cell } 上的动物。

tak-opening_flat_only = 每位玩家的第一手必须放平石。
tak-no_reserve = 你手中已经没有这种棋子了。
tak-not_yours = { $cell } 上的棋堆由对方控制。
tak-carry_limit = 拿起的棋子数不能超过 { $cell } 上棋堆的高度，也不能超过棋盘的宽度。
tak-bad_drops = 在 { $move } 中，每格至少要放下一枚，且总数必须等于拿起的数量。
tak-blocked = { $kind ->
    [capstone] { $cell } 上的顶石挡住了去路。任何棋子都不能压在顶石上，另一枚顶石也不行。
   *[wall] { $cell } 上的墙挡住了去路。只有最后一步单独落下的顶石才能压平墙。
}

gomoku-must_choose = 请先做出选择：black、white，或在三子之后选择 place_two。
gomoku-no_choice = 现在无需选择，请落子。
gomoku-forbidden = { $cell } 是黑棋的禁手：{ $kind ->
    [overline] 长连。
    [double_four] 四四。
   *[double_three] 三三。
}

tron-crash = { $move } 会撞毁，而且还有安全的走法。

# The game in the terminal.

play-human = 玩家 { $number }
play-engine = 引擎 { $number }
play-welcome = 请输入着法，例如 { $example }，或输入“帮助”。
play-moved = { $name } 走了 { $move }。
play-chosen = { $name } 已经选好了。
play-choose = 请选择其一：{ $moves }。
play-resigned = { $name } 认输。
play-out = { $name } 出局了。
play-tak = Tak！{ $name } 即将连成道路。
play-won = { $name } 获胜：{ $ending }。
play-drawn = 和棋：{ $ending }。
play-reserve = { $name }：棋子 { $stones }，顶石 { $capstones }，顶层平石 { $flats }
play-no-reserves = 这个游戏没有备用棋子。
play-hint = 提示 { $step }/3：{ $hint }
play-no-undo = 没有可以悔的棋。
play-saved = 棋谱已保存到 { $file }。
play-not-saved = 未能写入 { $file }：{ $cause }。
play-left-out = { $file } 未包含：{ $parts }。
play-name-a-file = 请在命令后写上文件名。扩展名决定格式：{ $formats }。
review-fault = { $ply }. { $name } 走了 { $move }：{ $verdict }。更好的是 { $best }。
review-inaccuracy = 缓着
review-mistake = 错着
review-blunder = 败着
review-accuracy = { $name }：准确率 { $percent }%
review-rating = { $accuracy }，按引擎标准的等级分 { $rating }
review-games = { $name }（{ $count } 局）
review-assumed = 文件未给出 { $rule }，已按 { $value } 处理。可用 --rules 指定。
review-illegal = 有一条变化在第{ $ply }手处被截断。{ $cause }
review-unreviewed = 因时间不足而未复盘的着法：{ $count }。
play-after = 输入“复盘”或“保存”，或按回车键退出。
play-key-jungle = 由弱到强：R 鼠、C 猫、D 狗、W 狼、P 豹、T 虎、L 狮、E 象。~ 小河，# 陷阱，* 兽穴。
play-key-tak = 棋堆自下而上读。S 是墙，C 是顶石：Sb2、Cb2。移动写作 3b2>12，方向用 + - < >。
play-key-gomoku = 在连珠中，! 表示禁手。
play-key-quixo = 着法先写边缘的一个方块，再写把它推入的位置。
play-key-tron = 着法是 UP、DOWN、LEFT、RIGHT 或其首字母。# 是墙。

# Its commands. The English words work in every language.

command-help = 帮助
command-help-does = 列出这些命令
command-rules = 规则
command-rules-does = 讲解玩法
command-board = 棋盘
command-board-does = 显示棋盘
command-reserves = 备用
command-reserves-does = 统计尚未放置的棋子
command-moves = 着法
command-moves-does = 列出合法着法
command-hint = 提示
command-hint-does = 给出提示；再次输入可得到下一条，共三条
command-review = 复盘
command-review-does = 找出到目前为止的失误
command-undo = 悔棋
command-undo-does = 撤回你的上一步
command-position = 局面
command-position-does = 以文本形式输出局面
command-save = 保存
command-save-does = 把棋谱写入文件，例如：保存 game.pgn
command-resign = 认输
command-resign-does = 认输并结束对局
command-quit = 退出
command-quit-does = 离开对局

# How a game ends.

ending-resignation = 对手认输
ending-line = 连成了一线
ending-repetition = 同一局面出现了三次
ending-den = 兽穴被占领
ending-no_pieces = 对方已经没有棋子
ending-no_moves = 对方无棋可走
ending-no_progress = 太久没有吃子
ending-road = 连成了道路
ending-flats = 按平石数量判定
ending-board_full = 已无处可下
ending-passes = 双方都已停一手
ending-last_alive = 其他人都已撞毁
ending-all_crashed = 所有人都已撞毁
