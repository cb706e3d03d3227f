package site

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"d2048/tools/internal/postlink"
)

// Program is a Go program compiled for the browser.
type Program struct {
	Wasm    []byte
	Notices []byte // the licences of all that is linked into it
	glue    string // the path of its toolchain's wasm_exec.js
}

// Compile builds the main package in a folder for js/wasm.
func Compile(dir string) (Program, error) {
	scratch, err := os.MkdirTemp("", "d2048-wasm")
	if err != nil {
		return Program{}, err
	}
	defer os.RemoveAll(scratch)

	out := filepath.Join(scratch, "game.wasm")
	// Inlining would add 45 KB to the application, and only the engine needs it.
	if _, err := goCommand("build", "-trimpath", "-buildvcs=false", "-gcflags=d2048/wasm/...=-l", "-ldflags=-s -w -buildid=", "-o", out, dir); err != nil {
		return Program{}, err
	}
	goroot, err := goCommand("env", "GOROOT")
	if err != nil {
		return Program{}, err
	}
	program := Program{glue: filepath.Join(goroot, "lib", "wasm", "wasm_exec.js")}
	linked, err := os.ReadFile(out)
	if err != nil {
		return Program{}, err
	}
	if program.Wasm, err = postlink.Rewrite(linked); err != nil {
		return Program{}, err
	}
	program.Notices, err = notices(dir, goroot)
	return program, err
}

// notices gathers the licences of Go and of the modules that a package links.
func notices(dir, goroot string) ([]byte, error) {
	listed, err := goCommand("list", "-deps", "-f", "{{with .Module}}{{if not .Main}}{{.Path}} {{.Version}}\t{{.Dir}}{{end}}{{end}}", dir)
	if err != nil {
		return nil, err
	}
	modules := strings.FieldsFunc(listed, func(r rune) bool { return r == '\n' })
	slices.Sort(modules)

	text := []byte("D2048 includes the following software.\n")
	for _, module := range append([]string{"Go: the runtime, the standard library and wasm_exec.js\t" + goroot}, slices.Compact(modules)...) {
		title, dir, _ := strings.Cut(module, "\t")
		licence, err := readLicence(dir)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", title, err)
		}
		text = fmt.Appendf(text, "\n%s\n%s\n\n%s\n", title, strings.Repeat("=", len(title)), bytes.TrimSpace(licence))
	}
	return text, nil
}

func readLicence(dir string) ([]byte, error) {
	// Package managers move Go's licence, but leave the copy beside its vendored code.
	for _, pattern := range []string{
		filepath.Join(dir, "LICEN[CS]E*"),
		filepath.Join(dir, "COPYING*"),
		filepath.Join(dir, "src", "vendor", "golang.org", "x", "net", "LICENSE"),
	} {
		if names, _ := filepath.Glob(pattern); len(names) > 0 {
			return os.ReadFile(names[0])
		}
	}
	return nil, fmt.Errorf("no licence file in %s", dir)
}

// goCommand runs the go tool for js/wasm and returns its output, trimmed.
func goCommand(args ...string) (string, error) {
	cmd := exec.Command("go", args...)
	cmd.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm")
	var stderr bytes.Buffer
	cmd.Stderr = &stderr
	out, err := cmd.Output()
	if err != nil {
		return "", fmt.Errorf("go %s: %w\n%s", args[0], err, &stderr)
	}
	return strings.TrimSpace(string(out)), nil
}
