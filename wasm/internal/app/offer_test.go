package app_test

import (
	"testing"
	"time"

	"d2048/engine/replay"
	"d2048/wasm/internal/app"
	"d2048/wasm/internal/app/apptest"
	"d2048/wasm/internal/app/input"
	"d2048/wasm/internal/save"
	"d2048/wasm/internal/save/store/storetest"
)

func TestOwnGameIsInTheOfferTheMenuAndContinue(t *testing.T) {
	for name, detour := range map[string]func(*apptest.Sitting){
		"the daily game": func(s *apptest.Sitting) {
			s.Follow("#daily")
			s.Finish()
			s.Click("new-game")
			s.Advance(2)
		},
		"two restarts": func(s *apptest.Sitting) {
			s.Press("Escape")
			s.Advance(3)
			s.Press("Escape")
		},
		"a position link": func(s *apptest.Sitting) { s.Follow("#p=1100000000000000&rules=d2048") },
		"a finished game": func(s *apptest.Sitting) { s.Click("menu", "show-history", "game-1", "resume") },
	} {
		for _, wayBack := range [][]string{{"go-back"}, {"menu", "last-game"}, {"variant", "continue"}} {
			s := apptest.Sit(t, "")
			s.Finish()
			s.Press("Escape")
			s.Advance(60)
			own := s.Board()
			detour(s)
			s.Click(wayBack...)
			apptest.Equal(t, "the board after "+name+" and "+wayBack[0], s.Board(), own)
		}
	}
}

func TestWayBackIsToTheGameLastPlayed(t *testing.T) {
	for _, wayBack := range [][]string{{"go-back"}, {"menu", "last-game"}, {"variant", "continue"}} {
		for _, reload := range []bool{false, true} {
			s := apptest.Sit(t, apptest.RoomyGame)
			s.Advance(70)
			s.Click("new-game")
			s.Advance(40)
			want := s.Board()
			s.Press("Escape")
			if s.Advance(1); reload {
				s = s.Tab("")
			}
			s.Click(wayBack...)
			apptest.Equal(t, "the board after "+wayBack[0], s.Board(), want)
			apptest.Equal(t, "the abandoned game offered", s.Shows("offer"), false)
		}
	}
}

func TestRestartIsUndoneAfterAReload(t *testing.T) {
	for _, moves := range []int{3, 30, 9999} {
		s := apptest.Sit(t, "")
		s.Advance(moves)
		want := s.Board()
		s.Press("Escape")
		s = s.Tab("")
		s.Press("u")
		apptest.Equal(t, "board, and assisted", [...]any{s.Board(), s.Assisted()}, [...]any{want, false})
	}
}

func TestLookingAddsNoGame(t *testing.T) {
	s := apptest.Sit(t, "")
	s.Advance(20)
	s.Follow(replay.GameLink(s.Game().Record()))
	s.Click("leave")
	s.Wait(time.Second)
	s.Drop([]byte("replay_(!äfC"))
	s.OpenPreview()
	s.Click("leave")
	for range 3 {
		s.Click("menu", "show-history", "game-0", "resume")
		s.Reads("variant", "imported")
		apptest.Equal(t, "games", s.GamesListed(), 2)
	}
}

func TestGameUndoneToItsStartCanBeContinued(t *testing.T) {
	s := apptest.Sit(t, "")
	s.Advance(3)
	reached := s.Board()
	s.Press("u", "u", "u")
	s.Follow(apptest.RoomyGame)
	s.Click("variant", "size-4x4", "rules-d2048", "continue")
	s.Press("y", "y", "y")
	apptest.Equal(t, "board", s.Board(), reached)
	apptest.Equal(t, "assisted", s.Assisted(), false)
}

func TestUndoingARestartTakesBackNoMove(t *testing.T) {
	for name, again := range map[string]func(*apptest.Sitting){
		"a double click": func(s *apptest.Sitting) {
			s.Wait(150 * time.Millisecond)
			s.Click("undo")
		},
		"a held key": func(s *apptest.Sitting) {
			for range 5 {
				s.Wait(700 * time.Millisecond)
				s.App.Do(func() { s.App.Press(input.Key{Key: "u", Code: "KeyU", Repeat: true}, app.OnPage) })
			}
		},
	} {
		s := apptest.Sit(t, "")
		s.Advance(20)
		s.Press("Escape", "u")
		again(s)
		apptest.Equal(t, "moves after "+name, s.Game().Moves(), 20)
		apptest.Equal(t, "assisted", s.Assisted(), false)
		s.Wait(time.Second)
		s.Press("u")
		apptest.Equal(t, "moves after a new press", s.Game().Moves(), 19)
	}
}

func TestLostConnectionOffersAReload(t *testing.T) {
	s := apptest.Sit(t, "")
	s.Store.Fail = save.ErrBlocked
	s.Advance(12)
	s.Reads("problem", "Reload the page")
	s.Click("reload")
	apptest.Equal(t, "reloaded", s.Reloaded, true)
	s.Store.Hide(0)
	s.Store.Fail = nil
	apptest.Equal(t, "board", s.Tab("").Board(), s.Board())
}

func TestAnotherProgramsBestScoreIsOnlyOffered(t *testing.T) {
	for answer, want := range map[string]string{"take-best": "Your best: 9,000.", "dismiss-found-best": "Goal: 2048. New game"} {
		s := apptest.Sit(t, "")
		s.Store, s.Legacy = storetest.NewMemory(), save.Legacy{GameState: `{"level":3}`, BestScore: "9000"}
		s = s.Tab("")
		apptest.Equal(t, "damage reported", s.Shows("problem"), false)
		s.Reads("found-best", "9,000")
		s.Click(answer)
		s = s.Tab("")
		apptest.Equal(t, "asked again", s.Shows("found-best"), false)
		s.Click("variant", "rules-standard")
		s.Reads("dialog", want)
	}
}
