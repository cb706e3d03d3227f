package text

import (
	"d2048/engine"
	"d2048/engine/puzzle"
	"d2048/engine/replay"
	"d2048/engine/screenshot"
	"d2048/wasm/internal/save"
)

// explanations gives each error that a player can meet its message, in which "{0}"
// is the text or the line at fault. No two share a message.
var explanations = [...]struct {
	err     error
	message ID
}{
	{engine.ErrSize, "error.size"},
	{engine.ErrRules, "error.rules"},
	{engine.ErrDirection, "error.direction"},
	{engine.ErrSeed, "error.seed"},
	{engine.ErrEmptyBoard, "error.empty-board"},
	{engine.ErrStartScore, "error.start-score"},
	{engine.ErrBlocked, "error.blocked"},
	{engine.ErrSpawnCell, "error.spawn-cell"},
	{engine.ErrSpawnTile, "error.spawn-tile"},

	{replay.ErrEmpty, "error.empty"},
	{replay.ErrUnknown, "error.unknown"},
	{replay.ErrTooLarge, "error.too-large"},
	{replay.ErrTooManyMoves, "error.too-many-moves"},
	{replay.ErrBinary, "error.binary"},
	{replay.ErrUnsupported, "error.unsupported"},

	{replay.ErrCodeCharacter, "error.code-character"},
	{replay.ErrCodeLength, "error.code-length"},
	{replay.ErrCodeSize, "error.code-size"},
	{replay.ErrTileValue, "error.tile-value"},
	{replay.ErrBoardShape, "error.board-shape"},
	{replay.ErrManyBoards, "error.many-boards"},

	{replay.ErrStartingTiles, "error.starting-tiles"},
	{replay.ErrCharacter, "error.character"},
	{replay.ErrCutShort, "error.cut-short"},
	{replay.ErrDamaged, "error.damaged"},
	{replay.ErrWrongBoard, "error.wrong-board"},
	{replay.ErrOtherGame, "error.other-game"},
	{replay.ErrDiagonal, "error.diagonal"},
	{replay.ErrSetUp, "error.set-up"},

	{replay.ErrLinkIncomplete, "error.link-incomplete"},
	{replay.ErrLinkConflict, "error.link-conflict"},
	{replay.ErrLinkParts, "error.link-parts"},
	{replay.ErrLinkDamaged, "error.link-damaged"},
	{replay.ErrLinkVersion, "error.link-version"},
	{replay.ErrGoal, "error.goal"},
	{replay.ErrRunResult, "error.run-result"},
	{replay.ErrManyRuns, "error.many-runs"},

	{screenshot.ErrTooLarge, "picture.too-large"},
	{screenshot.ErrFormat, "picture.format"},
	{screenshot.ErrDamaged, "picture.damaged"},

	{puzzle.ErrSet, "puzzles.damaged"},

	{save.ErrBlocked, "storage-error.blocked"},
	{save.ErrSilent, "storage-error.silent"},
	{save.ErrLost, "storage-error.lost"},
	{save.ErrTooLong, "storage-error.too-long"},
	{save.ErrFull, "storage-error.full"},
	{save.ErrNewer, "storage-error.newer"},
	{save.ErrDamaged, "storage-error.damaged"},
	{save.ErrLegacy, "storage-error.legacy"},
	{save.ErrMissing, "storage-error.missing"},

	{save.ErrUnreadable, "import.file-unreadable"},
	{save.ErrNotBackup, "storage-error.not-backup"},
	{save.ErrBackupTooLarge, "storage-error.backup-too-large"},
	{save.ErrBackupNewer, "storage-error.backup-newer"},
	{save.ErrBackupCut, "storage-error.backup-cut"},
	{save.ErrBackupDamaged, "storage-error.backup-damaged"},
	{save.ErrCancelled, "storage-error.cancelled"},
}
