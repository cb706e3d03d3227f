package menu_test

import (
	"testing"

	"d2048/wasm/internal/app/apptest"
)

func TestDismissedOfferStaysInTheMenu(t *testing.T) {
	s := apptest.Sit(t, apptest.RoomyGame)
	s.Advance(60)
	want := s.Board()
	s.Press("Escape")
	s.Advance(3)
	s.Press("Escape")
	s.Reads("offer", "Earlier game kept")
	s.Click("dismiss-offer")
	s = s.Tab("")
	apptest.Equal(t, "the offer after a reload", s.Shows("offer"), false)
	s.Click("menu", "last-game")
	apptest.Equal(t, "board", s.Board(), want)
}

func TestInstallIsOfferedOnlyWhenTheBrowserCan(t *testing.T) {
	s := apptest.Sit(t, "")
	s.Click("menu")
	apptest.Equal(t, "the button", s.Shows("install"), false)
	s.App.Do(func() { s.App.System.CanInstall = true })
	s.Click("install")
	apptest.Equal(t, "installed, and the menu open", [...]bool{s.Installed, s.Shows("show-settings")}, [...]bool{true, false})
}
