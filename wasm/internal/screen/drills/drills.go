// Package drills is the mode in which a stage of the path, or a position of the
// player's own, is tried again and again, and the dialog that makes such a drill.
package drills

import (
	"d2048/engine"
	"d2048/wasm/internal/app"
	"d2048/wasm/internal/app/input"
	"d2048/wasm/internal/screen/internal/onward"
	"d2048/wasm/internal/study/course"
	"d2048/wasm/internal/study/drill"
)

// Entry brings a drill back after a reload.
var Entry = app.Entry{Name: "drill", Reopen: reopen}

type mode struct {
	app.Defaults
	host *app.Host
	book drill.Book
	step course.Step // has no Stage for a drill of the player's own

	try     drill.Try
	game    *engine.Game // deals the try's tiles
	mending drill.Slip   // that the try went back to
	covered bool         // by a mode that may be giving help

	grader     grader
	solverRate solverRate
}

// Open starts a try at a drill.
func Open(h *app.Host, d drill.Drill) { enter(h, d.Begin()) }

func reopen(h *app.Host, bookmark string, done func()) {
	if try, ok := drill.ParseTry(bookmark); ok {
		enter(h, try)
	}
	done()
}

func enter(h *app.Host, try drill.Try) {
	m := &mode{host: h, book: drill.Book{Records: h.Records}, game: app.Rebuild(engine.Record{Start: try.Now})}
	m.step, _ = course.StageOf(try.Drill)
	m.solverRate = solverRate{host: h, book: m.book, drill: try.Drill}
	h.Screens.Enter(m)
	m.start(try, drill.Slip{})
}

func (m *mode) Name() string     { return Entry.Name }
func (m *mode) Shown() app.Shown { return app.Unstored(m.game) }
func (m *mode) Bookmark() string { return m.try.String() }

// hasPar reports whether the model players, and not the solver, are the yardstick.
func (m *mode) hasPar() bool { return m.step.Stage != nil && len(m.step.Stage.Par) > 0 }

func (m *mode) Update() {
	m.covered = false
	if m.grader.update(); !m.hasPar() {
		m.solverRate.update()
	}
}

func (m *mode) Pause() {
	m.covered = true
	m.grader.request.Cancel()
	m.solverRate.request.Cancel()
}

// Resume follows a look at the position in another mode.
func (m *mode) Resume() { m.help() }

func (m *mode) Close() {
	if m.covered {
		m.help()
	}
	m.Pause()
	m.giveUp()
}

func (m *mode) help() {
	if m.try.Footing == drill.Unaided && !m.try.Ended() {
		m.try.Footing = drill.Helped
	}
}

// giveUp counts a try that is left before its end as a miss. A reload does not come here.
func (m *mode) giveUp() {
	if !m.try.Ended() {
		m.book.Count(&m.try)
	}
}

// start goes on from where a try stands, with fresh tiles.
func (m *mode) start(try drill.Try, mending drill.Slip) {
	h := m.host
	m.try, m.mending = try, mending
	m.game = app.Rebuild(engine.Record{Rules: try.Rules, Seed: h.Device.NewSeed(), Start: try.Now})
	m.grader.request.Cancel()
	m.grader = grader{host: h, try: &m.try, graded: m.speakGrade}
	h.Feedback.Animate(engine.Trace{})
	l := h.Language()
	h.Feedback.Speak(l.Sentences(m.heading(l), m.words(l), h.Voice().Tiles(try.Now)))
}

func (m *mode) retry() {
	m.giveUp()
	m.start(m.try.Begin(), drill.Slip{})
}

func (m *mode) canGoBack() bool { return m.try.Slip.Move > 0 && !m.try.Won }

func (m *mode) goBack() {
	m.giveUp()
	m.start(m.try.FromSlip(), m.try.Slip)
}

func (m *mode) canGoOn() bool {
	return m.try.Won && m.step.Stage != nil && course.ProgressIn(m.host.Records).Done(m.step)
}

func (m *mode) goOn() { onward.Go(m.host, m, m.step.Name) }

func (m *mode) Handle(command input.Command) bool {
	chosen := command.Action == input.Activate && m.try.Ended()
	switch {
	case command.Action == input.Move:
		if command.Script && m.try.Now.CanSlide(command.Dir) {
			m.help()
		}
		m.move(command.Dir)
	case chosen && command.Key.Repeat:
	case chosen && m.canGoOn():
		m.goOn()
	case (chosen || command.Action == input.Undo) && m.canGoBack():
		m.goBack()
	case chosen, command.Shortcut() == "r":
		m.retry()
	default:
		return false
	}
	return true
}

func (m *mode) move(dir engine.Direction) {
	h, try := m.host, &m.try
	if try.Ended() {
		m.speakEnd()
		return
	}
	trace, moved := m.game.Move(dir, engine.UnknownMillis)
	if !moved {
		h.Feedback.Blocked(dir)
		return
	}
	m.grader.add(try.Moves+1, try.Now, dir)
	try.Now, try.Moves, try.Won = m.game.Board(), try.Moves+1, try.Made(trace)
	h.Feedback.Animate(trace)
	h.Cues.CueMove(trace)
	if h.Feedback.SpeakMove(trace); try.Ended() {
		m.book.Count(try)
		m.speakEnd()
	}
}

func (m *mode) speakEnd() {
	l := m.host.Language()
	m.host.Feedback.Speak(l.Sentences(m.heading(l), m.words(l)))
}

// speakGrade speaks of a poor move after what it did, and leaves the others to the screen.
func (m *mode) speakGrade(g graded) {
	h := m.host
	switch l := h.Language(); {
	case m.try.Ended() && g.move == m.try.Moves:
		m.speakEnd()
	case g.poor() && g.move == m.try.Moves:
		h.Feedback.SpeakMore(l.Sentences(l.Say("drills.spoken-grade", l.Grade(g.grade())), g.describe(l)))
	}
}
