package early_test

import (
	"slices"
	"strconv"
	"testing"
	"time"

	"d2048/engine"
	"d2048/engine/replay"
	"d2048/wasm/internal/app"
	"d2048/wasm/internal/app/apptest"
	"d2048/wasm/internal/app/early"
	"d2048/wasm/internal/app/shell"
	"d2048/wasm/internal/save"
	"d2048/wasm/internal/view/layout"
)

// A sample of what the script stores, from 20 seconds before midnight on 2030-03-14.
const (
	began   = "1899763180000"
	plain   = "k3j2h4x9m0qa " + began + " #"
	daily   = "k3j2h4x9m0qa " + began + " #daily"
	shared  = "k3j2h4x9m0qa " + began + " #seed=friend&beat=2340&rules=standard"
	opening = " l850 d1320 w64000 r65210"
)

// load starts the program in a new tab, and returns the logs that it has forgotten too.
func load(s *apptest.Sitting, script early.Script, fragment string) (tab *apptest.Sitting, forgotten []string) {
	s.T.Helper()
	tab = &apptest.Sitting{Device: s.Device, T: s.T, Store: s.Store}
	device, ready := &early.Device{Platform: s.Device}, false
	tab.App = shell.New(app.Config{
		Device: device, Store: s.Store, Solver: &s.Solver, Catalogues: &s.Catalogues,
		Render: func() { tab.View = layout.Render(tab.App.Page()) },
	})
	script.Forget = func(log string) { forgotten = append(forgotten, log) }
	early.Start(tab.App, device, script, fragment, func() { ready = true })
	if tab.Wait(0); !ready {
		s.T.Fatal("the game did not start")
	}
	return tab, forgotten
}

// onScreen is a script whose player makes more moves while the program starts.
func onScreen(log, more string) early.Script {
	return early.Script{Stored: []string{log}, OnScreen: log, HandOver: func(take func(string)) { take(log + more) }}
}

func movesOfGames(s *apptest.Sitting) (moves []int) {
	s.App.Games.Library.History(func(history []save.Summary) {
		for _, game := range history {
			moves = append(moves, game.Moves)
		}
	})
	slices.Sort(moves)
	return slices.DeleteFunc(moves, func(n int) bool { return n == 0 })
}

func TestEarlyMovesCountAsThePlayersOwn(t *testing.T) {
	for _, test := range []struct{ log, fragment, seed string }{{plain, "", "k3j2h4x9m0qa"}, {daily, "#daily", "daily-2030-03-14"}} {
		s, forgotten := load(apptest.Sit(t, ""), onScreen(test.log+opening, " u66000"), test.fragment)
		game := s.App.Games.Current()
		var took []uint32
		for _, step := range game.Play.Record().Steps {
			took = append(took, step.Millis)
		}
		if !slices.Equal(took, []uint32{850, 470, 1210, 790}) || s.Assisted() || game.Play.Seed() != test.seed {
			t.Errorf("%s: the moves took %v, from the seed %q, in %+v", test.log, took, game.Play.Seed(), game.Summary)
		}
		apptest.Equal(t, "the start", strconv.FormatInt(game.Summary.Started, 10), began)
		apptest.Equal(t, "the last log forgotten", forgotten[len(forgotten)-1], test.log+opening+" u66000")
		apptest.Equal(t, "the board is still", s.View.Picture.Trace == nil, true)
		apptest.Equal(t, "the board after a reload", s.Tab("").Board(), s.Board())
		apptest.Equal(t, "the clock", s.App.Device.Now(), s.Time)
	}
}

func TestLogThatComesAgainAddsOnlyWhatIsNew(t *testing.T) {
	for _, log := range []string{plain, daily, shared} {
		for again, want := range map[string][]int{
			opening:             {3},
			" l850":             {3},
			opening + " u66000": {4},
			" l850 r900":        {2, 3},
		} {
			s, _ := load(apptest.Sit(t, ""), onScreen(log+opening, ""), "")
			s.Wait(time.Minute)
			s, _ = load(s, early.Script{Stored: []string{log + again}}, "")
			if got := movesOfGames(s); !slices.Equal(got, want) {
				t.Errorf("%s, and then%s: the games have %v moves, want %v", log, again, got, want)
			}
		}
	}
}

func TestLinkIsFollowedOnlyIfNoEarlyGameCameFromIt(t *testing.T) {
	s, _ := load(apptest.Sit(t, ""), early.Script{Stored: []string{shared + opening}}, "#seed=friend&beat=2340&rules=standard")
	apptest.Equal(t, "the moves", s.Game().Moves(), 3)

	s, _ = load(apptest.Sit(t, ""), early.Script{Stored: []string{plain + opening}}, "#seed=other&size=3x3")
	apptest.Equal(t, "the seed", s.Game().Seed(), "other")
	apptest.Equal(t, "the games kept", len(movesOfGames(s)), 1)
}

func TestGameOfAnotherTabIsLeftAlone(t *testing.T) {
	for _, log := range []string{plain, "junk", "id -5 # l1", "id 5 #seed=a&rules=none l1 d2 r3"} {
		s := apptest.Sit(t, "")
		s.Advance(5)
		tab, forgotten := load(s, onScreen(log, ""), "")
		if tab.Board() != s.Board() || tab.Game().Moves() != 5 || !slices.Contains(forgotten, log) {
			t.Errorf("%q leaves %v in play, and forgets %q", log, tab.Board(), forgotten)
		}
	}
}

func TestDamagedLogGivesTheMovesBeforeTheDamage(t *testing.T) {
	s, _ := load(apptest.Sit(t, ""), early.Script{Stored: []string{plain + " l850 d1320 r u2000"}}, "")
	apptest.Equal(t, "the moves", s.Game().Moves(), 2)
}

// runBy returns the link of a friend's run of two moves, in a race to 512.
func runBy(t *testing.T, name string) string {
	game, err := engine.NewGame(engine.Size{Rows: 4, Cols: 4}, engine.Standard, "friend")
	if err != nil {
		t.Fatal(err)
	}
	game.Move(engine.Left, 0)
	game.Move(engine.Down, 5000)
	return (&replay.Run{Goal: 9, Name: name, Record: game.Record()}).Link()
}

func TestARaceGoesOnThroughTheTakeover(t *testing.T) {
	s, link := apptest.Sit(t, ""), runBy(t, "Ann")
	log := "k3j2h4x9m0qa " + strconv.FormatInt(s.Time-20_000, 10) + " " + link + " l850 d1320"
	tab, _ := load(s, onScreen(log, " r19000"), link)
	tab.Reads("time", "0:19.15")
	tab.Reads("caption", "Ann")
	apptest.Equal(t, "the moves, and a caveat", [...]any{tab.Game().Moves(), tab.Shows("caveat")}, [...]any{3, false})

	tab, _ = load(apptest.Sit(t, ""), onScreen(log+" w9000", " r19000"), link)
	tab.Reads("caveat", "interrupted")
}

func TestEarlyMovesAgainstASecondFriendAreKept(t *testing.T) {
	ann, bo := "annannannann "+began+" "+runBy(t, "Ann")+" l850", "bobobobobobo "+began+" "+runBy(t, "Bo")+opening
	s, _ := load(apptest.Sit(t, ""), early.Script{Stored: []string{ann, bo}}, "")
	if got := movesOfGames(s); !slices.Equal(got, []int{1, 3}) {
		t.Errorf("the games have %v moves", got)
	}
	s.Reads("caveat", "second try")
}
