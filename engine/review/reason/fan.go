package reason

import (
	"math/rand/v2"
	"sync"

	"d2048/engine"
)

// Slides are tried on so many deals of new tiles. What works on luckyDeals of them,
// or fewer, is no real option.
const (
	deals      = 20
	luckyDeals = 4
)

// draw picks one new tile: its cell and its number, each from 0 to deals-1.
type draw struct{ cell, number int }

// draws holds each deal's tile after each slide. Every part of the range comes up once
// after a slide, so that few deals are a fair sample.
var draws = sync.OnceValue(func() (all [12][deals]draw) {
	random := rand.NewPCG(20, 48)
	for slide := range all {
		row := &all[slide]
		for i := range row {
			j, k := int(random.Uint64()%uint64(i+1)), int(random.Uint64()%uint64(i+1))
			row[i].cell, row[j].cell = row[j].cell, i
			row[i].number, row[k].number = row[k].number, i
		}
	}
	return all
})

// fan is the boards that some slides after a move leave, one for each deal. A deal drops
// out when a slide moves nothing or gives up a corner.
type fan struct {
	rules  engine.Rules
	slides int
	count  int
	games  [deals]fanGame
}

type fanGame struct {
	board  engine.Board
	deal   uint8
	place  Place
	merged engine.Tile // the largest tile that the last slide made
	made   engine.Tile // the largest since before the move
}

func (m *move) fan() fan {
	f, place := fan{rules: m.rules, count: deals}, placeOf(m.after)
	for deal := range f.games {
		f.games[deal] = fanGame{board: m.after, deal: uint8(deal), place: place, made: largestMade(&m.before, &m.after)}
	}
	return f
}

// deal gives each board its new tile.
func (f *fan) deal() {
	all := draws()
	for i := range f.count {
		g := &f.games[i]
		d, tile := all[f.slides%len(all)][g.deal], engine.Tile(1)
		if 100*(2*d.number+1) < 2*deals*f.rules.FourPercent() {
			tile = 2
		}
		var empty [engine.MaxSide * engine.MaxSide]uint8
		cells, count := g.board.Tiles(), 0
		for cell, tile := range cells[:g.board.Size().Cells()] {
			if tile == 0 {
				empty[count] = uint8(cell)
				count++
			}
		}
		g.board = g.board.With(int(empty[(2*d.cell+1)*count/(2*deals)]), tile)
	}
}

// slide sets next to what a slide makes of a fan that has been dealt to.
func (f *fan) slide(dir engine.Direction, next *fan) {
	next.rules, next.slides, next.count = f.rules, f.slides+1, 0
	for i := range f.count {
		from, to := &f.games[i], &next.games[next.count]
		var gained int64
		if to.board, gained = from.board.Slide(dir); to.board == from.board {
			continue
		}
		if to.place = placeOf(to.board); from.place == InCorner && to.place != InCorner && needsCorner(from.board) {
			continue
		}
		if to.merged = 0; gained > 0 {
			to.merged = largestMade(&from.board, &to.board)
		}
		to.deal, to.made = from.deal, max(from.made, to.merged)
		next.count++
	}
}

// keep drops the deals that fail a test.
func (f *fan) keep(test func(*fanGame) bool) {
	kept := 0
	for i := range f.count {
		if test(&f.games[i]) {
			f.games[kept] = f.games[i]
			kept++
		}
	}
	f.count = kept
}

// run carries a fan on with merges of some tile, of what that makes, and so on. After the
// first, one slide may go to lining a pair up. It returns the largest tile that half of
// the deals merge their way to, or the tile itself.
func (f *fan) run(tile engine.Tile) engine.Tile {
	if f.count == 0 {
		return tile
	}
	b := &f.games[0].board
	r := runSearch{top: tile, limit: tile, enough: max((f.count+1)/2, luckyDeals), budget: 60}
	if len(cellsOf(*b, tile)) > 1 {
		for r.limit++; r.limit < engine.MaxTile && len(cellsOf(*b, r.limit)) > 0; r.limit++ {
		}
	}
	r.from(*f, tile, true)
	return r.top
}

type runSearch struct {
	top, limit     engine.Tile // the limit is where the board lacks a tile to merge with
	enough, budget int         // deals that must get there, and fans left to look at
}

func (r *runSearch) from(f fan, tile engine.Tile, spare bool) {
	if r.top, r.budget = max(r.top, tile), r.budget-1; r.top >= r.limit || r.budget < 0 {
		return
	}
	f.deal()
	var idle []engine.Direction
	var next fan
	for _, dir := range engine.Directions() {
		f.slide(dir, &next)
		moved := next.count
		next.keep(func(g *fanGame) bool {
			return g.merged == tile+1 || g.merged > tile && mergesPair(f.game(g.deal).board, dir, tile)
		})
		if next.count >= r.enough {
			r.from(next, tile+1, spare)
		} else if moved >= r.enough && spare && f.slides > 0 {
			idle = append(idle, dir)
		}
	}
	for _, dir := range idle {
		f.slide(dir, &next)
		r.from(next, tile, false)
	}
}

func (f *fan) game(deal uint8) (g *fanGame) {
	for i := 0; g == nil || g.deal != deal; i++ {
		g = &f.games[i]
	}
	return g
}

func mergesPair(b engine.Board, dir engine.Direction, tile engine.Tile) bool {
	for _, path := range b.Paths(dir) {
		if path.Merged && path.Tile == tile {
			return true
		}
	}
	return false
}
