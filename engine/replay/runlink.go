package replay

import (
	"cmp"
	"errors"
	"math/bits"
	"strconv"
	"strings"
	"unicode"

	"d2048/engine"
)

// MinGoal is the smallest goal of a race. Smaller tiles are dealt.
const MinGoal engine.Tile = 3

// The limits of runs.
const (
	MaxRunMoves  = 10_000 // keeps a link under 4,000 characters
	MaxNameRunes = 20
	MaxRuns      = 200 // in one text
)

// After "run=" come the version, the payload and a checksum, spelt as in a game
// link, which also says what a number is. The payload's fields are:
//
//	6       the goal's exponent, or 0
//	3       the caveats
//	7       the name's length in bytes, and then 8 for each byte of its UTF-8
//	number  the final score
//	number  the count of moves
//	5       the width of a time
//	        each move: its direction in 2 bits and, if [isTimed], the hundredths of a
//	        second since the last move that was, or since the first
//
// Links live for ever, so a change needs a new version, and this one must stay readable.
const (
	runVersion = '1'

	// Times at every move would not fit in a message, so a run has about this
	// many, evenly spread, besides those of its new largest tiles.
	evenTimes = 64

	tickMillis   = 10
	maxTickWidth = 28 // in bits; a longer time would not fit in a step
)

// What can be wrong with a race's link.
var (
	ErrGoal      = errors.New("the goal of a race is a tile that the board can make, from 8 up, such as 512")
	ErrRunResult = errors.New("the moves in the link do not lead to its result")
	ErrManyRuns  = errors.New("a text may hold the links of at most 200 runs")
)

// Caveats is a set of the things that keep a run out of the records.
type Caveats uint8

// The caveats. Links and saves depend on their numbers.
const (
	Repeated    Caveats = 1 << iota // the player had played these tiles before
	Interrupted                     // the clock missed some of the run
	Assisted
)

// Run is one player's go at a race, on tiles that all follow from the seed.
type Run struct {
	Goal    engine.Tile // the run ends with this tile, or short of it; 0 in a race for the best score
	Name    string      // may be empty
	Caveats Caveats

	// Record's times count from the first move. In a link they are exact to a
	// hundredth of a second at each new largest tile and at the end, and coarse between.
	Record engine.Record
}

// MaxGoal returns the largest tile that a board can hold.
func MaxGoal(size engine.Size) engine.Tile {
	return min(engine.Tile(size.Cells()+1), engine.MaxTile-1)
}

// RaceLink returns the fragment that opens a race to a tile, or a plain game with
// a goal of 0. It ends in the rules, so that what follows it in a message cannot
// become part of the seed.
func RaceLink(size engine.Size, rules engine.Rules, seed string, goal engine.Tile) string {
	link := SeedLink(size, engine.Standard, seed)
	if goal > 0 {
		link += "&goal=" + strconv.FormatInt(goal.Value(), 10)
	}
	return link + "&rules=" + rules.String()
}

// RaceLinks returns the fragment that opens a reading if that is a race, and then
// those of the runs that follow it.
func (r Reading) RaceLinks() (links []string) {
	switch {
	case r.Kind != Seed:
	case r.Run != nil:
		links = append(links, r.Run.Link())
	case r.Goal > 0:
		links = append(links, RaceLink(r.Game.Board().Size(), r.Game.Rules(), r.Game.Seed(), r.Goal))
	case r.ToBeat > 0:
		links = append(links, ChallengeLink(r.Game.Board().Size(), r.Game.Rules(), r.Game.Seed(), r.ToBeat))
	}
	for next := r.Next; next != nil; next = next.Next {
		links = append(links, next.Run.Link())
	}
	return links
}

// Link returns the fragment that opens a race against the run, which must have
// from 1 to [MaxRunMoves] moves.
func (r *Run) Link() string {
	steps, name := r.Record.Steps, cleanName(r.Name)
	ticks := make([]int64, len(steps)) // since the last timed move, or -1
	board := r.Record.Start
	var score, millis, written, longest int64
	for i, step := range steps {
		slid, gained := board.Slide(step.Dir)
		before := board
		board, score = slid.With(int(step.Spawn.Cell), step.Spawn.Tile), score+gained
		if i > 0 && step.Millis != engine.UnknownMillis {
			millis += int64(step.Millis)
		}
		if ticks[i] = -1; isTimed(i+1, len(steps), before, board) {
			ticks[i], written = min(millis/tickMillis-written, 1<<maxTickWidth-1), millis/tickMillis
			longest = max(longest, ticks[i])
		}
	}
	width := bits.Len64(uint64(longest))

	var w bitWriter
	w.write(uint64(r.Goal), 6)
	w.write(uint64(r.Caveats), 3)
	w.write(uint64(len(name)), 7)
	for _, c := range []byte(name) {
		w.write(uint64(c), 8)
	}
	w.writeNumber(uint64(score))
	w.writeNumber(uint64(len(steps)))
	w.write(uint64(width), 5)
	for i, step := range steps {
		if w.write(uint64(step.Dir), 2); ticks[i] >= 0 {
			w.write(uint64(ticks[i]), width)
		}
	}
	body := string(runVersion) + w.String()
	return RaceLink(board.Size(), r.Record.Rules, r.Record.Seed, r.Goal) + "&run=" + body + checksum(body)
}

// isTimed reports whether a link holds the time of a move, counted from 1.
func isTimed(move, moves int, before, after engine.Board) bool {
	stride := (moves + evenTimes - 1) / evenTimes
	return move > 1 && (move%stride == 0 || move == moves || after.Largest() > before.Largest())
}

// readRun reads what follows "run=", and plays it on a copy of the race's start.
func readRun(text string, start *engine.Game, goal engine.Tile) (*Run, error) {
	body := checkedBody(text)
	switch {
	case body == "":
		return nil, ErrLinkDamaged
	case body[0] != runVersion:
		return nil, ErrLinkVersion
	}
	in := bitReader{digits: body[1:]}
	run := &Run{Goal: engine.Tile(in.read(6)), Caveats: Caveats(in.read(3))}
	name := make([]byte, in.read(7))
	for i := range name {
		name[i] = byte(in.read(8))
	}
	run.Name = cleanName(string(name))
	score, moves, width := in.readNumber(), in.readNumber(), int(in.read(5))
	if moves == 0 || moves > MaxRunMoves || width > maxTickWidth {
		return nil, ErrLinkDamaged
	}

	game, times := start.Clone(), []uint32{engine.UnknownMillis}
	for game.Moves() < int(moves) {
		before := game.Board()
		if goal > 0 && before.Largest() >= goal {
			return nil, ErrRunResult
		}
		if _, moved := game.Move(engine.Direction(in.read(2)), 0); !moved {
			return nil, &engine.StepError{Move: game.Moves() + 1, Err: engine.ErrBlocked}
		}
		if isTimed(game.Moves(), int(moves), before, game.Board()) {
			times = spread(times, in.read(width)*tickMillis, game.Moves())
		}
	}
	if run.Goal != goal || uint64(game.Score()) != score || in.left() < 0 || in.left() >= digitBits {
		return nil, ErrRunResult
	}
	run.Record = game.Record()
	for i, millis := range times {
		run.Record.Steps[i].Millis = millis
	}
	return run, nil
}

// readRuns reads a text with the links of several runs, such as a chat's history.
// If one of them is bad, the error quotes the start of its line.
func readRuns(text, _ string) ([]Reading, error) {
	const opening = "#seed="
	var head Reading
	last := &head
	var firstErr error
	seen := map[string]bool{}
	before, rest, more := strings.Cut(text, opening)
	for tried := 0; more; {
		var link string
		line := before[strings.LastIndexByte(before, '\n')+1:]
		link, rest, more = strings.Cut(rest, opening)
		if before = link; !strings.Contains(upToSpace(link), "run=") {
			continue
		}
		// Quoted replies and Markdown repeat links.
		if tried++; tried > 5*MaxRuns {
			return nil, ErrManyRuns
		}
		switch reading, err := ReadLink(opening+link, ""); {
		case err != nil:
			firstErr = cmp.Or(firstErr, quote(err, line+opening+link))
		case reading.Run != nil && !seen[reading.Run.Link()]:
			seen[reading.Run.Link()], last.Next = true, &reading
			last = last.Next
		}
	}
	switch {
	case len(seen) < 2:
		return nil, nil
	case len(seen) > MaxRuns:
		return nil, ErrManyRuns
	case firstErr != nil:
		return nil, firstErr
	}
	return []Reading{*head.Next}, nil
}

// spread shares a time out among the moves up to the given one.
func spread(times []uint32, millis uint64, move int) []uint32 {
	for left := uint64(move - len(times)); left > 0; left-- {
		times, millis = append(times, uint32(millis/left)), millis-millis/left
	}
	return times
}

// cleanName returns a player's name as a link holds it: one line of at most
// [MaxNameRunes] characters, with none that could turn the text around it backwards.
func cleanName(name string) string {
	name = strings.Map(func(c rune) rune {
		switch {
		case unicode.IsControl(c):
			return ' '
		case '\u202a' <= c && c <= '\u202e', '\u2066' <= c && c <= '\u2069':
			return -1
		}
		return c
	}, name)
	runes := []rune(strings.Join(strings.Fields(name), " "))
	return strings.TrimSpace(string(runes[:min(len(runes), MaxNameRunes)]))
}

// readRace adds a link's goal and run to the reading of its seed.
func (l *link) readRace(reading Reading) (_ Reading, err error) {
	if l.has(partGoal) {
		value, _ := strconv.ParseUint(firstName(l.values[partGoal]), 10, 64)
		reading.Goal = engine.Tile(bits.TrailingZeros64(value))
		if bits.OnesCount64(value) != 1 || reading.Goal < MinGoal || reading.Goal > MaxGoal(reading.Game.Board().Size()) {
			return Reading{}, quote(ErrGoal, l.values[partGoal])
		}
	}
	switch {
	case l.conflicts&(1<<partGoal|1<<partRun) != 0, reading.ToBeat > 0 && (l.has(partGoal) || l.has(partRun)):
		err = ErrLinkConflict
	case l.has(partRun):
		reading.Run, err = readRun(l.values[partRun], reading.Game, reading.Goal)
	}
	return reading, err
}
