package app

import (
	"d2048/wasm/internal/save"
	"d2048/wasm/internal/view/text"
	"d2048/wasm/internal/view/widget"
)

// Page is the view model: all that the page shows, and what its frame's own
// controls do.
type Page struct {
	Kit              *widget.Kit
	Theme, Animation string
	Touch, Pad       bool

	View        // the mode's, with its picture complete
	Game        save.Summary
	Score       int64
	Best        int64
	Gain        Gain // has no points unless it is to be shown
	Speech      Speech
	Nudge       Nudge
	Celebration Celebration
	Surprise    int // changes when the controls have changed by themselves
	Arrival     int // changes when another game is put in play

	// A dialog shows only the message.
	Problem, Offer, Message Banner

	Sheet  *Sheet // nil unless a dialog is open
	Nested bool   // the dialog lies over another
	Depth  int    // how many times Back can be pressed before the plain game

	Back, CloseDialogs, ChooseVariant func()
	OpenDaily                         func() // nil unless today's game is waiting
	PlayAgain                         func() // nil unless an embedded game, which has no other button, is over
}

// Banner is a notice on the page. It shows nothing without text.
type Banner struct {
	ID string
	Notice
	Dismiss func()
}

// Page returns the view model of an application that has started.
func (a *App) Page() *Page {
	kit := &widget.Kit{Language: a.Language(), Theme: a.Settings.BoardTheme(), Keys: a.Settings.Keymap()}
	mode := a.Screens.Mode()
	game := mode.Shown()
	p := &Page{
		Kit: kit, Theme: a.Settings.Theme(), Touch: a.System.Touch, Pad: a.Settings.Get(SettingPad) == On,
		View: mode.View(kit), Game: game.Summary, Score: game.Score(), Best: a.Games.Best(game.Summary),
		Gain: a.Feedback.gain, Speech: a.Feedback.speech, Nudge: a.Cues.nudge, Celebration: a.Cues.celebration, Surprise: a.Feedback.surprise, Arrival: a.Games.arrival.serial,
		Message: Banner{"message", a.Feedback.notice, a.Feedback.DismissNotice},
		Nested:  a.Screens.Depth() > a.Screens.modeDepth()+1, Depth: a.Screens.Depth(),
		Back: a.Back, CloseDialogs: a.Screens.CloseDialogs, ChooseVariant: a.Open.Variants,
	}
	p.Picture.Board, p.Picture.Theme, p.Picture.Trace = game.Board(), kit.Theme, a.Feedback.trace
	if p.Animation, p.Picture.Millis = a.Settings.Animation(); mode.Hurried() {
		p.Picture.Millis = 0
	}
	if a.Games.DailyIsWaiting() {
		p.OpenDaily = a.Open.Daily
	}
	if a.System.Embedded && a.Games.Current().Summary.Over {
		p.PlayAgain = a.Games.Restart
	}
	p.Celebration.Passed = game.Position() != a.Cues.celebrated
	if p.Picture.Millis == 0 {
		p.Gain.Points = 0
	}
	if p.Covered || a.Feedback.notice.Question {
		p.Depth++
	}
	if dialog := a.Screens.Dialog(); dialog != nil {
		sheet := dialog.Sheet(kit)
		p.Sheet = &sheet
	}
	if err := a.Games.Library.Problem(); err != nil {
		p.Problem = Banner{"problem", Notice{Text: a.Language().Explain(err), Tone: Failure}, a.Games.Library.Dismiss}
		// Safari gives a lost connection back only to a new page, which is also of the
		// newest release. A note carries the unsaved moves over.
		if err == save.ErrLost || err == save.ErrSilent || err == save.ErrNewer {
			p.Problem.Action = Action{"reload", "notice.reload", a.platform.Reload}
		}
	}
	// Offers give way to advice and messages, which need the same room.
	if p.Calm && (a.Feedback.notice.Text == "" || a.Feedback.notice.Minor) && !a.System.Embedded {
		p.Offer = a.offer(kit)
	}
	return p
}

func (a *App) offer(k *widget.Kit) Banner {
	if game, ok := a.Games.offer(); ok {
		back := Action{"go-back", "notice.go-back", func() { a.Games.Resume(game.ID) }}
		kept := text.ID("notice.earlier-game-kept")
		if a.Games.WasLast(game) {
			kept = "notice.game-kept"
		}
		return Banner{"offer", Notice{Text: k.Say(kept, k.Grouped(game.Score)), Action: back}, a.Games.Library.DismissOffer}
	}
	if score := a.Games.Library.FoundBest(); score > 0 {
		take := Action{"take-best", "found-best.take", func() { a.Games.Library.AnswerFoundBest(true) }}
		return Banner{"found-best", Notice{Text: k.Say("found-best.question", k.Grouped(score)), Action: take}, func() { a.Games.Library.AnswerFoundBest(false) }}
	}
	if a.storageAdvice.shown {
		return a.storageAdviceBanner(k)
	}
	if a.System.UpdateWaiting {
		apply := Action{"apply-update", "notice.update", func() { a.Games.Library.Flush(a.platform.ApplyUpdate) }}
		return Banner{"update", Notice{Text: k.Say("notice.update-ready"), Action: apply}, func() { a.System.UpdateWaiting = false }}
	}
	return Banner{}
}
