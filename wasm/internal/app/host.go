package app

import (
	"time"

	"d2048/wasm/internal/app/input"
	"d2048/wasm/internal/save"
	"d2048/wasm/internal/study/stats"
	"d2048/wasm/internal/view/text"
	"d2048/wasm/internal/worker"
)

// Host is all that a screen gets of the rest of the application. It has no way to
// change the game in play: that takes [Games], which a screen keeps only if it
// changes or lists the stored games.
type Host struct {
	Screens  *Stack
	Feedback *Feedback
	Cues     *Cues
	Settings *Settings
	System   System // the browser keeps it up to date
	Device   Device
	Worker   *worker.Client
	Study    Study
	Entries  Entries
	Open     Openers
	Records  func(save.Collection) save.Records // a feature's own stored values

	// SetField keeps a value with a stored game, as [save.Library.SetField] describes.
	SetField func(game save.ID, name save.Field, value string)

	// Send carries out a command as if a key had asked for it, and reports
	// whether anything took it.
	Send func(input.Command) bool

	loop *loop
}

// Do runs a command. A callback from storage or the worker must make its changes
// inside Do too, or the page would not show them. Calls may nest.
func (h *Host) Do(command func()) { h.loop.do(command) }

// After runs a command later.
func (h *Host) After(ms int, command func()) Task {
	return h.Device.After(ms, func() { h.Do(command) })
}

// ShowLoaded opens a dialog once load has called back, unless the player has moved on
// by then. A dialog that grew as its contents came would move its own controls.
func (h *Host) ShowLoaded(dialog Dialog, load func(done func())) {
	from := h.Screens.Top()
	load(func() {
		h.Do(func() {
			if h.Screens.Top() == from {
				h.Screens.Show(dialog)
			}
		})
	})
}

// Shown returns the game on screen.
func (h *Host) Shown() Shown { return h.Screens.Mode().Shown() }

// Language returns the language to speak.
func (h *Host) Language() text.Language { return h.Settings.languages.inUse }

// Voice returns the way to describe boards aloud.
func (h *Host) Voice() text.Voice {
	return text.Voice{Language: h.Language(), Short: h.Settings.Get(SettingShortNames) == On}
}

// Study is what a mode that holds a copy of a game may ask of the stored ones.
type Study interface {
	// PlayOn puts a new, assisted game in play from the position shown.
	PlayOn(Shown) error
	// Analyse reports whether a game may go to the analysis board, which is help for
	// an unfinished game. If not, it says why, or asks and may call again.
	Analyse(game save.Summary, again func()) bool
	// Load gives a copy of a stored game.
	Load(id save.ID, done func(*save.Game, error))
	LoadReview(id save.ID, done func(save.Review))
	// KeepReview stores a review of so many moves, if they are still the whole game.
	KeepReview(copied *save.Game, moves int, review save.Review, accuracy float64)
}

// Local returns a moment as the player's wall clock shows it.
func (h *Host) Local(unixMillis int64) time.Time {
	return time.UnixMilli(unixMillis).UTC().Add(time.Duration(h.Device.ZoneMinutes(unixMillis)) * time.Minute)
}

// Today returns the date on the player's calendar.
func (h *Host) Today() string { return stats.Day(h.Local(h.Device.Now())) }

// Download saves a file, and says so.
func (h *Host) Download(name string, data []byte) {
	h.Device.Download(name, data)
	h.Feedback.Tell("share.file-saved", name)
}
