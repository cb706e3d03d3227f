package app

import (
	"d2048/wasm/internal/save"
	"d2048/wasm/internal/view/scene"
)

// Device is what a screen may ask of the machine that it runs on.
type Device interface {
	Now() int64    // Unix milliseconds
	Uptime() int64 // milliseconds that changes to the date and time do not affect
	After(ms int, f func()) (cancel func())
	ZoneMinutes(unixMillis int64) int // east of UTC
	NewSeed() string
	Address() string // the page's URL, without a query or fragment
	Share(text string, sheet bool, done func(Delivery))
	Download(name string, data []byte)
	// Archive runs a backup or a restore away from the page, and saves each file
	// of a backup under the next name.
	Archive(job save.ArchiveJob, nextName func() string, progress func(percent int), done func(save.ArchiveResult)) (cancel func())
	// SharePicture calls saved if there was no share sheet for it.
	SharePicture(name string, poster []scene.Shape, saved func())
	// ViewPicture returns an address at which the page can show a file.
	ViewPicture(file save.File) (url string, release func())
	Install()
}

// Platform is the device with what only this package asks of it.
type Platform interface {
	Device
	Sound(hertz ...int) // plays short notes in turn
	Vibrate(millis int)
	TabNote(name string) string // what SetTabNote kept, for this tab alone and through reloads
	SetTabNote(name, note string)
	Reload()
	ApplyUpdate()
}

// Delivery is how shared text left the page.
type Delivery uint8

// The deliveries.
const (
	Undelivered Delivery = iota
	Handed               // to the system's share sheet, which gives its own feedback
	Copied
)
