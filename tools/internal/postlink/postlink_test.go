//go:build !js

package postlink

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
)

// A rewrite leaves alone code of a shape that it does not know, so a new Go could turn
// it off in silence. That the result behaves is tested by tools/wasmexec, which
// runs this package's and the engine's tests on it, and by tools/e2e.
func TestRewritesFitThisToolchain(t *testing.T) {
	program := filepath.Join(t.TempDir(), "game.wasm")
	build := exec.Command("go", "build", "-trimpath", "-o", program, "d2048/tools/internal/site/testdata/careless")
	build.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm")
	if output, err := build.CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, output)
	}
	linked, err := os.ReadFile(program)
	if err != nil {
		t.Fatal(err)
	}
	rewritten, err := Rewrite(linked)
	if err != nil {
		t.Fatal(err)
	}

	jump := []instruction{setEntry, {opBr, anyNumber}}
	jumpsBefore := count(t, linked, jump)
	if jumps := count(t, rewritten, jump); jumps > jumpsBefore/3 {
		t.Errorf("%d of %d jumps still go round the loop", jumps, jumpsBefore)
	}
	if before, after := len(section(linked, codeSection)), len(section(rewritten, codeSection)); after > before*3/4 {
		t.Errorf("%d bytes of code became %d", before, after)
	}
	if before, after := count(t, linked, push(anyI64)), count(t, rewritten, push(anyI64)); after >= before/100 {
		t.Errorf("%d of %d calls still push their return address", after, before)
	}
	if file := []byte("careless/main.go"); !bytes.Contains(linked, file) || bytes.Contains(rewritten, file) {
		t.Error("the source's file names should be in the linked program only")
	}
	memory, err := initialMemory(section(linked, dataSection))
	if err != nil {
		t.Fatal(err)
	}
	functions := (&reader{rest: section(linked, codeSection)}).number()
	if index, _ := takeIndex(memory); index.functions < functions-1 {
		t.Errorf("the index of %d functions was found to have %d", functions, index.functions)
	}
}

func section(module []byte, id byte) []byte {
	for r := (&reader{rest: module[headerBytes:]}); r.more(); {
		if found, body := r.byte(), r.sized(); found == id {
			return body
		}
	}
	return nil
}

func count(t *testing.T, module []byte, pattern []instruction) (matches int) {
	r := &reader{rest: section(module, codeSection)}
	for i := range r.number() {
		_, code, err := decodeFunction(r.sized())
		if err != nil {
			t.Fatalf("function %d: %v", i, err)
		}
		for i := range code {
			if startsWith(code[i:], pattern) {
				matches++
			}
		}
	}
	return matches
}
