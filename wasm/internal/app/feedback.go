package app

import (
	"d2048/engine"
	"d2048/wasm/internal/view/text"
)

// noticeMillis is how long a notice outlasts moves. No timer takes it away, so
// an idle page stays idle and a slow reader is not hurried.
const noticeMillis = 4000

// Notice is a passing message. The zero Notice is none.
type Notice struct {
	Text   string
	Tone   Tone
	Action Action
	// A question is about the position on screen, and goes with it. Esc declines it.
	Question bool
	Minor    bool // an offer does not give way to it
}

// Action is a button in a notice. The zero Action is none.
type Action struct {
	ID    string
	Label text.ID
	Do    func()
}

// Tone is the kind of a notice.
type Tone uint8

// The tones.
const (
	Plain Tone = iota
	Failure
	Triumph
)

// Speech is the latest line for a screen reader.
type Speech struct {
	Serial int // tells a repeated line from the one before
	Text   string
}

// Gain is the points of the last move that scored.
type Gain struct {
	Serial int
	Points int64
}

// Feedback tells the player what has happened: in a notice, in speech, or by
// animating the board.
type Feedback struct {
	host     *Host
	notice   Notice
	noticeAt int64
	noticeOn Position
	surprise int
	speech   Speech
	gain     Gain
	trace    *engine.Trace // nil for a still picture
	traceEnd Position
}

// Notify shows a notice in place of the last.
func (f *Feedback) Notify(notice Notice) {
	f.notice, f.noticeAt, f.noticeOn = notice, f.host.Device.Now(), f.host.Shown().Position()
}

// Tell shows a plain notice.
func (f *Feedback) Tell(id text.ID, args ...string) {
	f.Notify(Notice{Text: f.host.Language().Say(id, args...)})
}

// Fail shows an error. It does nothing with nil.
func (f *Feedback) Fail(err error) {
	if err != nil {
		f.Notify(Notice{Text: f.host.Language().Explain(err), Tone: Failure})
	}
}

// DismissNotice takes the notice away.
func (f *Feedback) DismissNotice() { f.notice = Notice{} }

func (f *Feedback) expireNotice() {
	if age := f.host.Device.Now() - f.noticeAt; age > noticeMillis || age < 0 {
		f.DismissNotice()
	}
}

// Surprise says that the controls have changed with no word from the player, so
// a tap that was on its way must not land on the new ones.
func (f *Feedback) Surprise() { f.surprise++ }

// Speak gives a screen reader a line.
func (f *Feedback) Speak(line string) { f.speech = Speech{f.speech.Serial + 1, line} }

// SpeakMore adds to the last line, which a screen reader may not have finished.
func (f *Feedback) SpeakMore(line string) { f.Speak(f.host.Language().Sentences(f.speech.Text, line)) }

// Announce speaks a message.
func (f *Feedback) Announce(id text.ID, args ...string) { f.Speak(f.host.Language().Say(id, args...)) }

// AnnouncePosition speaks a message about the position that has come on screen,
// and says so if the game is over in it.
func (f *Feedback) AnnouncePosition(id text.ID, args ...string) {
	language := f.host.Language()
	f.Speak(language.Sentences(language.Say(id, args...), f.gameOverLine()))
}

// SpeakMove describes the move that led to the position on screen.
func (f *Feedback) SpeakMove(trace engine.Trace) {
	voice, board := f.host.Voice(), f.host.Shown().Board()
	f.Speak(voice.Sentences(voice.Trace(trace, board.Size()), f.gameOverLine()))
}

// Blocked answers a move that changes nothing.
func (f *Feedback) Blocked(dir engine.Direction) {
	if line := f.gameOverLine(); line != "" {
		f.Speak(line)
		return
	}
	f.host.Cues.cueBlocked(dir)
	f.Announce("spoken.blocked", f.host.Language().Direction(dir))
}

// gameOverLine is empty while the game on screen goes on.
func (f *Feedback) gameOverLine() string {
	if play := f.host.Shown(); play.Board().Over() {
		return f.host.Language().Say("spoken.game-over", text.Digits(play.Score()))
	}
	return ""
}

// Animate shows the move that led to the position on screen. With the zero
// trace, every tile appears.
func (f *Feedback) Animate(trace engine.Trace) {
	f.trace, f.traceEnd = &trace, f.host.Shown().Position()
	if trace.Gained > 0 {
		f.gain = Gain{f.gain.Serial + 1, trace.Gained}
	} else if trace.Paths == nil {
		f.gain.Points = 0
	}
}

// dropStale drops the animation and the question of a position that is gone, as
// after an undo or a move in another tab. Cheers do not outlast the game.
func (f *Feedback) dropStale() {
	position := f.host.Shown().Position()
	if position != f.traceEnd {
		f.trace, f.gain.Points = nil, 0
	}
	if position != f.noticeOn && (f.notice.Question || f.notice.Tone == Triumph && position.board.Over()) {
		f.DismissNotice()
	}
}
