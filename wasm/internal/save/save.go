// Package save keeps games, records and settings, for any number of tabs that
// share one [Store]. docs/saves.md gives the formats.
//
// A change takes effect in memory at once and is then written. A transaction
// first reads what it is about to overwrite; if another tab got there first, the
// change is made again on top of that tab's. Everything runs on one thread, and
// a callback may run before the method that takes it has returned.
package save

import (
	"errors"
	"strconv"

	"d2048/engine"
)

// What can keep games from being saved or loaded.
var (
	ErrBlocked = errors.New("storage is blocked or has failed")
	ErrSilent  = errors.New("storage does not answer")
	ErrFull    = errors.New("storage is full")
	ErrNewer   = errors.New("the saved data comes from a newer release")
	ErrDamaged = errors.New("some saved data was damaged and has been set aside")
	ErrLegacy  = errors.New("the save of the original 2048 is damaged")
	ErrMissing = errors.New("that game is no longer stored")
)

// What can be wrong with a backup. The last comes inside a [LineError].
var (
	ErrNotBackup      = errors.New("the file is not a D2048 backup")
	ErrBackupTooLarge = errors.New("a backup is at most 256 MiB")
	ErrBackupNewer    = errors.New("the backup comes from a newer release")
	ErrBackupCut      = errors.New("the backup is incomplete")
	ErrBackupDamaged  = errors.New("the backup is damaged")
)

// LineError names the line of a backup where it goes wrong.
type LineError struct {
	Line int // counted from 1
	Err  error
}

func (e *LineError) Error() string { return "line " + strconv.Itoa(e.Line) + ": " + e.Err.Error() }

// Unwrap returns the cause.
func (e *LineError) Unwrap() error { return e.Err }

// ID names a stored game.
type ID string

// Variant is a size and a rule set. Each has its own records.
type Variant struct {
	Size  engine.Size
	Rules engine.Rules
}

// Origin is how a game began.
type Origin uint8

// The origins. Stored games depend on their numbers.
const (
	Dealt    Origin = iota // from a seed
	SetUp                  // from a position
	Daily                  // the first attempt at a day's game
	Imported               // played by somebody else
	Adopted                // from the save of the original 2048
)

// Summary describes a game at its cursor.
type Summary struct {
	ID              ID
	Variant         Variant
	Origin          Origin
	Day             string // of a daily game, as YYYY-MM-DD
	Assisted, Over  bool
	Deleted         bool  // a daily game of which only the result is left
	Started, Played int64 // Unix milliseconds
	Score           int64
	Largest         engine.Tile
	Moves           int
	Reviewed        bool
	Accuracy        float64
}

// WorthKeeping reports whether the game is more than an untouched deal. One that
// was undone to its start counts, since its moves can be redone.
func (s *Summary) WorthKeeping() bool { return s.Moves > 0 || s.Origin != Dealt || s.Assisted }

// PlayedSince reports whether the game has moved since an earlier summary of it.
func (s *Summary) PlayedSince(earlier Summary) bool {
	return s.Moves != earlier.Moves || s.Played != earlier.Played
}

// Game is a game and its summary.
type Game struct {
	Summary Summary
	Play    *engine.Game
}

// summarize brings the summary in line with the position.
func (g *Game) summarize() {
	board, s := g.Play.Board(), &g.Summary
	s.Variant = Variant{board.Size(), g.Play.Rules()}
	s.Score, s.Largest, s.Moves, s.Over = g.Play.Score(), board.Largest(), g.Play.Moves(), board.Over()
}

// WholeRecord returns a game's record with its undone moves.
func WholeRecord(play *engine.Game) engine.Record {
	record := play.Record()
	for i := play.Moves(); i < play.Len(); i++ {
		record.Steps = append(record.Steps, play.Step(i))
	}
	return record
}

// contains reports whether long has every move of short, whatever they took.
func contains(long, short *engine.Game) bool {
	if long.Len() < short.Len() || long.Record().Start != short.Record().Start {
		return false
	}
	for i := range short.Len() {
		if a, b := long.Step(i), short.Step(i); a.Dir != b.Dir || a.Spawn != b.Spawn {
			return false
		}
	}
	return true
}

// Clock tells the time and sets timers.
type Clock interface {
	Now() int64 // Unix milliseconds
	After(ms int, f func()) (cancel func())
}

// Row is a key and its value.
type Row struct{ Key, Value string }

// Store is a sorted table of rows that tabs share.
type Store interface {
	// Transact runs body with the table to itself, and then calls done. On an
	// error, which is ErrBlocked, ErrFull or ErrNewer, nothing has changed, and
	// body or its reads may never have been called.
	Transact(body func(Tx), done func(error))

	// Join calls heard whenever another tab calls its announce, and leaving
	// when the page is about to go.
	Join(heard, leaving func()) (announce func())

	// Note returns the text last given to SetNote by any tab. Both work at once,
	// or not at all.
	Note() string
	SetNote(string)

	// Persist asks that the table never be evicted.
	Persist()
}

// Tx is a transaction. It can be used in its body and in the callbacks of its
// reads, which come in order. Ranges of keys include both ends.
type Tx interface {
	Read(from, to string, done func([]Row))
	Put(Row)
	Delete(from, to string)
	// Commit says that nothing follows, so that the writes can outlive the page.
	Commit()
}
