package early

import "d2048/wasm/internal/app"

// Device is a device whose clocks the takeover can set back, so that the
// application times each early move as if it had been there.
type Device struct {
	app.Platform
	past      bool
	now, boot int64 // in the past: the time, and that at which Uptime was 0
}

func (d *Device) setBack(unixMillis int64) {
	if !d.past {
		d.past, d.boot = true, d.Platform.Now()-d.Platform.Uptime()
	}
	d.now = unixMillis
}

// Now returns Unix milliseconds.
func (d *Device) Now() int64 {
	if d.past {
		return d.now
	}
	return d.Platform.Now()
}

// Uptime keeps step with Now.
func (d *Device) Uptime() int64 {
	if d.past {
		return d.now - d.boot
	}
	return d.Platform.Uptime()
}

// Sound plays nothing for a move of the past.
func (d *Device) Sound(hertz ...int) {
	if !d.past {
		d.Platform.Sound(hertz...)
	}
}
