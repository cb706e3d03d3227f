package text

// The menu, and words that several dialogs share.
var (
	Close        = Phrase{"Close", "关闭"}
	Back         = Phrase{"Back", "返回"}
	Loading      = Phrase{"Loading…", "正在加载…"}
	LastGame     = Phrase{"Back to the last game", "回到上一局"}
	SizeAndRules = Phrase{"Size and rules", "棋盘与规则"}
	Install      = Phrase{"Install", "安装应用"}
	Score        = Phrase{"Score", "得分"}
	BestScore    = Phrase{"Best", "最高分"}
	Moves        = Phrase{"Moves", "步数"}
	LargestTile  = Phrase{"Largest tile", "最大方块"}
	BoardSize    = Phrase{"Board size", "棋盘大小"}
	RuleSet      = Phrase{"Rules", "规则"}
	GoalAndBest  = Phrase{"Goal: {0}. Your best: {1}.", "目标：{0}。你的最高分：{1}。"}
	ResumeAt     = Phrase{"Continue (score {0})", "继续（{0} 分）"}
)

// The daily game.
var (
	DailyRules   = Phrase{"Everyone gets the same tiles today. One attempt, with no undo and no hints.", "今天所有玩家拿到的方块都一样。只有一次机会，不能撤销，也没有提示。"}
	Streak       = Phrase{"Day streak", "连续天数"}
	PlayDaily    = Phrase{"Play today’s game", "开始今日挑战"}
	SeeBoard     = Phrase{"See the board", "查看终局"}
	ShareResult  = Phrase{"Share the result", "分享成绩"}
	DailyResult  = Phrase{"D2048 daily {0}\nScore {1} · tile {2} · moves {3} · streak {4}", "D2048 每日挑战 {0}\n得分 {1} · 最大方块 {2} · {3} 步 · 连续 {4} 天"}
	DailyDeleted = Phrase{"You deleted today’s game. Its result still counts.", "今天的对局已删除，成绩仍然有效。"}
)

// History and statistics.
var (
	History        = Phrase{"History", "历史对局"}
	NoGames        = Phrase{"No games here yet.", "还没有对局。"}
	Order          = Phrase{"Order", "排序"}
	Latest         = Phrase{"Latest first", "按时间排序"}
	HighestScore   = Phrase{"Highest score first", "按得分排序"}
	PreviousPage   = Phrase{"Previous page", "上一页"}
	NextPage       = Phrase{"Next page", "下一页"}
	PageOf         = Phrase{"{0} of {1}", "第 {0} 页，共 {1} 页"}
	Unfinished     = Phrase{"in progress", "进行中"}
	Imported       = Phrase{"imported", "已导入"}
	Points         = Phrase{"{0} points", "{0} 分"}
	Resume         = Phrase{"Resume", "继续这局"}
	Delete         = Phrase{"Delete", "删除"}
	Deleted        = Phrase{"Game deleted.", "已删除这局。"}
	NotDeleted     = Phrase{"This game has been played since you opened it, so it was not deleted.", "这局又有了新进展，所以没有删除。"}
	ConfirmDelete  = Phrase{"Delete this game for good?", "要永久删除这局吗？"}
	PlayingTime    = Phrase{"Playing time", "用时"}
	MovesASecond   = Phrase{"Moves a second", "每秒步数"}
	ShareOfFours   = Phrase{"Share of 4s", "出 4 比例"}
	Tile           = Phrase{"Tile", "方块"}
	Statistics     = Phrase{"Statistics", "统计"}
	Games          = Phrase{"Games", "对局数"}
	BestOutlives   = Phrase{"A best score stays after its game is undone, helped or deleted.", "即使对局后来被撤销、使用了辅助或被删除，最高分仍会保留。"}
	MeanScore      = Phrase{"Average", "平均分"}
	KindOfGames    = Phrase{"Kind of games", "对局类型"}
	Unaided        = Phrase{"Unaided", "无辅助"}
	WithHelp       = Phrase{"Assisted", "有辅助"}
	TilesReached   = Phrase{"How often each tile was reached", "各方块的达成率"}
	ScoresOverTime = Phrase{"Scores over time", "得分走势"}
	AccuracyTrend  = Phrase{"Accuracy over time", "准确度走势"}
	ChartSpoken    = Phrase{"From {0} to {1}, with a peak of {2}", "从 {0} 到 {1}，最高 {2}"}
)

// Sharing, importing and backups.
var (
	Share              = Phrase{"Share", "分享"}
	SharePosition      = Phrase{"This position", "当前局面"}
	SharePositionAbout = Phrase{"A link that plays on from this board", "从这个局面接着玩的链接"}
	ShareSeed          = Phrase{"A challenge", "发起挑战"}
	ShareSeedAbout     = Phrase{"A link that deals the same tiles from the start", "对方从头玩起，出块与你相同"}
	ShareGame          = Phrase{"The whole game", "整局回放"}
	ShareGameAbout     = Phrase{"A link to the replay", "可以观看回放的链接"}
	CopyCode           = Phrase{"Position code", "局面代码"}
	CopyCodeAbout      = Phrase{"For other 2048 tools", "供其他 2048 工具使用"}
	Export             = Phrase{"Replay file", "回放文件"}
	ExportAbout        = Phrase{"A .vrs file in 2048verse’s format", "2048verse 格式的 .vrs 文件"}
	SharedText         = Phrase{"Text to share", "分享内容"}
	Copied             = Phrase{"Copied.", "已复制。"}
	CopyByHand         = Phrase{"The browser did not allow copying. Select the text and copy it yourself.", "浏览器不允许自动复制，请选中文字后手动复制。"}
	LinkTooLong        = Phrase{"This game is too long for a link, so it was saved as a file that Import opens.", "这局太长，链接放不下，已改存为文件，可通过“导入”打开。"}
	FileSaved          = Phrase{"Saved as {0}.", "已保存为 {0}。"}
	Import             = Phrase{"Import", "导入"}
	ImportAbout        = Phrase{"Paste a 2048verse replay, a position code or a link. You can also drop a file on the page.", "粘贴 2048verse 回放、局面代码或链接，也可以把文件拖到页面上。"}
	Open               = Phrase{"Open", "打开"}
	ChooseFile         = Phrase{"Choose a file", "选择文件"}
	FileTooLarge       = Phrase{"That file is too large: the limit is {0} MiB.", "文件太大，上限是 {0} MiB。"}
	FileUnreadable     = Phrase{"That file could not be read. It may be a folder, or have been moved.", "无法读取该文件。它可能是文件夹，或者已被移动。"}
	Backup             = Phrase{"Backup", "备份"}
	BackupAbout        = Phrase{"Your games are stored only in this browser. A backup holds them all in one file. Restoring adds to what is here and removes nothing.", "你的对局只保存在这个浏览器里。备份会把它们存成一个文件；恢复时只会合并，不会删除现有内容。"}
	SaveBackup         = Phrase{"Save a backup", "保存备份"}
	Restore            = Phrase{"Restore from a file", "从文件恢复"}
	Restoring          = Phrase{"Restoring…", "正在恢复…"}
	Restored           = Phrase{"Backup restored. Games added: {0}.", "备份已恢复，新增 {0} 局。"}
)

// Settings.
var (
	Settings        = Phrase{"Settings", "设置"}
	LanguageSetting = Phrase{"Language", "语言"}
	System          = Phrase{"System", "跟随系统"}
	Theme           = Phrase{"Theme", "主题"}
	Classic         = Phrase{"Classic", "经典"}
	Dark            = Phrase{"Dark", "深色"}
	Contrast        = Phrase{"High contrast", "高对比度"}
	Animation       = Phrase{"Animation", "动画"}
	Slow            = Phrase{"Slow", "慢"}
	Normal          = Phrase{"Normal", "正常"}
	Fast            = Phrase{"Fast", "快"}
	Off             = Phrase{"Off", "关闭"}
	WarnSetting     = Phrase{"Warn before a blunder", "严重失误前提醒"}
	WarnAbout       = Phrase{"Marks your games as assisted", "对局会被标记为有辅助"}
	PadAbout        = Phrase{"Move by tapping instead of swiping", "用点按代替滑动"}
	ShortNames      = Phrase{"Short spoken names", "用字母朗读方块"}
	ShortNamesAbout = Phrase{"Screen readers say A for 2, B for 4, K for 2048", "读屏时 2 读作 A，4 读作 B，2048 读作 K"}
)

// Help.
var (
	Help       = Phrase{"Help", "帮助"}
	HelpRules  = Phrase{"Swipe, or press an arrow key, and every tile slides that way. Two equal tiles that meet become one of double the value, which you score. Then a new tile appears. Make {0}, and keep going until no move is left.", "滑动屏幕或按方向键，所有方块都会滑向那一边。两个相同的方块相遇就合成一个，数值翻倍并计入得分，随后出现一个新方块。目标是合成 {0}；之后还能继续，直到无法移动。"}
	HelpSaving = Phrase{"Every move is saved on this device. Undo, hints, autoplay and set-up positions mark a game as assisted, and assisted games have their own records.", "每一步都会保存在这台设备上。使用撤销、提示、自动玩或自定义局面后，对局会被标记为有辅助，纪录单独计算。"}
	HelpKeys   = Phrase{"Keys", "按键"}
	HelpSpeech = Phrase{"With a screen reader", "配合读屏软件"}
	KeyMove    = Phrase{"Move; in a replay or review, step and jump", "移动；回放或复盘时用于前后跳转"}
	KeyEscape  = Phrase{"New game, or close what is open", "开始新游戏，或关闭当前界面"}
	KeyPace    = Phrase{"Autoplay or replay speed", "调整自动玩或回放的速度"}
	KeyRow     = Phrase{"Read a row", "朗读一行"}
	KeyColumn  = Phrase{"Read a column", "朗读一列"}
	KeyBoard   = Phrase{"Read the board", "朗读整个棋盘"}
	KeyScore   = Phrase{"Read the score", "朗读得分"}
	KeyLegal   = Phrase{"Read the legal moves", "朗读可走的方向"}
)
