package app

import (
	"d2048/wasm/internal/study/course"
	"d2048/wasm/internal/view/icon"
	"d2048/wasm/internal/view/text"
)

// Entry is all the ways into a screen. The screen's package declares it, and
// package shell lists it.
type Entry struct {
	// Name is that of the mode, if it is one. The menu's button has the ID "show-" + Name.
	Name string
	Open func(*Host, *Games)

	// Link is the word that opens the screen from an address, as in "#learn", or "".
	Link string

	// An entry with a Group has a button in the menu.
	Group text.ID
	Icon  icon.Icon
	Label text.ID
	Idle  func(*Host, *Games) bool // greys the button out; nil if it never is

	// Reopen brings a [Bookmarked] mode back after a reload. The bookmark may come
	// from another release, or name a game that is gone; then it opens nothing.
	Reopen func(h *Host, bookmark string, done func())
}

// The groups of the menu, by what a player comes for. Each is named by its heading.
const (
	MenuPlay     text.ID = "menu.play"
	MenuLearn    text.ID = "menu.learn"
	MenuMyGames  text.ID = "menu.my-games"
	MenuSettings text.ID = "menu.more"
)

// Entries lists the screens, in the order of the menu.
type Entries []Entry

// ByLink returns the entry that a word in an address asks for.
func (entries Entries) ByLink(word string) (Entry, bool) {
	for _, entry := range entries {
		if entry.Link == word && word != "" {
			return entry, true
		}
	}
	return Entry{}, false
}

// Openers lead to the few screens that are wanted by a package which they import,
// such as this one. Any other screen is opened by calling its package.
type Openers struct {
	Menu, Help, Variants, Daily, Backup, Import, NewDrill func()

	Day  func(date string) // Daily, at any day
	Step func(course.Step)
}
