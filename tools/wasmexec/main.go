// Wasmexec runs a js/wasm program in Node.js, rewritten as the game is before it
// ships. It is for go test's -exec flag.
package main

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"d2048/tools/internal/postlink"
)

func main() {
	if len(os.Args) < 2 {
		fmt.Fprintln(os.Stderr, "usage: wasmexec program [arguments]")
		os.Exit(2)
	}
	if err := run(os.Args[1], os.Args[2:]); err != nil {
		fmt.Fprintln(os.Stderr, "wasmexec:", err)
		os.Exit(1)
	}
}

func run(program string, args []string) error {
	linked, err := os.ReadFile(program)
	if err != nil {
		return err
	}
	module, err := postlink.Rewrite(linked)
	if err != nil {
		return err
	}
	goroot, err := exec.Command("go", "env", "GOROOT").Output()
	if err != nil {
		return fmt.Errorf("go env: %w", err)
	}
	file, err := os.CreateTemp("", "d2048-*.wasm")
	if err != nil {
		return err
	}
	defer os.Remove(file.Name())
	_, err = file.Write(module)
	if err := errors.Join(err, file.Close()); err != nil {
		return err
	}

	runner := filepath.Join(strings.TrimSpace(string(goroot)), "lib", "wasm", "go_js_wasm_exec")
	cmd := exec.Command(runner, append([]string{file.Name()}, args...)...)
	cmd.Env = []string{"PATH=" + os.Getenv("PATH")} // Go's wasm runtime has room for only 8 KB of it.
	cmd.Stdout, cmd.Stderr = os.Stdout, os.Stderr
	return cmd.Run()
}
