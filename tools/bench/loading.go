package main

import (
	"fmt"
	"strings"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/network"

	"d2048/tools/internal/chrome"
)

func (b *bench) size() {
	report("all that is downloaded to work offline (KB)", float64(b.site.FirstLoadSize())/1000)
	report("the same, in a browser that can inflate Brotli (KB)", float64(b.site.BrotliFirstLoadSize())/1000)
	code := 0
	for _, name := range b.site.FirstLoad {
		if strings.HasSuffix(name, ".wasm.gz") || strings.HasSuffix(name, ".js") || strings.HasSuffix(name, ".html") {
			code += len(b.site.Files[name])
		}
	}
	report("the code in it, without Brotli: program, page and scripts (KB)", float64(code)/1000)
}

// slow4G is the link that Lighthouse emulates: 1.6 Mbit/s down, and 150 ms.
var slow4G = network.Conditions{Latency: 150, DownloadThroughput: 1.6e6 / 8, UploadThroughput: 750e3 / 8}

const (
	firstVisitRounds = 5
	visitRounds      = 21
)

// firstMove presses a key in each frame, from the first that has tiles, and gives
// the time of the frame after the one in which they have moved.
const firstMove = `window.movedAt = (async (selector) => {
	await appears(() => document.querySelector(selector));
	const board = () => [...document.querySelectorAll(selector)].map((tile) => tile.outerHTML).join(), dealt = board();
	for (let turn = 0; board() === dealt; turn++) {
		const key = "Arrow" + ["Left", "Up", "Right", "Down"][turn %% 4], keyCode = 37 + turn %% 4;
		document.body.dispatchEvent(new KeyboardEvent("keydown", {key, code: key, keyCode, which: keyCode, bubbles: true}));
		await frame();
	}
	await frame();
	return performance.now();
})(%q)`

// firstVisit returns the milliseconds until a key has moved the board, and until
// the whole game is there.
func (s subject) firstVisit() (moved, loaded float64) {
	tab, closeBrowser := s.newTab()
	defer closeBrowser()
	tab.Do(`new Promise((resolve) => setTimeout(resolve, 1000))`) // The browser is still starting.
	tab.BeforeLoad(fmt.Sprintf(firstMove, s.tiles))
	chrome.Call(tab, network.EmulateNetworkConditionsByRule, network.EmulateNetworkConditionsByRuleParams{MatchedNetworkConditions: []*network.Conditions{&slow4G}})
	loaded = s.visit(tab)
	return chrome.Eval[float64](tab, `movedAt`), loaded
}

func (b *bench) firstVisits() {
	var loaded []float64
	report("first visit on slow 4G, until a key moves the board (ms)", medians(len(b.subjects), firstVisitRounds, func(i int) float64 {
		moved, whole := b.subjects[i].firstVisit()
		if i == 0 {
			loaded = append(loaded, whole)
		}
		return moved
	})...)
	report("  until the program has taken over (ms)", median(loaded))
}

func (b *bench) repeatVisits() {
	var tabs []*chrome.Tab
	for _, s := range b.subjects {
		tab, closeBrowser := s.newTab()
		defer closeBrowser()
		tabs = append(tabs, tab)
		s.visit(tab)
		pressRound(tab)
		chrome.Call(tab, network.Disable, cdp.Empty{}) // It copies every response.
	}
	tabs[0].Wait(`navigator.serviceWorker.controller`)
	tabs[0].Click("#menu")
	tabs[0].Click("#close")
	report("repeat visit, once the menu has been used (ms)", medians(len(tabs), visitRounds, func(i int) float64 { return b.subjects[i].revisit(tabs[i]) })...)
	report("the same by reloading (ms)", medians(len(tabs), visitRounds, func(i int) float64 { return reload(tabs[i]) })...)
}

// revisit leaves the page and comes back, once the machine has calmed down.
func (s subject) revisit(tab *chrome.Tab) float64 {
	tab.Go("about:blank")
	tab.Do(`new Promise((resolve) => setTimeout(resolve, 500))`)
	playable := s.visit(tab)
	tab.Do(`pause(500)`)
	return playable
}

// reload keeps the browser's process, which a visit from another page need not.
func reload(tab *chrome.Tab) float64 {
	tab.Reload()
	playable := chrome.Eval[float64](tab, `playableAt`)
	tab.Do(`pause(500)`)
	return playable
}
