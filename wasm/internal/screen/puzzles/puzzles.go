// Package puzzles is the mode in which the player looks for the best move: in the
// rated puzzles, in the day's five, or where a game of their own went wrong. Each
// gets one try, and a position that was missed comes back on later days.
package puzzles

import (
	"strings"

	"d2048/engine"
	"d2048/engine/puzzle"
	"d2048/engine/review/reason"
	"d2048/wasm/internal/app"
	"d2048/wasm/internal/app/input"
	"d2048/wasm/internal/study/practice"
	"d2048/wasm/internal/view/text"
)

const name = "puzzles"

// source is where the puzzles come from, and where their results go.
type source interface {
	title() text.ID
	// load calls done, at once or later, when next can answer.
	load(done func(error)) app.Task
	// next returns the first puzzle that has no result.
	next() (puzzle.Puzzle, error)
	note(p puzzle.Puzzle, solved bool)
	// caption says where the player stands and, before an answer, what is special
	// about the puzzle.
	caption(l text.Language, answered bool) (heading, remark string)
	bookmark() string
}

// finite is a source that comes to an end.
type finite interface {
	ended() bool
	// finish returns a summary, which is shown unless it has left the mode.
	finish(l text.Language) (heading, words string)
}

// phase is how far the player has got with the puzzle on screen.
type phase uint8

const (
	loading  phase = iota
	asking         // every move so far was right
	solved         // to its end
	missed         // by a wrong move
	shown          // the player asked for the answer
	finished       // there are no more puzzles
)

type mode struct {
	app.Defaults
	host   *app.Host
	source source
	job    app.Task // loads the source, and then finds each position's reasons

	puzzle  puzzle.Puzzle
	game    *engine.Game // has made the right moves so far
	phase   phase
	tried   engine.Direction  // the last answer
	reasons *[4]reason.Reason // against each move of the position; nil until they come

	summaryHeading, summary string
}

func open(h *app.Host, from source) {
	h.Screens.Enter(&mode{host: h, source: from, game: app.Rebuild(engine.Record{Start: h.Shown().Board()})})
	h.Feedback.Announce("common.loading")
}

func reopen(h *app.Host, bookmark string, done func()) {
	switch kind, place, _ := strings.Cut(bookmark, " "); kind {
	case streamBookmark:
		open(h, &stream{shelf: shelf{host: h}, ratedNext: place != ""})
	case dayBookmark:
		reopenDay(h, place)
	case mistakesBookmark:
		reopenMistakes(h, place)
	}
	done()
}

func (m *mode) Name() string     { return name }
func (m *mode) Shown() app.Shown { return app.Unstored(m.game) }
func (m *mode) Bookmark() string { return m.source.bookmark() }
func (m *mode) Pause()           { m.job.Cancel() }
func (m *mode) Close()           { m.job.Cancel() }
func (m *mode) Resume()          { m.enter(m.phase) }

func (m *mode) answered() bool { return m.phase == solved || m.phase == missed || m.phase == shown }
func (m *mode) movesLeft() int { return len(m.puzzle.Positions) - m.game.Moves() }

// position is the one on screen, or the last of a puzzle that was played out.
func (m *mode) position() puzzle.Position {
	return m.puzzle.Positions[min(m.game.Moves(), len(m.puzzle.Positions)-1)]
}

func (m *mode) Update() {
	h := m.host
	if m.phase == loading && m.job == nil {
		m.job = m.source.load(func(err error) { h.Do(func() { m.loaded(err) }) })
		return
	}
	if m.phase == loading || m.phase == finished || m.movesLeft() == 0 || m.reasons != nil || m.job != nil {
		return
	}
	m.job = h.Worker.Reasons(m.position(), func(reasons [4]reason.Reason, err error) {
		h.Do(func() {
			h.Feedback.Fail(err)
			if m.reasons = &reasons; m.answered() {
				m.enter(m.phase)
			}
		})
	})
}

func (m *mode) loaded(err error) {
	if err != nil {
		m.fail(err)
		return
	}
	m.next()
}

func (m *mode) fail(err error) {
	m.host.Screens.Dismiss(m)
	m.host.Feedback.Fail(err)
}

// Handle takes every move, so that one too many can do no harm.
func (m *mode) Handle(command input.Command) bool {
	switch action := command.Action; {
	case m.answered() && (action == input.Activate || action == input.Move && command.Script):
		if !command.Key.Repeat {
			m.next()
		}
	case action == input.Move:
		if !command.Key.Repeat {
			m.try(command.Dir)
		}
	case action == input.Hint && m.phase == asking:
		m.reveal()
	case action == input.Activate && m.phase == finished:
		if !command.Key.Repeat {
			m.host.Screens.Pop()
		}
	default:
		return false
	}
	return true
}

func (m *mode) enter(next phase) {
	m.phase = next
	heading, words := m.caption()
	var tiles string
	if next == asking {
		tiles = m.host.Voice().Board(m.game.Board())
	}
	m.host.Feedback.Speak(m.host.Language().Sentences(heading, words, tiles))
}

func (m *mode) next() {
	if few, ok := m.source.(finite); ok && few.ended() {
		m.summaryHeading, m.summary = few.finish(m.host.Language())
		m.enter(finished)
		return
	}
	p, err := m.source.next()
	if err != nil {
		m.fail(err)
		return
	}
	m.puzzle, m.game = p, app.Rebuild(p.Record())
	m.show(engine.Trace{})
	m.enter(asking)
}

// show follows a change of the position.
func (m *mode) show(trace engine.Trace) {
	m.job.Cancel()
	m.reasons = nil
	m.host.Feedback.Animate(trace)
}

func (m *mode) try(dir engine.Direction) {
	switch {
	case m.phase == asking && !m.game.Board().CanSlide(dir):
		m.host.Feedback.Blocked(dir)
	case m.phase == asking:
		m.answer(dir)
	case m.canPlayOn() && dir == m.position().Best:
		m.playOn()
	default:
		m.enter(m.phase)
	}
}

// answer leaves a puzzle of one move at its position, which the reason is about.
func (m *mode) answer(dir engine.Direction) {
	if m.tried = dir; !m.puzzle.Accepts(m.game.Moves(), dir) {
		m.conclude(missed)
		return
	}
	if len(m.puzzle.Positions) > 1 {
		m.play()
	}
	if len(m.puzzle.Positions) > 1 && m.movesLeft() > 0 {
		m.enter(asking)
		return
	}
	m.conclude(solved)
}

func (m *mode) play() {
	trace, _ := m.game.Move(m.position().Best, engine.UnknownMillis)
	m.show(trace)
	m.host.Cues.CueMove(trace)
}

// canPlayOn reports whether there is more to see of a puzzle that was not solved.
func (m *mode) canPlayOn() bool {
	return m.answered() && len(m.puzzle.Positions) > 1 && m.movesLeft() > 0
}

func (m *mode) playOn() {
	m.play()
	m.enter(shown)
}

func (m *mode) reveal() { m.conclude(shown) }

func (m *mode) conclude(outcome phase) {
	// The position that was missed comes back alone, unless it needs the aim to make sense.
	if missed := m.position(); outcome != solved && m.puzzle.Rating != 0 {
		if !missed.Clear() {
			missed = m.puzzle.Positions[0]
		}
		book(m.host).Schedule(missed.Key(), today(m.host), false)
	}
	m.source.note(m.puzzle, outcome == solved)
	m.enter(outcome)
}

func book(h *app.Host) practice.Book { return practice.Book{Records: h.Records} }

func today(h *app.Host) practice.Day { return practice.DayOf(h.Local(h.Device.Now())) }
