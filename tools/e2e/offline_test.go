package e2e

import (
	"fmt"
	"slices"
	"testing"

	"d2048/engine/replay"
	"d2048/tools/internal/chrome"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/page"
)

// goOffline ends the host, and empties the HTTP cache that could stand in for it.
func (tab *tab) goOffline(host *host) {
	tab.t.Helper()
	// The browser looks for an update, and says so when it cannot.
	tab.browser.allow("when fetching the script", "Failed to update a ServiceWorker")
	host.stop()
	chrome.Call(tab.Tab, network.ClearBrowserCache, cdp.Empty{})
}

func TestOneVisitIsEnoughToPlayOffline(t *testing.T) {
	t.Parallel()
	tab, host := playRelease(t, must(t, buildA))
	before := tab.advance(5)
	tab.waitSaved(before.Moves)
	tab.goOffline(host)

	tab = tab.another()
	tab.expectSameGame(before)
	tab.advance(1)
	tab.Do(workerStarts)
	tab.open(host.url + "index.html?lang=zh#seed=1&size=5x5")
	expect(tab, `d2048.state().rows + document.documentElement.lang`, "5zh-CN")
	tab.crash().advance(1)
}

func TestAVisitWithNoMoveLeavesEveryScreenOffline(t *testing.T) {
	t.Parallel()
	host := serve(t, game(t))
	tab := launch(t).newTab()
	tab.open(host.url)
	tab.waitOffline()
	tab.goOffline(host)
	tab.browser.allow("/solver-", "/data-coach-") // Hints do without them.
	tab.reload()
	tab.choose("#show-race")
	tab.Click("#close")
	for link, screen := range map[string]string{
		"#a=0001012134568a9b": "#evaluation .best", "#practice": "#show-answer", "#learn": "#learn-dialog", "#daily": "#playing",
	} {
		tab.follow(link)
		tab.WaitVisible(screen)
	}
	tab.follow(replay.GameLink(casualGame(t, "offline").Record()))
	tab.Click("#review")
	tab.WaitVisible("#story")
	tab.follow("#today") // Straight after other puzzles, this would find their button.
	tab.WaitVisible("#show-answer")
	tab.follow("#seed=race&goal=64")
	tab.advance(1)
	tab.WaitVisible("#time")
}

func TestRepeatVisitDownloadsNothing(t *testing.T) {
	t.Parallel()
	tab, host := playRelease(t, must(t, buildA))
	first, _ := host.traffic()
	chrome.Call(tab.Tab, network.ClearBrowserCache, cdp.Empty{})
	tab.reload()
	all, _ := host.traffic()
	if again := all[len(first):]; slices.ContainsFunc(again, func(path string) bool { return path != "/sw.js" }) {
		t.Errorf("asked for %s, want only the check for an update", again)
	}
}

func TestSolverDataIsKeptOnceUsed(t *testing.T) {
	t.Parallel()
	a := must(t, buildA)
	tab, host := playRelease(t, a)
	expect(tab, stored(fileName(t, a.Site, solverFile)), false)
	expect(tab, solverData, a.data)
	tab.goOffline(host)
	tab.reload()
	expect(tab, solverData, a.data)
}

func TestInstalledAppFetchesSolverDataAhead(t *testing.T) {
	t.Parallel()
	for name, becomeApp := range map[string]func(*tab){
		"on install":   func(tab *tab) { tab.Do(`dispatchEvent(new Event("appinstalled"))`) },
		"on an iPhone": func(tab *tab) { tab.BeforeLoad(`navigator.standalone = true`); tab.reload() },
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			a := must(t, buildA)
			tab, _ := playRelease(t, a)
			becomeApp(tab)
			tab.Wait(stored(fileName(t, a.Site, solverFile)))
		})
	}
}

func TestInstallIsOfferedOnce(t *testing.T) {
	t.Parallel()
	tab := launchWith(t, chrome.Options{}).newTab()
	tab.open(serve(t, game(t)).url)
	tab.waitOffline()
	tab.reload() // A start from the offline copy holds back the icon and the manifest.
	expect(tab, `[...document.querySelectorAll("link[rel=icon]")].map(({type}) => type)`, []string{"image/svg+xml"})
	for _, fault := range chrome.Call(tab.Tab, page.GetInstallabilityErrors, cdp.Empty{}).InstallabilityErrors {
		t.Errorf("not installable: %s", fault.ErrorID)
	}

	// A headless browser has no prompt to show, so the test makes the offer.
	tab.Do(`addEventListener("beforeinstallprompt", (event) => event.prompt = async () => window.prompted = true);
		dispatchEvent(new Event("beforeinstallprompt"))`)
	tab.Click("#menu")
	tab.Click("#install")
	tab.Wait(`window.prompted`)
	tab.WaitHidden("#install")
}

func TestOfflineCopyMendsItself(t *testing.T) {
	t.Parallel()
	a := must(t, buildA)
	program := fileName(t, a.Site, programFile)
	for name, harm := range map[string]string{
		"deleted": `caches.delete("d2048 /")`,
		"damaged": fmt.Sprintf(`caches.open("d2048 /").then((cache) => cache.put(%q, new Response("junk")))`, program),
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			tab, host := playRelease(t, a)
			tab.Do(harm)
			tab.reload()
			tab.Wait(stored("index.html?v=" + a.Version))
			tab.Wait(fmt.Sprintf(`caches.match(%q).then((file) => file.blob()).then(({size}) => size > 1000)`, program))
			tab.goOffline(host)
			tab.browser.allow("worker-")
			tab.reload()
			tab.advance(1)
		})
	}
}
