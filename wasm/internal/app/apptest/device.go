package apptest

import (
	"slices"
	"strconv"

	"d2048/wasm/internal/app"
	"d2048/wasm/internal/save"
	"d2048/wasm/internal/view/scene"
	"d2048/wasm/internal/view/text/texttest"
	"d2048/wasm/internal/worker/workertest"
)

// Address is where the game is served.
const Address = "https://example.test/2048/"

// Device is a machine whose time passes only when a test says so.
type Device struct {
	Time       int64 // Unix milliseconds
	Zone       int
	ClockError int64 // how far the date and time have been put forward
	Timers     []*Timer
	Seeds      int          // how many it has made
	Delivery   app.Delivery // what becomes of shared text

	// What the application has done with it.
	Shared            string
	FileName          string
	File              []byte
	Updated, Reloaded bool
	Installed         bool
	Notes, Vibrations int
	Viewed            int // the pictures that it holds on to

	Legacy save.Legacy // what the original 2048 has left

	Catalogues texttest.Catalogues
	Solver     workertest.Host // has no data unless a test gives it some

	tabNotes map[string]string
	disk     save.Store
}

// Timer is a function that waits for its time.
type Timer struct {
	Due int64
	Run func()
}

func (d *Device) Now() int64 { return d.Time }

func (d *Device) ZoneMinutes(int64) int { return d.Zone }

func (d *Device) Address() string { return Address }

func (d *Device) ApplyUpdate() { d.Updated = true }

func (d *Device) SharePicture(name string, _ []scene.Shape, saved func()) {
	d.FileName = name
	saved()
}

func (d *Device) ViewPicture(save.File) (url string, release func()) {
	d.Viewed++
	return "blob:picture", func() { d.Viewed-- }
}

func (d *Device) Sound(hertz ...int) { d.Notes += len(hertz) }

func (d *Device) Vibrate(int) { d.Vibrations++ }

func (d *Device) Install() { d.Installed = true }

func (d *Device) Reload() { d.Reloaded = true }

func (d *Device) Uptime() int64 { return d.Time - d.ClockError }

func (d *Device) TabNote(name string) string { return d.tabNotes[name] }

func (d *Device) SetTabNote(name, note string) { d.tabNotes[name] = note }

func (d *Device) NewSeed() string {
	d.Seeds++
	return "seed" + strconv.Itoa(d.Seeds)
}

func (d *Device) After(ms int, f func()) (cancel func()) {
	t := &Timer{d.Time + int64(ms), f}
	d.Timers = append(d.Timers, t)
	return func() { d.Timers = slices.DeleteFunc(d.Timers, func(other *Timer) bool { return other == t }) }
}

func (d *Device) Share(text string, _ bool, done func(app.Delivery)) {
	d.Shared = text
	done(d.Delivery)
}

func (d *Device) Download(name string, data []byte) { d.FileName, d.File = name, data }

func (d *Device) Archive(job save.ArchiveJob, nextName func() string, progress func(int), done func(save.ArchiveResult)) func() {
	var file []byte
	return save.RunArchiveJob(d.disk, d, job, func(piece []byte, endsFile bool) {
		if file = append(file, piece...); endsFile {
			d.Download(nextName(), file)
		}
	}, progress, done)
}

// Step runs the first timer that is due by a time, if there is one.
func (d *Device) Step(by int64) bool {
	if len(d.Timers) == 0 {
		return false
	}
	first := slices.MinFunc(d.Timers, func(a, b *Timer) int { return int(a.Due - b.Due) })
	if first.Due > by {
		return false
	}
	d.Timers = slices.DeleteFunc(d.Timers, func(t *Timer) bool { return t == first })
	d.Time = max(d.Time, first.Due)
	first.Run()
	return true
}
