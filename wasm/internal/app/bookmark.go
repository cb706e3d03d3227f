package app

import "strings"

// bookmarkNote is the tab's note that holds a mode's name and its bookmark.
const bookmarkNote = "screen"

// Bookmarked is a mode that a reload comes back to, through its [Entry].
type Bookmarked interface {
	// Bookmark says where the player is in the mode. It is called after every
	// command, so it must be quick.
	Bookmark() string
}

// keepBookmark notes the uppermost mode that can be reopened.
func (a *App) keepBookmark() {
	note := ""
	for _, screen := range a.Screens.screens {
		if mode, ok := screen.(Bookmarked); ok {
			note = screen.(Mode).Name() + " " + mode.Bookmark()
		}
	}
	if note != a.bookmark {
		a.bookmark = note
		a.platform.SetTabNote(bookmarkNote, note)
	}
}

// Reopen shows the mode that this tab had open before a reload, if there was one.
func (a *App) Reopen(done func()) {
	name, bookmark, _ := strings.Cut(a.bookmark, " ")
	for _, entry := range a.Entries {
		if entry.Name == name && entry.Reopen != nil {
			entry.Reopen(a.Host, bookmark, done)
			return
		}
	}
	done()
}
