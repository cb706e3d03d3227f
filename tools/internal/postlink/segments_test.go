package postlink

import (
	"bytes"
	"math/rand/v2"
	"testing"
)

const header = "\x00asm\x01\x00\x00\x00"

// scattered writes "c" at address 5, then "ab" at address 1.
const scattered = "\x0b\x0e\x02" + "\x00\x41\x05\x0b\x01c" + "\x00\x41\x01\x0b\x02ab"

func TestNearSegmentsAreJoined(t *testing.T) {
	const other, custom = "\x05\x03\x01\x00\x01", "\x00\x02\x01a"
	const joined = "\x0b\x0b\x01" + "\x00\x41\x01\x0b\x05ab\x00\x00c"
	if got, err := Rewrite([]byte(header + other + scattered + custom)); string(got) != header+other+joined+custom || err != nil {
		t.Errorf("Rewrite = %q, %v", got, err)
	}
}

func TestLongGapsAreLeftOut(t *testing.T) {
	memory := make([]byte, 8193)
	memory[64], memory[8192] = 'a', 'b' // Each address needs a byte for its sign.
	const want = "\x02" + "\x00\x41\xc0\x00\x0b\x01a" + "\x00\x41\x80\xc0\x00\x0b\x01b"
	if got := segmentsOf(memory); string(got) != want {
		t.Errorf("segmentsOf = %q, want %q", got, want)
	}
}

func TestSegmentsWriteTheSameMemory(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 200 {
		var memory []byte
		for range random.IntN(30) {
			memory = append(append(memory, make([]byte, random.IntN(2*len(longGap)))...), byte(1+random.IntN(255)))
		}
		if got, err := initialMemory(segmentsOf(memory)); !bytes.Equal(got, memory) || err != nil {
			t.Fatalf("%q came back as %q, %v", memory, got, err)
		}
	}
}

func TestStrangeModulesAreRefused(t *testing.T) {
	for name, module := range map[string]string{
		"no header":                           header[:5],
		"cut short":                           header + scattered[:9],
		"a passive segment":                   header + "\x0b\x07\x01\x01\x04abcd",
		"counted segments":                    header + "\x0c\x01\x02" + scattered,
		"a missing function":                  header + "\x03\x03\x02\x01\x01" + "\x0a\x04\x02\x02\x00\x0b" + scattered,
		"a body too many":                     header + "\x03\x01\x00" + "\x0a\x04\x01\x02\x00\x0b" + scattered,
		"an unknown instruction":              header + "\x03\x02\x01\x01" + "\x0a\x06\x01\x04\x00\xfd\x0c\x0b" + scattered,
		"a Go function with no stack pointer": header + "\x03\x02\x01\x00" + "\x0a\x06\x01\x04\x00\x20\x00\x0b" + scattered,
		"a start of its own":                  header + "\x08\x01\x00" + scattered,
	} {
		if _, err := Rewrite([]byte(module)); err != errLayout {
			t.Errorf("%s: error %v", name, err)
		}
	}
}
