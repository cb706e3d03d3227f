// Package lesson is the mode in which the player works through the tasks of one
// lesson. A move that would put the goal out of reach is explained and not made,
// so no one is ever stuck.
package lesson

import (
	"strconv"
	"strings"

	"d2048/engine"
	"d2048/wasm/internal/app"
	"d2048/wasm/internal/app/input"
	"d2048/wasm/internal/screen/internal/onward"
	"d2048/wasm/internal/study/course"
	"d2048/wasm/internal/view/icon"
	"d2048/wasm/internal/view/node"
	"d2048/wasm/internal/view/scene"
	"d2048/wasm/internal/view/text"
	"d2048/wasm/internal/view/widget"
)

// reply is the coach's answer to what the player did last.
type reply uint8

const (
	none       reply = iota
	nearer           // the move brought the goal nearer
	noNearer         // it did no harm
	dislodges        // it was refused, for moving a tile that must stay
	outOfReach       // it was refused, for leaving no way to the goal
	risksForce       // it was refused, since a new tile could force a bad move
	risksEnd         // it was refused, since a new tile could end the game
	hinted
	met
)

// Button names a lesson, and calls open.
func Button(k *widget.Kit, topic course.Topic, open func()) *node.Node {
	return node.El("button", "", icon.Lesson.Node(), k.Message("span", "", "lessons.link", k.Lesson(topic))).Press("take-lesson", open)
}

type mode struct {
	app.Defaults
	host  *app.Host
	topic course.Topic

	tasks []course.Task
	index int
	game  *engine.Game
	reply reply
	dir   engine.Direction // that was refused or hinted
	cell  int              // that would have been dislodged
}

// Entry brings a lesson back after a reload.
var Entry = app.Entry{Name: "lesson", Reopen: reopen}

// Open starts a lesson, or goes on with it where the player left off.
func Open(h *app.Host, topic course.Topic) {
	tasks, err := course.Lesson(topic)
	if err != nil {
		h.Feedback.Fail(err)
		return
	}
	enter(h, topic, tasks, (course.ProgressIn(h.Records).Percent(topic)*len(tasks)+50)/100%len(tasks))
}

func enter(h *app.Host, topic course.Topic, tasks []course.Task, index int) *mode {
	m := &mode{host: h, topic: topic, tasks: tasks, game: app.Rebuild(tasks[index].Record())}
	h.Screens.Enter(m)
	m.begin(index)
	return m
}

// Bookmark has the topic, the task's index and the moves made.
func (m *mode) Bookmark() string {
	bookmark := string(m.topic) + " " + text.Digits(m.index)
	for i := range m.game.Moves() {
		bookmark += " " + m.game.Step(i).Dir.String()
	}
	return bookmark
}

func reopen(h *app.Host, bookmark string, done func()) {
	defer done()
	words := append(strings.Split(bookmark, " "), "")
	topic := course.Topic(words[0])
	tasks, _ := course.Lesson(topic)
	index, err := strconv.Atoi(words[1])
	if err != nil || index < 0 || index >= len(tasks) {
		return
	}
	m := enter(h, topic, tasks, index)
	for _, word := range words[2:] {
		if dir, err := engine.ParseDirection(word); err == nil {
			m.move(dir)
		}
	}
}

func (m *mode) Name() string       { return Entry.Name }
func (m *mode) Shown() app.Shown   { return app.Unstored(m.game) }
func (m *mode) task() *course.Task { return &m.tasks[m.index] }
func (m *mode) last() bool         { return m.index+1 == len(m.tasks) }

func (m *mode) begin(index int) {
	m.index, m.reply = index, none
	m.game = app.Rebuild(m.task().Record())
	m.host.Feedback.Animate(engine.Trace{})
	m.host.Feedback.Speak(m.host.Language().Sentences(m.heading(), m.instruction(), m.host.Voice().Board(m.task().Start)))
}

// Handle takes every move, so that one too many can do no harm.
func (m *mode) Handle(command input.Command) bool {
	switch {
	case command.Action == input.Move:
		if !command.Key.Repeat {
			m.move(command.Dir)
		}
	case command.Action == input.Undo:
		m.begin(m.index)
	case command.Action == input.Hint && m.reply != met:
		m.hint()
	case command.Action == input.Activate && m.reply == met:
		if !command.Key.Repeat {
			m.next()
		}
	default:
		return false
	}
	return true
}

func (m *mode) move(dir engine.Direction) {
	h, task, play := m.host, m.task(), m.game
	if m.reply == met {
		h.Feedback.Speak(m.answer())
		return
	}
	before, _, _ := task.Way(play)
	danger := task.Danger(play.Board(), dir)
	trace, moved := play.Move(dir, engine.UnknownMillis)
	if !moved {
		h.Feedback.Blocked(dir)
		return
	}
	after, _, open := task.Way(play)
	if m.dir, m.cell = dir, task.Dislodged(play.Board()); !open || danger != course.NoDanger {
		play.Undo()
		switch {
		case m.cell >= 0:
			m.reply = dislodges
		case danger == course.Forces:
			m.reply = risksForce
		case danger == course.Ends:
			m.reply = risksEnd
		default:
			m.reply = outOfReach
		}
		h.Feedback.Speak(m.answer())
		return
	}
	switch {
	case after == 0:
		m.reply = met
		course.ProgressIn(h.Records).Reach(m.topic, 100*(m.index+1)/len(m.tasks))
	case after < before:
		m.reply = nearer
	default:
		m.reply = noNearer
	}
	h.Feedback.Animate(trace)
	h.Cues.CueMove(trace)
	h.Feedback.Speak(h.Language().Sentences(h.Voice().Trace(trace, play.Board().Size()), m.answer()))
}

func (m *mode) hint() {
	_, m.dir, _ = m.task().Way(m.game)
	m.reply = hinted
	m.host.Feedback.Speak(m.answer())
}

// next goes on to the next task, or the next step of the path.
func (m *mode) next() {
	if m.last() {
		onward.Go(m.host, m, string(m.topic))
	} else {
		m.begin(m.index + 1)
	}
}

func (m *mode) heading() string {
	l := m.host.Language()
	return l.Say("lessons.heading", l.Lesson(m.topic), text.Digits(m.index+1), text.Digits(len(m.tasks)))
}

func (m *mode) instruction() string {
	return m.host.Language().Say("task." + text.ID(string(m.topic)+"."+text.Digits(m.index+1)))
}

func (m *mode) answer() string {
	l := m.host.Language()
	dir, left := l.Direction(m.dir), l.Count("lessons.moves-left", int64(m.task().Moves-m.game.Moves()))
	switch m.reply {
	case nearer:
		return l.Sentences(l.Say("lessons.nearer"), left)
	case noNearer:
		return l.Sentences(l.Say("lessons.no-nearer"), left)
	case dislodges:
		return l.Say("lessons.dislodges", dir, text.Digits(m.game.Board().At(m.cell).Value()))
	case outOfReach:
		return l.Say("lessons.out-of-reach", dir)
	case risksForce:
		return l.Say("lessons.risks-force", dir)
	case risksEnd:
		return l.Say("lessons.risks-end", dir)
	case hinted:
		return l.Say("lessons.hinted", dir)
	case met:
		if m.last() {
			return l.Sentences(l.Say("lessons.complete"), l.Say("tip."+text.ID(m.topic)))
		}
		return l.Say("lessons.met")
	}
	return left
}

func (m *mode) View(k *widget.Kit) app.View {
	h, board := m.host, m.game.Board()
	view := app.View{Title: "lessons.one", BoardLabel: "lessons.board-label", NoScore: true, Panel: node.El("div", "viewer").Named("learning")}
	view.BoardKeys = k.Sentences(k.KeyUse(k.Keys.Label("hint"), "key-use.help"), k.KeyUse(k.Keys.Label("board"), "key-use.board"))
	tone, arrow := "", scene.Arrow{Shown: true, Dir: m.dir}
	if m.game.Moves() == 0 {
		view.Picture.Marks = scene.Mark(m.task().Marks...)
	}
	switch m.reply {
	case nearer, met:
		tone = "best"
	case hinted:
		tone, view.Picture.Better = "best", arrow
	case dislodges:
		view.Picture.Marks = scene.Mark(m.cell)
		fallthrough
	case outOfReach, risksForce, risksEnd:
		tone, view.Picture.Worse = "mistake", arrow
	}
	card := k.Card(tone, m.heading(), node.If(m.reply != met || !m.last(), m.instruction())).Named("task").
		Add(node.Text("p", "reply", m.answer()).Named("reply"))
	if m.reply != met {
		view.Panel.Add(card, k.Pad(h.Settings.Get(app.SettingPad) == app.On, &board, m.move), node.El("div", "row",
			k.Keyed(k.Keys.Label("undo"), k.Button("restart-task", icon.Undo, "lessons.restart", func() { m.begin(m.index) })),
			k.Keyed(k.Keys.Label("hint"), k.Button("task-hint", icon.Hint, "play.hint", m.hint))))
		return view
	}
	label := k.Say("lessons.next")
	if m.last() {
		label = onward.Label(h, string(m.topic))
	}
	view.Panel.Add(card, nil, node.El("div", "row", onward.Button(k, "next-task", label, m.next)))
	return view
}
