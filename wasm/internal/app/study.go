package app

import (
	"d2048/wasm/internal/save"
)

// This file implements [Study], but for Analyse, which is a kind of help.

// PlayOn puts a new, assisted game in play from the position on screen.
func (g *Games) PlayOn(shown Shown) error {
	if err := Allow(Review, shown.Summary); err != nil {
		return err
	}
	origin := save.SetUp
	if shown.Summary.Origin == save.Imported {
		origin = save.Imported
	}
	shown.toEnd = false
	g.Begin(shown.Whole().Play, origin, true)
	return nil
}

// Load gives a copy of a stored game.
func (g *Games) Load(id save.ID, done func(*save.Game, error)) { g.Library.Load(id, done) }

// LoadReview gives a game's stored review, or nil.
func (g *Games) LoadReview(id save.ID, done func(save.Review)) { g.Library.LoadReview(id, done) }

// KeepReview stores a review, unless the game has been played since it was copied.
func (g *Games) KeepReview(copied *save.Game, moves int, review save.Review, accuracy float64) {
	summary, current := copied.Summary, g.Current().Summary
	if moves == summary.Moves && (current.ID != summary.ID || !current.PlayedSince(summary)) {
		g.Library.SaveReview(summary.ID, review, accuracy)
	}
}
