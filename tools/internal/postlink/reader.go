package postlink

import "encoding/binary"

// reader takes values off a module. After a failure it gives only zeros.
type reader struct {
	rest []byte
	err  error
}

func (r *reader) more() bool { return len(r.rest) > 0 }

func (r *reader) fail() { r.rest, r.err = nil, errLayout }

func (r *reader) bytes(n int) (taken []byte) {
	if n < 0 || n > len(r.rest) {
		r.fail()
		return nil
	}
	taken, r.rest = r.rest[:n:n], r.rest[n:]
	return taken
}

func (r *reader) byte() byte {
	if taken := r.bytes(1); taken != nil {
		return taken[0]
	}
	return 0
}

// number reads an unsigned number, or a signed one that is not negative.
func (r *reader) number() int {
	n, size := binary.Uvarint(r.rest)
	if size <= 0 {
		r.fail()
		return 0
	}
	r.rest = r.rest[size:]
	return int(n)
}

// skipNumbers passes numbers of any sign and width.
func (r *reader) skipNumbers(count int) {
	for count > 0 && r.err == nil {
		if r.byte() < 0x80 {
			count--
		}
	}
}

// sized reads bytes that follow their count.
func (r *reader) sized() []byte { return r.bytes(r.number()) }

// since returns what has been read since rest was left.
func (r *reader) since(rest []byte) []byte { return rest[:len(rest)-len(r.rest)] }
