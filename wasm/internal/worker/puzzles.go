package worker

import (
	"d2048/engine"
	"d2048/engine/ladder"
	"d2048/engine/puzzle"
	"d2048/engine/review"
	"d2048/engine/review/reason"
	"d2048/wasm/internal/view/text"
)

var puzzlesPart = dataFile("puzzles")

// Puzzles fetches the puzzles that come with the game.
func (c *Client) Puzzles(done func(*puzzle.Set, error)) (cancel func()) {
	j := &puzzlesJob{}
	return c.once(j, needs{now: puzzlesPart.alone()}, func(err error) {
		if err != nil {
			done(nil, err)
		} else if len(j.data) == 0 {
			done(nil, text.Error("puzzles.not-loaded"))
		} else {
			done(puzzle.Load(j.data))
		}
	})
}

type puzzlesJob struct{ data []byte }

func (*puzzlesJob) name() string    { return "puzzles" }
func (*puzzlesJob) request(*wire)   {}
func (j *puzzlesJob) reply(w *wire) { w.bytes(&j.data) }

func (j *puzzlesJob) run(env *environment) bool {
	j.data = env.data(puzzlesPart)
	return true
}

// Reasons says why each wrong move of a position is worse than the best. It waits
// for no download.
func (c *Client) Reasons(p puzzle.Position, done func([4]reason.Reason, error)) (cancel func()) {
	j := &puzzleReasonsJob{position: p}
	return c.once(j, needs{}, func(err error) { done(j.reasons, err) })
}

type puzzleReasonsJob struct {
	position puzzle.Position
	reasons  [4]reason.Reason
}

func (*puzzleReasonsJob) name() string      { return "puzzle-reasons" }
func (j *puzzleReasonsJob) request(w *wire) { w.position(&j.position) }

func (j *puzzleReasonsJob) reply(w *wire) {
	for dir := range j.reasons {
		w.reason(&j.reasons[dir])
	}
}

func (j *puzzleReasonsJob) run(*environment) bool {
	advice := review.Advice{Best: j.position.Best, Grades: j.position.Grades}
	j.reasons = advice.Reasons(j.position.Board, j.position.Rules)
	return true
}

// Mistake is a move that was played.
type Mistake struct {
	Board  engine.Board
	Rules  engine.Rules
	Played engine.Direction
	Level  ladder.Level // of the review that found it
}

// Positions gives the first few of some mistakes, with the grade of each move.
func (c *Client) Positions(mistakes []Mistake, done func([]puzzle.Position, error)) (cancel func()) {
	j := &mistakesJob{mistakes: mistakes}
	var n needs
	for _, m := range mistakes {
		n.now |= coachNeeds(m.Board, m.Rules).now
	}
	return c.once(j, n, func(err error) { done(j.positions, err) })
}

type mistakesJob struct {
	mistakes  []Mistake
	positions []puzzle.Position
}

func (*mistakesJob) name() string    { return "mistakes" }
func (j *mistakesJob) reply(w *wire) { list(w, &j.positions, w.position) }

func (j *mistakesJob) request(w *wire) {
	list(w, &j.mistakes, func(m *Mistake) {
		w.board(&m.Board)
		w.rules(&m.Rules)
		w.direction(&m.Played)
		w.level(&m.Level)
	})
}

func (j *mistakesJob) run(env *environment) bool {
	for _, m := range j.mistakes {
		if len(j.positions) == puzzle.MostMistakes {
			break
		}
		if p, ok := puzzle.FromMistake(env.coach, m.Level, m.Board, m.Rules, m.Played); ok {
			j.positions = append(j.positions, p)
		}
	}
	return true
}

func (w *wire) position(p *puzzle.Position) {
	w.board(&p.Board)
	w.rules(&p.Rules)
	w.direction(&p.Best)
	w.direction(&p.Wrong)
	for dir := range p.Grades {
		w.byte((*uint8)(&p.Grades[dir]))
	}
}
