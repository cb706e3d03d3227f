package app

import "d2048/engine"

// The settings for cues, which are off by default.
const (
	SettingSound     Setting = "sound"
	SettingVibration Setting = "vibration"
)

// Nudge is the board's answer to the last move that was blocked.
type Nudge struct {
	Serial int // 0 before the first
	Dir    engine.Direction
}

// Celebration marks a tile that the player is proud of.
type Celebration struct {
	Serial int // 0 before the first
	Cell   int
	Tile   engine.Tile
	Goal   bool // it takes the whole board
	Passed bool // the player has moved on, and must see the tiles
}

// Cues answer the player's moves without words: by motion, sound and vibration.
type Cues struct {
	host        *Host
	platform    Platform
	nudge       Nudge
	celebration Celebration
	celebrated  Position
}

// scale is a pentatonic one, in hertz, so that any run of merges sounds well.
var scale = [...]int{262, 294, 330, 392, 440, 523, 587, 659, 784, 880, 1047, 1175}

func (c *Cues) cue(vibrationMillis int, hertz ...int) {
	if c.host.Settings.Get(SettingSound) == On {
		c.platform.Sound(hertz...)
	}
	if c.host.Settings.Get(SettingVibration) == On && vibrationMillis > 0 {
		c.platform.Vibrate(vibrationMillis)
	}
}

// CueMove sounds a move that the player made: the larger its merge, the higher.
func (c *Cues) CueMove(trace engine.Trace) {
	var merged engine.Tile
	for _, path := range trace.Paths {
		if path.Merged {
			merged = max(merged, path.Tile)
		}
	}
	switch {
	case c.host.Shown().Board().Over():
		c.cue(120, scale[3], scale[2], scale[0])
	case merged > 0:
		c.cue(10, scale[min(int(merged), len(scale))-1])
	default:
		c.cue(0, scale[0]*3/4)
	}
}

func (c *Cues) cueBlocked(dir engine.Direction) {
	c.nudge = Nudge{c.nudge.Serial + 1, dir}
	c.cue(30, scale[0]/2)
}

// Celebrate bursts from a board's largest tile. It blocks no key, and ends by itself.
func (c *Cues) Celebrate(board engine.Board, goal bool) {
	cell := 0
	for board.At(cell) != board.LargestNumber() {
		cell++
	}
	c.celebration = Celebration{Serial: c.celebration.Serial + 1, Cell: cell, Tile: board.LargestNumber(), Goal: goal}
	c.celebrated = c.host.Shown().Position()
	c.cue(80, scale[5], scale[7], scale[8], scale[10])
}
