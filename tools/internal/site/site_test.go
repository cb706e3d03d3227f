package site

import (
	"archive/zip"
	"bytes"
	"compress/gzip"
	"encoding/json"
	"errors"
	"fmt"
	"image"
	"image/png"
	"io/fs"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/fstest"
)

var loadOnce = sync.OnceValues(Load)

// must panics on an error that no test expects.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// smallSource is a copy of the real source with a program and solver data that
// are quick to pack, and with some files replaced.
func smallSource(t *testing.T, replaced map[string]string) Source {
	t.Helper()
	source, dir := must(loadOnce()), t.TempDir()
	if err := os.CopyFS(dir, os.DirFS(source.Dir)); err != nil {
		t.Fatal(err)
	}
	write := func(name string, data []byte) {
		path := filepath.Join(dir, name)
		if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o755), os.WriteFile(path, data, 0o644)); err != nil {
			t.Fatal(err)
		}
	}
	write("endgames.bin.gz", compress([]byte("data"), gzip.BestSpeed))
	if err := os.Remove(filepath.Join(dir, "solver.bin.gz")); err != nil {
		t.Fatal(err)
	}
	for name, text := range replaced {
		write(name, []byte(text))
	}
	source.Dir, source.Program.Wasm = dir, []byte("program")
	return source
}

func zipOf(t *testing.T, s *Site) []byte {
	t.Helper()
	var archive bytes.Buffer
	if err := s.WriteZip(&archive); err != nil {
		t.Fatal(err)
	}
	return archive.Bytes()
}

func TestPackageIsReproducible(t *testing.T) {
	first, second := smallSource(t, nil), smallSource(t, nil)
	if !bytes.Equal(zipOf(t, must(Build(first))), zipOf(t, must(Build(second)))) {
		t.Error("the same source in another folder gives another zip")
	}
	source := must(loadOnce())
	if !bytes.Equal(source.Program.Wasm, must(Load()).Program.Wasm) {
		t.Error("compiling twice gives two programs")
	}
	if bytes.Contains(source.Program.Wasm, []byte(filepath.Join(filepath.Dir(source.Dir), "wasm"))) {
		t.Error("the program names the folder that it was built in")
	}
}

func TestPackageHoldsTheSiteAndItsNotices(t *testing.T) {
	built := must(Build(smallSource(t, nil)))
	archive := zipOf(t, built)
	unzipped := must(zip.NewReader(bytes.NewReader(archive), int64(len(archive))))
	for name, want := range built.Files {
		if !bytes.Equal(must(fs.ReadFile(unzipped, name)), want) {
			t.Errorf("%s differs in the zip", name)
		}
	}
	notices := must(fs.ReadFile(unzipped, "NOTICES.txt"))
	for _, want := range []string{"The Go Authors", "Redistribution and use", "honnef.co/go/js/dom/v2", "Permission is hereby granted"} {
		if !bytes.Contains(notices, []byte(want)) {
			t.Errorf("the notices lack %q", want)
		}
	}
}

func TestEveryChangeMakesANewVersion(t *testing.T) {
	seen := map[string]string{must(Build(smallSource(t, nil))).Version: "no change"}
	for name, text := range map[string]string{
		"style.css":            "p { color: red }",
		"loader.js":            "console.log(BUILD.version)",
		"worker.js":            "console.log(1)",
		"sw.js":                "console.log(2)",
		"manifest.webmanifest": "{}",
		"endgames.bin.gz":      string(compress([]byte("other data"), gzip.BestSpeed)),
	} {
		version := must(Build(smallSource(t, map[string]string{name: text}))).Version
		if other, taken := seen[version]; taken {
			t.Errorf("a change to %s gives the version of %s", name, other)
		}
		seen[version] = name
	}
}

func TestPageLinksOnlyToFilesOfTheSite(t *testing.T) {
	built := must(Build(smallSource(t, nil)))
	links := regexp.MustCompile(`(?:href|src)="([^"]*)"`).FindAllSubmatch(built.Files["index.html"], -1)
	if len(links) < 3 {
		t.Errorf("the page has %d links, want its icons and manifest", len(links))
	}
	for _, link := range links {
		if built.Files[string(link[1])] == nil {
			t.Errorf("%s is not in the site", link[0])
		}
	}
}

func TestIconsAreAsTheManifestSays(t *testing.T) {
	built := must(Build(smallSource(t, nil)))
	var manifest struct {
		Icons []struct{ Src, Sizes, Purpose string }
	}
	if err := json.Unmarshal(built.Files["manifest.webmanifest"], &manifest); err != nil {
		t.Fatal(err)
	}
	var kinds []string
	for _, icon := range manifest.Icons {
		picture := must(png.Decode(bytes.NewReader(built.Files[icon.Src])))
		if size := picture.Bounds().Size(); fmt.Sprintf("%dx%d", size.X, size.Y) != icon.Sizes {
			t.Errorf("%s is %v, not %s", icon.Src, size, icon.Sizes)
		}
		if icon.Purpose == "maskable" && !plainOutsideSafeZone(picture) {
			t.Errorf("a mask could cut into %s", icon.Src)
		}
		kinds = append(kinds, icon.Sizes+icon.Purpose)
	}
	if want := []string{"192x192", "512x512", "512x512maskable"}; !slices.Equal(kinds, want) {
		t.Errorf("the icons are %s, want %s", kinds, want)
	}
}

// plainOutsideSafeZone reports whether all that a mask may cut away is of one
// opaque colour.
func plainOutsideSafeZone(picture image.Image) bool {
	size, corner := picture.Bounds().Dx(), picture.At(0, 0)
	for y := range size {
		for x := range size {
			if math.Hypot(float64(x-size/2), float64(y-size/2)) > 0.4*float64(size) && picture.At(x, y) != corner {
				return false
			}
		}
	}
	_, _, _, alpha := corner.RGBA()
	return alpha == 0xffff
}

func TestBuildFailsPastTheLimit(t *testing.T) {
	source := smallSource(t, nil)
	source.Program.Wasm = make([]byte, FirstLoadLimit)
	rand.NewChaCha8([32]byte{}).Read(source.Program.Wasm)
	if _, err := Build(source); err == nil || !strings.Contains(err.Error(), "the limit is 2200 KB") {
		t.Errorf("got %v", err)
	}
	source.Quick = true
	if _, err := Build(source); err != nil {
		t.Errorf("a quick build gave %v", err)
	}
}

func TestBadSourceIsRefusedByName(t *testing.T) {
	for _, test := range []struct{ name, text, want string }{
		{"index.html", "<html></html>", "<!-- policy --> exactly once"},
		{"index.html", "<!-- policy -->", `style\.css`},
		{"loader.js", "import './absent.js'", "absent.js"},
		{"solver.bin.gz", string(compress([]byte("data"), gzip.BestSpeed)), "solver.bin.gz: the data is not"},
		{"solver.bin.gz", "not gzip at all", "solver.bin.gz"},
		{"icon.svg", `<svg><circle fill="#000000"/></svg>`, "cannot draw <circle>"},
		{"icon.svg", `<svg><path stroke="#000000" d="M0 0 C1 1 2 2 3 3"/></svg>`, `cannot draw "C1`},
	} {
		_, err := Build(smallSource(t, map[string]string{test.name: test.text}))
		if err == nil || !strings.Contains(err.Error(), test.want) {
			t.Errorf("%s as %q gives %v, want %q", test.name, test.text, err, test.want)
		}
	}
}

func TestWriteDirRemovesOnlyWhatABuildWrote(t *testing.T) {
	source, dir := smallSource(t, nil), t.TempDir()
	own := fstest.MapFS{".git/HEAD": {}, "CNAME": {}, "photo-0123456789ab.png": {}}
	if err := os.CopyFS(dir, own); err != nil {
		t.Fatal(err)
	}
	first := must(Build(source))
	source.Program.Wasm = []byte("another program")
	for _, s := range []*Site{first, must(Build(source))} {
		if err := s.WriteDir(dir); err != nil {
			t.Fatal(err)
		}
		want := slices.Concat(s.Names(), must(fs.Glob(own, "*")))
		slices.Sort(want)
		if got := must(fs.Glob(os.DirFS(dir), "*")); !slices.Equal(got, want) {
			t.Errorf("the folder holds %s, want %s", got, want)
		}
	}

	before := must(fs.Glob(os.DirFS(source.Dir), "*"))
	err := first.WriteDir(source.Dir)
	if after := must(fs.Glob(os.DirFS(source.Dir), "*")); err == nil || !slices.Equal(before, after) {
		t.Errorf("writing over the source gives %v, and leaves %s", err, after)
	}
}

func TestOnlySmallDataFilesAreStoredByEveryVisit(t *testing.T) {
	noise := make([]byte, smallData)
	rand.NewChaCha8([32]byte{}).Read(noise)
	without := must(Build(smallSource(t, nil)))
	built := must(Build(smallSource(t, map[string]string{
		"data/small.bin.gz": string(compress([]byte("small"), gzip.BestSpeed)),
		"data/large.bin.gz": string(compress(noise, gzip.BestSpeed)),
	})))
	for name, everyVisit := range map[string]bool{"data-small-": true, "data-large-": false} {
		named := func(file string) bool { return strings.HasPrefix(file, name) }
		if !slices.ContainsFunc(built.Names(), named) || slices.ContainsFunc(built.FirstLoad, named) != everyVisit {
			t.Errorf("%s: the site has %s, and a first visit loads %s", name, built.Names(), built.FirstLoad)
		}
	}
	id := regexp.MustCompile(`solverDataID:"[\d-]+"`)
	if got, want := id.Find(built.Files["index.html"]), id.Find(without.Files["index.html"]); want == nil || !bytes.Equal(got, want) {
		t.Errorf("%s became %s, which would put every stored review out of date", want, got)
	}
}
