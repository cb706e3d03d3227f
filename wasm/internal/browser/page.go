//go:build js && wasm

// Package browser connects the application to a web page. With the packages under
// it, it is the only importer of dom/v2 and syscall/js, and it decides nothing.
package browser

import (
	"d2048/wasm/internal/app"
	"d2048/wasm/internal/app/early"
	"d2048/wasm/internal/app/shell"
	"d2048/wasm/internal/browser/board"
	"d2048/wasm/internal/browser/idb"
	"d2048/wasm/internal/browser/interop"
	"d2048/wasm/internal/browser/webworker"
	"d2048/wasm/internal/save/store"
	"d2048/wasm/internal/view/layout"
)

// page ties the application to the document.
type page struct {
	app      *app.App
	view     *layout.View // what the document shows
	document *document
	board    *board.Board
	rival    rival
	later    *interop.Frame // a render that waits for the next frame
	hints    startHints
	pointers pointers
	back     backButton
	held     bool // the document is still the script's
}

// RunPage plays the game for as long as the page lives. It does not return.
func RunPage() {
	p := &page{document: newDocument(), board: board.New(interop.ByID("board"), interop.ByID("game"))}
	p.later = interop.NewFrame(func(float64) { p.show() })
	clock, script, link := &early.Device{Platform: device{}}, earlyScript(), fragment()
	p.app = shell.New(p.config(clock))
	p.watchSystem()
	ready := func() {
		p.removeLink(link)
		p.listen()
	}
	if p.held = script.HasGames(); p.held {
		early.Start(p.app, clock, script, link, func() {
			p.held = false
			p.show()
			ready()
		})
	} else {
		shell.Start(p.app, link, ready)
	}
	select {}
}

func (p *page) config(device app.Platform) app.Config {
	config := app.Config{Device: device, Store: store.None{}, Solver: webworker.NewHost(), Catalogues: newCatalogues(), Render: p.render}
	if !embedded() {
		config.Store, config.Legacy = idb.New(), idb.LegacySave()
	}
	return config
}

// listen hands the page to the player, once there is a game on it.
func (p *page) listen() {
	// A frame shares its history with the page around it, which Back belongs to.
	if !embedded() && !inFrame() {
		p.back.start()
	}
	p.back.follow(p.view.Depth)
	p.listenToKeys()
	p.listenToPointers()
	p.listenToWheel()
	p.listenToControls()
	p.listenToFiles()
	p.listenToPaste()
	p.listenToScreenshots()
	p.listenToVisits()
	// A frame must not take the focus.
	if !inFrame() && idOf(p.document.dom.Get("activeElement")) == "" {
		focusBoard()
	}
	interop.Loader().Call("started", p.api())
}

// render updates the document at once, so that whoever has caused a change can
// read it back. Only a board that outruns the screen waits for a frame.
func (p *page) render() {
	switch {
	case p.held:
	case p.app.Screens.Mode().Hurried():
		p.later.Request()
	default:
		p.show()
	}
}

func (p *page) show() {
	p.view = layout.Render(p.app.Page())
	p.document.show(p.view)
	p.board.Show(p.view.Picture)
	p.rival.show(p.view, p.app.Games.Wakes)
	p.pointers.noticeSurprise(p.view)
	p.hints.update(p.app)
	p.back.follow(p.view.Depth)
}
