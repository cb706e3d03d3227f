//go:build js && wasm

package browser

import (
	"syscall/js"

	"d2048/wasm/internal/browser/interop"
	"d2048/wasm/internal/browser/vdom"
	"d2048/wasm/internal/view/layout"
)

// document shows a view's elements, opens its dialog and looks after the focus.
type document struct {
	dom       js.Value
	dialog    js.Value
	regions   vdom.Regions
	announcer announcer
	shown     bool // any view, so far
	modal     bool
	arrival   int
	covered   []place // one for each screen under the top one
}

// place is where the player was on a screen that another has covered.
type place struct {
	mode   string
	scroll float64
	focus  string
}

func newDocument() *document {
	return &document{dom: js.Global().Get("document"), dialog: interop.ByID("dialog")}
}

func (d *document) show(view *layout.View) {
	focused := d.dom.Get("activeElement")
	before := modeShown()
	for len(d.covered) < view.Depth {
		d.covered = append(d.covered, place{before, d.scroller().Get("scrollTop").Float(), idOf(focused)})
	}
	d.announcer.prepare(view)
	d.regions.Show(view.Regions)
	switch {
	case view.Modal && !d.modal:
		d.modal = true
		d.dialog.Call("showModal")
		d.refocus("")
	case !view.Modal && d.modal:
		d.modal = false
		d.dialog.Call("close")
	}
	if view.Arrival != d.arrival && d.dom.Call("hasFocus").Bool() {
		focusBoard()
	}
	d.arrival = view.Arrival
	lost := focused.Truthy() && !focused.Get("isConnected").Bool()
	if lost && d.dom.Get("activeElement").Equal(d.dom.Get("body")) {
		d.refocus(idOf(focused))
	}
	// Scrolling forces a layout, which the first screen would then need again for its board.
	if d.shown && modeShown() != before {
		interop.ByID("panel").Set("scrollTop", 0)
	}
	d.shown = true
	if len(d.covered) > view.Depth {
		d.goBackTo(d.covered[view.Depth])
		d.covered = d.covered[:view.Depth]
	}
}

// modeShown names what fills the panel.
func modeShown() string { return idOf(interop.ByID("panel").Get("firstElementChild")) }

// scroller returns the element that scrolls on the top screen.
func (d *document) scroller() js.Value {
	if d.modal {
		return d.dialog.Get("firstElementChild")
	}
	return interop.ByID("panel")
}

// goBackTo leaves the focus alone outside a dialog, where the keys belong to the board.
func (d *document) goBackTo(p place) {
	if p.mode != modeShown() { // that screen has gone too
		return
	}
	if control := interop.ByID(p.focus); d.modal && !control.IsNull() {
		control.Call("focus", map[string]any{"preventScroll": true})
	}
	d.scroller().Set("scrollTop", p.scroll)
}

func idOf(element js.Value) string {
	if !element.Truthy() {
		return ""
	}
	return element.Get("id").String()
}

// focusBoard puts a screen reader where it passes the arrow keys through.
func focusBoard() { interop.ByID("play").Call("focus", map[string]any{"preventScroll": true}) }

// refocus finds a place for a focus whose element has gone.
func (d *document) refocus(id string) {
	target := interop.ByID(id)
	if d.modal {
		if target = d.dialog.Call("querySelector", "[autofocus]"); target.IsNull() {
			target = interop.ByID("dialog-title")
		}
	} else if target.IsNull() {
		target = interop.ByID("play")
	}
	target.Call("focus")
}
