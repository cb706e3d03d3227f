// Package analysis is the mode in which any position is set up, evaluated and
// played through. It has its own board, and changes no game.
package analysis

import (
	"slices"

	"d2048/engine"
	"d2048/wasm/internal/app"
	"d2048/wasm/internal/app/input"
	"d2048/wasm/internal/screen/share"
	"d2048/wasm/internal/study/movetree"
	"d2048/wasm/internal/view/icon"
)

// Entry is the way into this screen.
var Entry = app.Entry{Name: name, Group: app.MenuLearn, Icon: icon.Analyse, Label: "analysis.open",
	Open: func(h *app.Host, _ *app.Games) { Open(h) }, Reopen: reopen}

const (
	// movesTaken is how far back and on a game's own moves come along.
	movesTaken = 200

	name = "analysis"
)

type mode struct {
	app.Defaults
	host   *app.Host
	tree   *movetree.Tree
	stored string       // the tree as text
	game   *engine.Game // the line that leads to the cursor

	worked bool   // the tree is more than a position that was looked at
	key    string // on the shelf, once it has been put there

	editor    editor
	evaluator evaluator
	dealer    dealer
	follower  follower
	outbox    share.Outbox
}

func reopen(h *app.Host, bookmark string, done func()) {
	if tree := movetree.Parse(bookmark); tree != nil {
		m := enter(h, tree, false)
		shelf{h}.load(func(all []shelved) {
			m.worked = m.worked || slices.ContainsFunc(all, func(a shelved) bool { return a.stored == bookmark })
		})
	}
	done()
}

// OpenBoard shows a position, which may be empty.
func OpenBoard(h *app.Host, board engine.Board, rules engine.Rules) {
	enter(h, movetree.New(engine.Record{Start: board, Rules: rules}, 0), false)
}

// OpenShown shows the position on screen, among the moves around it.
func OpenShown(h *app.Host) {
	if !h.Study.Analyse(h.Shown().Summary, func() { OpenShown(h) }) {
		return
	}
	play := h.Shown().Clone().Play
	at := play.Moves()
	play.Seek(max(0, at-movesTaken))
	from, record := play.Moves(), engine.Record{Rules: play.Rules(), Start: play.Board(), StartScore: play.Score()}
	for i := from; i < min(at+movesTaken, play.Len()); i++ {
		record.Steps = append(record.Steps, play.Step(i))
	}
	enter(h, movetree.New(record, at-from), false)
}

func enter(h *app.Host, tree *movetree.Tree, worked bool) *mode {
	m := &mode{host: h, tree: tree, worked: worked, evaluator: evaluator{host: h}}
	m.editor = editor{mode: m, host: h, tree: tree, active: tree.Board().Largest() == 0}
	m.dealer = dealer{mode: m, host: h, tree: tree}
	m.follower = follower{mode: m}
	h.Screens.Enter(m)
	m.refresh()
	h.Feedback.Announce("analysis.spoken", h.Voice().Tiles(tree.Board()))
	return m
}

func (m *mode) Name() string     { return name }
func (m *mode) Bookmark() string { return m.stored }

func (m *mode) Shown() app.Shown {
	if m.game == nil {
		line := m.tree.Record()
		if _, awaiting := m.tree.Awaiting(); awaiting {
			line = engine.Record{Rules: m.tree.Rules, Start: m.tree.Board(), StartScore: m.tree.Score()}
		}
		m.game = app.Rebuild(line)
	}
	return app.Unstored(m.game)
}

func (m *mode) Pause() {
	m.evaluator.pause()
	m.dealer.stop()
	m.outbox = share.Outbox{} // a dialog may show its own, under the same ID
}

func (m *mode) Close() { m.Pause() }

func (m *mode) Update() {
	m.dealer.update()
	if _, awaiting := m.tree.Awaiting(); !awaiting && !m.editor.active {
		m.evaluator.update(m.tree.Board(), m.tree.Rules)
	}
	m.follower.update()
}

// refresh catches up with the tree.
func (m *mode) refresh() {
	m.game, m.outbox, m.stored = nil, share.Outbox{}, m.tree.String()
	m.editor.cell = min(m.editor.cell, m.tree.Board().Size().Cells()-1)
}

// keep is called after each move or edit, and puts the tree on the shelf.
func (m *mode) keep() {
	before, first, shelf := m.stored, m.key == "", shelf{m.host}
	if m.worked = true; first {
		m.key = shelf.newKey()
	}
	m.refresh()
	if shelf.put(m.key, m.stored); first {
		shelf.makeRoom(m.key, before)
	}
}

// change edits the tree, and speaks the result.
func (m *mode) change(do func()) {
	m.worked = true
	m.browse(do)
}

// browse moves about in the tree. That alone does not put a position on the
// shelf, where it would push real work out.
func (m *mode) browse(do func()) {
	m.dealer.stop()
	before := m.tree.Board()
	if do(); m.worked {
		m.keep()
	} else {
		m.refresh()
	}
	m.editor.catchUp(before)
	m.host.Feedback.Speak(m.host.Voice().Tiles(m.tree.Board()))
}

func (m *mode) rotate() { m.change(func() { m.tree.Edit(movetree.Rotated(m.tree.Board())) }) }
func (m *mode) flip()   { m.change(func() { m.tree.Edit(movetree.Flipped(m.tree.Board())) }) }

// TakeBoard sets the tiles from pasted text.
func (m *mode) TakeBoard(board engine.Board) {
	m.editor.active = false
	m.change(func() { m.tree.Replace(board) })
}

func (m *mode) TakeKey(key input.Key) bool { return m.dealer.takeKey(key) || m.editor.takeKey(key) }

func (m *mode) Handle(command input.Command) bool {
	if command.Script {
		return m.dealer.slide(command.Dir)
	}
	if m.dealer.handle(command) || m.follower.handle(command) || m.editor.handle(command) {
		return true
	}
	tree := m.tree
	switch letter := command.Shortcut(); {
	case command.Action == input.Move:
		m.dealer.move(command.Dir)
	case command.Action == input.Undo, command.Action == input.StepBack:
		m.browse(tree.Back)
	case command.Action == input.Redo, command.Action == input.StepOn:
		m.browse(tree.Forward)
	case command.Action == input.First:
		m.browse(tree.First)
	case command.Action == input.Last:
		m.browse(tree.Last)
	case command.Action == input.Hint && !m.editor.active:
		m.evaluator.speak()
	case letter == "n":
		m.browse(tree.NextBranch)
	case letter == "r":
		m.rotate()
	case letter == "f":
		m.flip()
	default:
		return false
	}
	return true
}

// playOn starts a game from the board, with tiles of its own.
func (m *mode) playOn() {
	record := engine.Record{Rules: m.tree.Rules, Seed: m.host.Device.NewSeed(), Start: m.tree.Board()}
	play, err := engine.Replay(record)
	if err == nil {
		err = m.host.Study.PlayOn(app.Unstored(play))
	}
	m.host.Feedback.Fail(err)
}

// withFixedTiles reads a board as endgame trainers write it, where "f" is not
// 32768 but a tile that never merges. It reports whether there are several.
func withFixedTiles(board engine.Board) (_ engine.Board, several bool) {
	const f = 0xf
	count := 0
	for cell := range board.Size().Cells() {
		if board.At(cell) == f {
			board, count = board.With(cell, engine.Unmergeable), count+1
		}
	}
	return board, count > 1
}
