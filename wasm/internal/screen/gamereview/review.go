// Package gamereview is the mode in which a game is watched, and the coach goes
// through it. With the cursor after n moves, the move under review is the next one.
package gamereview

import (
	"slices"
	"strconv"
	"strings"

	"d2048/engine"
	"d2048/engine/puzzle"
	"d2048/engine/review"
	"d2048/wasm/internal/app"
	"d2048/wasm/internal/app/input"
	"d2048/wasm/internal/save"
	"d2048/wasm/internal/screen/internal/pace"
	"d2048/wasm/internal/screen/internal/viewer"
	"d2048/wasm/internal/screen/puzzles"
	"d2048/wasm/internal/study/reviews"
	"d2048/wasm/internal/view/icon"
	"d2048/wasm/internal/view/text"
	"d2048/wasm/internal/worker"
)

// Entry is the way into this screen.
var Entry = app.Entry{
	Name: "review", Group: app.MenuLearn, Icon: icon.Review, Label: "review.title", Reopen: reopen,
	Open: func(h *app.Host, _ *app.Games) { Open(h, h.Shown().Whole()) },
	Idle: func(h *app.Host, _ *app.Games) bool { return h.Shown().Len() == 0 },
}

type mode struct {
	viewer.Viewer
	timeline timeline
	pace     pace.Control
	timer    app.Task // of the next move, while the game plays itself

	coached  bool // the coach has been asked
	progress reviews.Progress
	job      app.Task
	exact    exactChances

	summary    review.Summary
	graph      []graphPoint
	summarized int // how many verdicts those two cover
}

// Open reviews a game, or says why it cannot.
func Open(h *app.Host, game *save.Game) {
	if game.Play.Moves() == 0 {
		h.Feedback.Tell("review.no-moves")
		return
	}
	enter(h, game).coach()
}

// Watch shows a game at its last position. The coach, whose data is a large download,
// waits to be asked.
func Watch(h *app.Host, game *save.Game) {
	enter(h, game)
	h.Feedback.Announce("replay.spoken", h.Language().Grouped(int64(game.Play.Moves())))
}

func enter(h *app.Host, game *save.Game) *mode {
	m := &mode{Viewer: viewer.New(h, game), pace: pace.Control{Host: h, Setting: "replay-pace"}}
	m.timeline = newTimeline(m.Game())
	m.OnSeek = func() {
		m.timer.Cancel()
		m.speak(m.caption())
	}
	h.Screens.Enter(m)
	return m
}

// Bookmark is the cursor, whether the coach was asked, and the game.
func (m *mode) Bookmark() string {
	return text.Digits(m.Game().Play.Moves()) + " " + strconv.FormatBool(m.coached) + " " + string(m.Game().Summary.ID)
}

func reopen(h *app.Host, bookmark string, done func()) {
	words := strings.SplitN(bookmark, " ", 3)
	cursor, err := strconv.Atoi(words[0])
	if err != nil || len(words) < 3 || words[2] == "" {
		done()
		return
	}
	h.Study.Load(save.ID(words[2]), func(game *save.Game, err error) {
		defer done()
		if err != nil || game.Summary.Deleted || game.Play.Moves() == 0 {
			return
		}
		h.Do(func() {
			m := enter(h, game)
			if m.Game().Play.Seek(cursor); words[1] == "true" {
				m.coach()
			}
		})
	})
}

func (m *mode) Name() string  { return "review" }
func (m *mode) Hurried() bool { return m.playing() && m.pace.Hurried() }
func (m *mode) Pause()        { m.timer.Cancel() }

func (m *mode) Close() {
	m.timer.Cancel()
	m.job.Cancel()
	m.exact.request.Cancel()
}

func (m *mode) Handle(command input.Command) bool {
	steps := command.Action == input.Move && !command.Script && m.coached
	switch {
	case steps && command.Dir == engine.Up:
		m.seekMistake(-1)
	case steps && command.Dir == engine.Down:
		m.seekMistake(1)
	case command.Action == input.Activate || command.Action == input.Autoplay:
		m.toggle()
	default:
		return m.pace.Handle(command) || m.Viewer.Handle(command)
	}
	return true
}

// speak is silent under another mode, where the review goes on.
func (m *mode) speak(line string) {
	if m.Host.Screens.Mode() == m {
		m.Host.Feedback.Speak(line)
	}
}

// coach starts the review. A game that may not have one yet can still be watched.
func (m *mode) coach() {
	h := m.Host
	if err := app.Allow(app.Review, m.Game().Summary); err != nil {
		h.Feedback.Notify(app.Notice{Text: h.Language().Explain(err)})
		return
	}
	m.job.Cancel()
	m.coached, m.progress = true, reviews.Progress{}
	m.summarize()
	h.Feedback.Announce("review.reviewing")
	m.job = reviews.Start(h, m.Game(), func(progress reviews.Progress) {
		m.progress = progress
		// Summing up after every batch would take quadratic time.
		if m.complete() || progress.Done || len(progress.Verdicts) > m.summarized+m.summarized/32 {
			m.summarize()
		}
		h.Feedback.Fail(progress.Err)
		if progress.Told() {
			m.speak(m.spokenStory())
		}
	})
}

// complete reports whether every move has its verdict.
func (m *mode) complete() bool { return m.coached && len(m.progress.Verdicts) == m.Game().Play.Len() }

func (m *mode) summarize() {
	verdicts := m.progress.Verdicts
	m.summarized, m.summary, m.graph = len(verdicts), review.Summarize(verdicts), plot(verdicts, m.Game().Play.Len())
}

// verdict returns the verdict on the move under review, if there is one to show.
func (m *mode) verdict() (review.Verdict, bool) {
	if move := m.Game().Play.Moves(); move < len(m.progress.Verdicts) && !m.playing() {
		return m.progress.Verdicts[move], true
	}
	return review.Verdict{}, false
}

// explanation says why the move under review has its grade, or tells the part of the
// story that it belongs to.
func (m *mode) explanation(v review.Verdict) string {
	l, p, play := m.Host.Language(), &m.progress, m.Game().Play
	if exact := l.Exact(m.exact.of(play.Board())); exact != "" {
		return l.Sentences(l.Choice(v), exact)
	}
	if e, found := m.episode(); found {
		return l.Sentences(l.Cause(e, p.Review), l.Cost(e, p.Review))
	}
	if p.Told() && p.Save == play.Moves() {
		return l.Save(p.Story, p.Review)
	}
	if v.Grade.Accepted() {
		return l.Choice(v)
	}
	return l.Sentences(l.Verdict(v, p.Reasons[play.Moves()]), l.Chances(p.Goal, v.Chance+v.Loss, v.Chance))
}

func (m *mode) caption() string {
	verdict, graded := m.verdict()
	if !graded {
		return m.Caption()
	}
	language := m.Host.Language()
	move := language.Grouped(int64(m.Game().Play.Moves() + 1))
	return language.Sentences(language.Say("review.move-graded", move, language.Grade(verdict.Grade)), m.explanation(verdict))
}

// seekMistake goes to the next (1) or previous (-1) mistake or blunder,
// wrapping round at the ends. It reports whether there is one.
func (m *mode) seekMistake(way int) bool {
	play, verdicts := m.Game().Play, m.progress.Verdicts
	stops := play.Len() + 1
	for distance := 1; distance <= stops; distance++ {
		move := (play.Moves() + way*distance + stops) % stops
		if move < len(verdicts) && verdicts[move].Grade >= review.Mistake {
			m.Seek(move)
			return true
		}
	}
	if len(verdicts) == play.Len() {
		m.Host.Feedback.Tell("review.no-mistakes")
	}
	return false
}

// practise sets the move under review, if it is a poor one, and the worst others.
func (m *mode) practise() {
	play, verdicts := m.Game().Play, m.progress.Verdicts
	cursor := play.Moves()
	weights := make([]float64, len(verdicts))
	for i, v := range verdicts {
		if i == cursor && !v.Grade.Accepted() {
			weights[i] = 2
		} else if v.Grade >= review.Mistake {
			weights[i] = v.Gravity
		}
	}
	var mistakes []worker.Mistake
	for len(mistakes) < puzzle.MostMistakes && len(weights) > 0 && slices.Max(weights) > 0 {
		move := slices.Index(weights, slices.Max(weights))
		play.Seek(move)
		mistakes, weights[move] = append(mistakes, worker.Mistake{Board: play.Board(), Rules: play.Rules(), Played: verdicts[move].Played, Level: m.progress.Level}), 0
	}
	play.Seek(cursor)
	puzzles.OpenMistakes(m.Host, mistakes)
}
