// Package site builds the deployable site from site/ and the Go program.
package site

import (
	"crypto/sha256"
	"encoding/base64"
	"encoding/hex"
	"fmt"
	"hash/crc32"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// FirstLoadLimit is the most bytes that a first visit may download.
const FirstLoadLimit = 2_200_000

// Source is what a site is made from.
type Source struct {
	Dir     string // the page, styles, scripts and solver data
	Program Program

	// PublicURL is where players find the game. Without it, shared links name the
	// address that the page was loaded from.
	PublicURL string

	// Quick packs the program in a moment, and its Brotli copy no smaller than gzip.
	// Such a build is for trying out, and is not held to [FirstLoadLimit].
	Quick bool
}

// Site is a built site. The same source always gives the same bytes.
type Site struct {
	// Version changes whenever any file does.
	Version string
	// Files maps each name, all in one folder, to its contents.
	Files map[string][]byte
	// FirstLoad names the files that a first visit downloads, after which every
	// screen works offline. Large data comes when it is first used.
	FirstLoad []string

	brotliSaving int // on the first load
}

// asset describes a file to the scripts. It is Asset in site/js/globals.d.ts.
type asset struct {
	URL        string `json:"url"`
	Type       string `json:"type"`
	Size       int    `json:"size"`
	PackedSize int    `json:"packedSize"`
	CRC32      uint32 `json:"crc32"`
	Script     string `json:"script,omitempty"`
}

// contents is BUILD in the scripts.
type contents struct {
	Version       string           `json:"version"`
	PublicURL     string           `json:"publicURL"`
	Program       asset            `json:"program"`
	ProgramBrotli asset            `json:"programBrotli"`
	Languages     []language       `json:"languages"`
	Worker        asset            `json:"worker"`
	Data          map[string]asset `json:"data"`
	SolverDataID  string           `json:"solverDataID"`
	Extras        []asset          `json:"extras"`
}

// Load compiles the game and returns the source of the repository's own site.
// The working directory must be inside the repository.
func Load() (Source, error) {
	source, err := LoadAsLinked()
	if err == nil {
		source.Program.rewrite(os.Stderr)
	}
	return source, err
}

// LoadAsLinked is like [Load], but leaves the program as Go's linker wrote it.
func LoadAsLinked() (Source, error) {
	root, err := goCommand("list", "-m", "-f", "{{.Dir}}")
	if err != nil {
		return Source{}, err
	}
	program, err := compile(filepath.Join(root, "wasm"))
	return Source{Dir: filepath.Join(root, "site"), Program: program}, err
}

// Build assembles a site.
func Build(src Source) (*Site, error) {
	b := builder{Source: src, site: &Site{Files: map[string][]byte{}}, renamed: map[string]string{}}
	b.contents.Data = map[string]asset{}
	packedProgram := packProgram(src.Program.Wasm, src.Quick)
	for _, step := range []func() error{
		b.addPreview, b.addWorker, b.addLanguages, b.addSolver, b.addDataFiles, b.addIcons, b.addManifest, b.addPlainFiles,
	} {
		if err := step(); err != nil {
			return nil, err
		}
	}
	b.addProgram(packedProgram())
	if err := b.addPage(); err != nil {
		return nil, err
	}
	if size := b.site.FirstLoadSize(); size > FirstLoadLimit && !src.Quick {
		return nil, fmt.Errorf("a first visit would download %d KB, and the limit is %d KB", size/1000, FirstLoadLimit/1000)
	}
	return b.site, nil
}

// FirstLoadSize returns the bytes of a first visit to a host that compresses
// nothing.
func (s *Site) FirstLoadSize() int {
	size := 0
	for _, name := range s.FirstLoad {
		size += len(s.Files[name])
	}
	return size
}

// BrotliFirstLoadSize is [Site.FirstLoadSize] in a browser that can inflate Brotli.
func (s *Site) BrotliFirstLoadSize() int { return s.FirstLoadSize() - s.brotliSaving }

// Names returns the names of the files, sorted.
func (s *Site) Names() []string { return slices.Sorted(maps.Keys(s.Files)) }

type builder struct {
	Source
	site     *Site
	contents contents
	renamed  map[string]string // from a name in the source to the hashed one
}

func (b *builder) read(name string) ([]byte, error) { return os.ReadFile(filepath.Join(b.Dir, name)) }

// add stores a file under a name that includes its hash, and returns that name.
func (b *builder) add(name string, data []byte) string {
	stem, extension, _ := strings.Cut(name, ".")
	hashed := stem + "-" + fingerprint(data) + "." + extension
	b.site.Files[hashed] = data
	b.renamed[name] = hashed
	return hashed
}

// addPacked stores a file gzipped, and again as a script for frames that may not
// fetch it.
func (b *builder) addPacked(name, mediaType string, data, packed []byte) asset {
	file := describe(b.add(name+".gz", packed), mediaType, data, packed)
	file.Script = b.add("sandboxed-"+name+".js",
		fmt.Appendf(nil, "document.currentScript.dataset.packed=%q\n", base64.StdEncoding.EncodeToString(packed)))
	return file
}

func (b *builder) addProgram(gzipped, brotlied []byte) {
	b.contents.Program = b.addPacked("game.wasm", "application/wasm", b.Program.Wasm, gzipped)
	b.contents.ProgramBrotli = describe(b.add("game.wasm.br", brotlied), "application/wasm", b.Program.Wasm, brotlied)
	b.site.brotliSaving = len(gzipped) - len(brotlied)
	b.site.FirstLoad = append(b.site.FirstLoad, b.contents.Program.URL)
}

func (b *builder) addWorker() error {
	worker, err := b.bundle("worker.js")
	if err != nil {
		return err
	}
	b.contents.Worker = describe(b.add("worker.js", worker), "text/javascript", worker, worker)
	b.site.FirstLoad = append(b.site.FirstLoad, b.contents.Worker.URL)
	return nil
}

func (b *builder) addIcons() error {
	svg, err := b.read("icon.svg")
	if err != nil {
		return err
	}
	drawing, err := parseIcon(svg)
	if err != nil {
		return fmt.Errorf("icon.svg: %w", err)
	}
	b.addExtra(describe(b.add("icon.svg", svg), "image/svg+xml", svg, svg))
	for _, icon := range icons {
		data, err := drawing.png(icon)
		if err != nil {
			return err
		}
		if name := b.add(icon.name, data); icon.everyVisit {
			b.addExtra(describe(name, "image/png", data, data))
		}
	}
	return nil
}

// addManifest keeps the manifest's name, by which installed apps find it.
func (b *builder) addManifest() error {
	const name = "manifest.webmanifest"
	source, err := b.read(name)
	if err != nil {
		return err
	}
	manifest := []byte(b.relink(string(source)))
	b.site.Files[name] = manifest
	b.addExtra(describe(name+"?v="+fingerprint(manifest), "application/manifest+json", manifest, manifest))
	return nil
}

// addExtra lists a file for the service worker to store on the first visit.
func (b *builder) addExtra(file asset) {
	name, _, _ := strings.Cut(file.URL, "?")
	b.contents.Extras = append(b.contents.Extras, file)
	b.site.FirstLoad = append(b.site.FirstLoad, name)
}

func (b *builder) addPlainFiles() (err error) {
	b.site.Files["NOTICES.txt"] = b.Program.Notices
	for _, name := range []string{"404.html", "d2048.d.ts"} {
		if b.site.Files[name], err = b.read(name); err != nil {
			return err
		}
	}
	return nil
}

// relink replaces each quoted name of a source file with its hashed name.
func (b *builder) relink(text string) string {
	for name, hashed := range b.renamed {
		text = strings.ReplaceAll(text, `"`+name+`"`, `"`+hashed+`"`)
	}
	return text
}

func describe(url, mediaType string, data, packed []byte) asset {
	return asset{url, mediaType, len(data), len(packed), crc32.ChecksumIEEE(data), ""}
}

func fingerprint(data []byte) string {
	sum := sha256.Sum256(data)
	return hex.EncodeToString(sum[:6])
}
