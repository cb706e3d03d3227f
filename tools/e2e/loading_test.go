package e2e

import (
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"d2048/tools/internal/site"
)

// whyNotReady is the message that d2048.ready rejects with.
const whyNotReady = `d2048.ready.then(() => "it is ready", (error) => error.message)`

func TestFirstVisitFitsTheLimit(t *testing.T) {
	t.Parallel()
	host := serve(t, game(t))
	tab := launch(t).newTab()
	tab.open(host.url)
	tab.waitOffline()
	paths, sent := host.traffic()
	for _, path := range paths {
		if path != "/" && !slices.Contains(game(t).FirstLoad, path[1:]) {
			t.Errorf("the size that make build reports leaves out %s", path)
		}
	}
	if slices.Contains(paths, "/index.html") {
		t.Error("the service worker downloaded the page again")
	}
	if sent > site.FirstLoadLimit {
		t.Errorf("a host that compresses nothing sent %d bytes, over the limit of %d: %s", sent, site.FirstLoadLimit, paths)
	}
}

func TestFramePaintsAndProgressShowsDuringTheDownload(t *testing.T) {
	t.Parallel()
	hold, release := held()
	host := serve(t, game(t), only(programFile, hold))
	tab := launch(t).newTab()
	tab.Go(host.url + "#seed=1") // a link that the script leaves to the program

	tab.Wait(`performance.getEntriesByName("first-contentful-paint").length`)
	tab.Wait(`Math.abs(document.querySelector("#boot-progress").position - 0.5) < 0.01`)
	if text := tab.Text("#boot-text"); !tab.Visible("#boot-progress") || text != "Loading… 49%" && text != "Loading… 50%" {
		t.Errorf("halfway, the panel says %q or has no bar", text)
	}
	expect(tab, `try { d2048.move("left") } catch (error) { error.message }`, "the game has not started yet: await d2048.ready")
	tab.Do(`window.early = d2048.open("#seed=1&size=3x3"); 0`)

	release()
	tab.Do(`early`)
	if tab.Visible("#boot") || tab.state().Rows != 3 {
		t.Errorf("the panel stayed, or an early call was lost: %+v", tab.state())
	}
}

func TestSlowStartFromTheOfflineCopyShowsTheFrame(t *testing.T) {
	t.Parallel()
	tab := play(t, "")
	tab.waitOffline()
	tab.BeforeLoad(`{
		const compile = WebAssembly.compileStreaming, released = new Promise((resolve) => window.release = resolve);
		WebAssembly.compileStreaming = (stored) => released.then(() => compile(stored));
	}`)
	tab.Reload()
	tab.WaitVisible("#boot-progress")
	tab.waitText("#boot-text", "Loading…")
	tab.Do(`release()`)
	tab.ready()
	tab.WaitHidden("#boot")
	tab.advance(1)
}

func TestLanguageAndThemeAreSetBeforeTheProgramRuns(t *testing.T) {
	t.Parallel()
	hold, _ := held()
	host := serve(t, game(t), only(programFile, hold))
	tab := launch(t).newTab()
	tab.Go(host.url)
	for _, test := range []struct{ browser, chosen, query, want string }{
		{"en-GB,zh", "", "", "en Loading"},
		{"zh-TW,en", "", "", "zh-CN 正在加载"},
		{"fr,zh", "", "", "zh-CN 正在加载"},
		{"fr", "", "", "en Loading"},
		{"en", "zh", "", "zh-CN 正在加载"},
		{"zh", "zh", "?lang=en", "en Loading"},
		{"zh", "nonsense", "?lang=de", "zh-CN 正在加载"},
	} {
		tab.Languages(test.browser)
		tab.Do(`localStorage["d2048.theme"] = "dark"; localStorage["d2048.lang"] = "` + test.chosen + `"`)
		tab.Go(host.url + test.query)
		tab.waitText("#boot-text", "…")
		got := eval[string](tab, `document.documentElement.lang`) + " " + tab.Text("#boot-text")
		if !strings.HasPrefix(got, test.want) {
			t.Errorf("%+v: got %q", test, got)
		}
		expect(tab, `document.documentElement.dataset.theme`, "dark")
	}
}

// expectFailure opens an address in each language, and checks its advice.
func (tab *tab) expectFailure(url, english, chinese string) {
	tab.t.Helper()
	for language, want := range map[string]string{"en": english, "zh": chinese} {
		tab.Go(url + "?lang=" + language)
		tab.WaitVisible("#boot.failed")
		if text := tab.Text("#boot-text"); !strings.Contains(text, want) || tab.Visible("#boot-progress") {
			tab.t.Errorf("the panel says %q, want %q and no bar", text, want)
		}
	}
}

func (tab *tab) expectNotReady(cause string) {
	tab.t.Helper()
	if got := eval[string](tab, whyNotReady); !strings.Contains(got, cause) {
		tab.t.Errorf("d2048.ready gives %q, want %q", got, cause)
	}
}

func TestFailedDownloadIsExplainedAndCanBeRetried(t *testing.T) {
	t.Parallel()
	otherProgram := gzipped([]byte("\x00asm\x01\x00\x00\x00"))
	cached := withHeader("Cache-Control", "max-age=600")
	for _, test := range []struct {
		name                    string
		fault                   quirk
		english, chinese, cause string
	}{
		{"cut off", cutOff, "Check your connection", "请检查网络", "could not be loaded"},
		{"missing", missing, "missing or damaged", "缺失或已损坏", "404"},
		{"HTML in its place", answeredWithHTML, "missing or damaged", "缺失或已损坏", "checksum"},
		{"one bit wrong", corrupted, "missing or damaged", "缺失或已损坏", "checksum"},
		{"another program", withBody(otherProgram), "missing or damaged", "缺失或已损坏", "checksum"},
	} {
		t.Run(test.name, func(t *testing.T) {
			t.Parallel()
			host := serve(t, game(t), only(programFile, test.fault), only(programFile, cached))
			tab := launch(t).newTab()
			tab.browser.allow(".wasm.gz")
			tab.expectFailure(host.url, test.english, test.chinese)
			tab.expectNotReady(test.cause)

			host.deploy(game(t))
			tab.WaitForNewPage(func() { tab.Click("#boot-retry") })
			tab.ready()
			tab.advance(1)
		})
	}
}

func TestStalledDownloadGivesUp(t *testing.T) {
	t.Parallel()
	hold, _ := held()
	host := serve(t, game(t), only(programFile, hold))
	tab := launch(t).newTab()
	tab.BeforeLoad(`{ const after = setTimeout; setTimeout = (f, ms) => after(f, ms / 100) }`)
	tab.expectFailure(host.url, "Check your connection", "请检查网络")
	tab.expectNotReady("stalled")
}

func TestBrowserWithoutWhatTheGameNeeds(t *testing.T) {
	t.Parallel()
	host, browser := serve(t, game(t)), launch(t)
	for _, feature := range []string{"WebAssembly", "DecompressionStream"} {
		tab := browser.newTab()
		tab.BeforeLoad("delete window." + feature)
		tab.expectFailure(host.url, "Update your browser", "请升级浏览器")
		tab.expectNotReady(feature)
	}
}

func TestFileURLSaysToServeTheSite(t *testing.T) {
	t.Parallel()
	built := t.TempDir()
	if err := game(t).WriteDir(built); err != nil {
		t.Fatal(err)
	}
	tab := launch(t).newTab()
	tab.browser.allow("file://") // The browser refuses the manifest and the unbuilt modules.
	tab.Go("file://" + filepath.ToSlash(must(t, loadSource).Dir) + "/index.html")
	tab.WaitVisible("#unbuilt")
	tab.expectFailure("file://"+filepath.ToSlash(built)+"/index.html", "Run “make serve”", "请运行“make serve”")
	tab.expectNotReady("file://")
}

func TestCrashIsExplainedAndReloadGoesOn(t *testing.T) {
	t.Parallel()
	const context = "CanvasRenderingContext2D.prototype"
	for _, test := range []struct{ name, language, sabotage, advice, cause string }{
		{"a Go panic", "en", context + `.fillText = broken`, "Reload to go on", "panic: JavaScript error: broken"},
		{"an exception through Go's stack", "zh", `Object.defineProperty(` + context + `, "fillStyle", {set: broken})`, "重新加载即可", "Error: broken"},
	} {
		t.Run(test.name, func(t *testing.T) {
			t.Parallel()
			tab := play(t, "?lang="+test.language)
			tab.browser.allow("d2048 stopped")
			before := tab.advance(3)
			tab.waitSaved(before.Moves) // A stopped program cannot finish its transaction.

			tab.Do(`function broken() { throw new Error("broken") }` + test.sabotage)
			tab.Window(500, 700, 2) // Everything must be drawn again.
			tab.WaitVisible("#boot.failed")
			tab.waitText("#boot-text", test.advice)
			tab.Press("ArrowLeft", "ArrowUp") // A stopped program must not raise more errors.
			if got := eval[string](tab, `try { d2048.state() } catch (error) { error.message }`); !strings.Contains(got, test.cause) {
				t.Errorf("d2048.state throws %q, want %q", got, test.cause)
			}

			tab.WaitForNewPage(func() { tab.Click("#boot-retry") })
			tab.ready()
			tab.expectSameGame(before)
		})
	}
}

func TestWorkerReportsItsPanic(t *testing.T) {
	t.Parallel()
	tab := play(t, "")
	tab.browser.allow("d2048 stopped")
	cause := eval[string](tab, `new Promise((resolve) => {
		const worker = d2048Host.startWorker();
		worker.onmessage = ({data}) => data.crashed ? resolve(data.crashed) : worker.postMessage(null);
	})`)
	if !strings.HasPrefix(cause, "panic: ") {
		t.Errorf("the worker's last words were %q", cause)
	}
	tab.advance(1)
}

func TestSolverDataIsCheckedAndReportsProgress(t *testing.T) {
	t.Parallel()
	a := must(t, buildA)
	tab, host := playRelease(t, a, only(solverFile, withBody(gzipped([]byte(must(t, buildB).data)))))
	if got := eval[string](tab, solverData+`.catch((error) => error.message)`); !strings.Contains(got, "checksum") {
		t.Errorf("the wrong data gave %q", got)
	}

	host.deploy(a.Site, only(solverFile, withHeader("ETag", `"mended"`)))
	size := len(a.Files[fileName(t, a.Site, solverFile)])
	expect(tab, `{ let last; d2048Host.loadData("endgames", (...progress) => last = progress).then(() => last) }`, []int{size, size})
	expect(tab, solverData, a.data)
}
