// Package app is the frame that modes and dialogs plug into, without a browser:
// commands come in, and a [Page] comes out.
//
// Everything runs on one thread. Commands are called inside [Host.Do]; slow
// work, such as storage and the solver, answers through callbacks.
package app

import (
	"d2048/wasm/internal/save"
	"d2048/wasm/internal/view/text"
	"d2048/wasm/internal/worker"
)

// Config connects an App to the world.
type Config struct {
	Device     Platform
	Store      save.Store
	Legacy     save.Legacy
	Solver     worker.Host
	Catalogues text.Catalogues
	Render     func() // called whenever the page may have changed
}

// App is the whole state of one tab.
type App struct {
	*Host
	Games *Games

	platform         Platform
	storageAdvice    storageAdvice
	bookmark         string // as last given to the device
	escapeRestsUntil int64  // by the device's uptime
}

// New returns an application that has not started yet, with the mode that lies
// at the bottom of its stack. The caller sets [Host.Entries] and [Host.Open].
func New(config Config, play func(*Host, *Games) Mode) *App {
	h := &Host{Device: config.Device}
	a := &App{Host: h, Games: &Games{host: h}, platform: config.Device}
	h.loop = &loop{update: a.update, render: config.Render}
	library := save.Open(config.Store, config.Device, config.Device.NewSeed, config.Legacy, func() { h.Do(a.Games.History.Outdate) })
	a.Games.Library, a.Games.History = library, &History{loop: h.loop, library: library}
	h.Settings = &Settings{system: &h.System, library: library, languages: languages{catalogues: config.Catalogues}}
	h.Feedback, h.Cues = &Feedback{host: h}, &Cues{host: h, platform: config.Device}
	h.Worker = worker.NewClient(config.Solver, config.Device, func() { h.Do(func() {}) })
	h.Study, h.Records, h.SetField, h.Send = a.Games, library.Records, a.Games.History.setField, a.send
	h.Screens = &Stack{screens: []Screen{play(h, a.Games)}, changed: a.navigated}
	return a
}

// Start loads the saved game and the language. It then runs first, which calls
// done when it has finished, and calls ready once the page shows the result.
func (a *App) Start(first func(done func()), ready func()) {
	a.Games.Library.DailyIsBegun(a.Today()) // so that it is read along with the game
	a.Games.Library.Start(func() {
		a.Settings.languages.start(a.Settings.wantedLanguages(), func() {
			a.Do(func() {
				a.loop.started, a.bookmark = true, a.platform.TabNote(bookmarkNote)
				a.Games.startTurn()
				a.Feedback.Speak(a.Feedback.gameOverLine())
				first(func() { a.Do(func() { a.loop.afterRender = ready }) })
			})
		})
	})
}

// update runs after every command, and after every change from elsewhere.
func (a *App) update() {
	a.Settings.languages.want(a.Settings.wantedLanguages(), func(err error) {
		a.Do(func() {
			if a.Feedback.DismissNotice(); err != nil {
				a.Feedback.Fail(text.Error("notice.language-failed"))
			}
		})
	})
	a.Games.updateDaily()
	a.Screens.update()
	a.keepBookmark()
	a.Feedback.dropStale()
	a.updateStorageAdvice()
}

func (a *App) navigated() {
	a.Feedback.DismissNotice()
	a.Games.startTurn()
	if a.Screens.Dialog() == nil {
		a.Games.History.forget()
	}
}

// Wake catches up after the tab was hidden or frozen.
func (a *App) Wake() {
	a.Games.Wakes++
	a.Games.startTurn()
	a.Games.Library.Refresh()
}
