//go:build js

package postlink

import (
	"iter"
	"runtime"
	"slices"
	"strings"
	"testing"
)

// These tests run on rewritten code, through tools/wasmexec. They do what makes Go
// leave a function and enter it again in the middle.

func TestRecoveringGoesOnAfterTheDeferredCalls(t *testing.T) {
	var (
		none   *struct{ n int }
		empty  []int
		zero   int
		number any = "one"
	)
	for want, fail := range map[string]func() int{
		"nil pointer":          func() int { return none.n },
		"index out of range":   func() int { return empty[3] },
		"divide by zero":       func() int { return 1 / zero },
		"interface conversion": func() int { return number.(int) },
	} {
		for _, try := range []func(func() int) (int, error){deferOnce, deferInALoop} {
			if turns, err := try(fail); turns != 3 || err == nil || !strings.Contains(err.Error(), want) {
				t.Errorf("%s: %d turns, and the error %v", want, turns, err)
			}
		}
	}
}

// Go compiles these two kinds of defer differently.
func deferOnce(fail func() int) (turns int, err error) {
	defer func() { err, _ = recover().(error) }()
	for turns < 10 {
		if turns++; turns == 3 {
			fail()
		}
	}
	return -1, nil
}

func deferInALoop(fail func() int) (turns int, err error) {
	for i := range 3 {
		defer func() {
			if turns++; i == 1 {
				err, _ = recover().(error)
			}
		}()
	}
	return fail(), nil
}

// sumDown keeps a pointer into the stack and one into the heap in every frame.
func sumDown(depth int, total *int, kept []*int) {
	if depth == 0 {
		runtime.GC()
		return
	}
	below, onHeap := 0, new(depth)
	kept[0] = onHeap
	sumDown(depth-1, &below, kept)
	*total = below + *onHeap
}

func TestStacksMoveAndAreScanned(t *testing.T) {
	const depth = 2000
	total := 0
	if sumDown(depth, &total, make([]*int, 1)); total != depth*(depth+1)/2 {
		t.Errorf("the numbers up to %d add up to %d", depth, total)
	}
}

func TestGoroutinesResumeWhereTheyStopped(t *testing.T) {
	numbers := make(chan int)
	go func() {
		defer close(numbers)
		next, stop := iter.Pull(slices.Values([]int{1, 2, 3, 4, 5, 6}))
		defer stop()
		for n, ok := next(); ok; n, ok = next() {
			if n%2 == 0 {
				numbers <- n
			} else {
				runtime.Gosched()
			}
		}
	}()
	var got []int
	for n := range numbers {
		got = append(got, n)
	}
	if !slices.Equal(got, []int{2, 4, 6}) {
		t.Errorf("received %d", got)
	}
}

func TestAStackTraceNamesFunctionsWithoutLines(t *testing.T) {
	trace := make([]byte, 4096)
	trace = trace[:runtime.Stack(trace, false)]
	if text := string(trace); !strings.Contains(text, "postlink."+t.Name()) || !strings.Contains(text, "testing.tRunner") || strings.Contains(text, ".go:") {
		t.Errorf("the trace is:\n%s", text)
	}
}
