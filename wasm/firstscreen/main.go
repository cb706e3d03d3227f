// Command firstscreen prints, as JSON, all that the page's script needs to play in
// the program's place: FirstScreens in site/js/globals.d.ts. The build runs it. It
// asks the application itself, so the script has no layout, colour or word of its own.
package main

import (
	"encoding/json"
	"fmt"
	"log"
	"os"
	"strings"

	"d2048/engine"
	"d2048/engine/replay"
	"d2048/wasm/internal/app"
	"d2048/wasm/internal/app/apptest"
	"d2048/wasm/internal/app/early"
	"d2048/wasm/internal/app/input"
	"d2048/wasm/internal/app/shell"
	"d2048/wasm/internal/save/store/storetest"
	"d2048/wasm/internal/view/layout"
	"d2048/wasm/internal/view/node"
)

// form is a kind of link. Its screens are by language and touch: the regions before
// the first move, and after it.
type form struct {
	FourPercent int                 `json:"fourPercent"`
	Screens     map[string][2][]int `json:"screens"`
}

func main() {
	links := []string{"#", "#daily"}
	for _, rules := range []engine.Rules{engine.Standard, engine.D2048} {
		link := func(race string) string { return "#seed={seed}" + race + "&rules=" + rules.String() }
		const toTile = "&goal={goal}"
		links = append(links, link(""), link("&beat={beat}"), link(toTile))
		for _, run := range []string{"&run=named-", "&run=nameless-"} {
			links = append(links, link(toTile)+run+"made", link(toTile)+run+"stuck", link("")+run+"score")
		}
	}
	var nodes nodeTable
	forms := map[string]form{}
	for _, link := range links {
		f := form{samples[0].open(link, app.System{}, 0).Shown().Rules().FourPercent(), map[string][2][]int{}}
		for _, language := range new(apptest.Device).Catalogues.List() {
			for _, touch := range []bool{false, true} {
				system := app.System{LinkLanguage: language.Tag, Touch: touch}
				f.Screens[fmt.Sprint(language.Tag, " ", touch)] = [2][]int{nodes.addScreen(link, system, false), nodes.addScreen(link, system, true)}
			}
		}
		forms[link] = f
	}
	err := json.NewEncoder(os.Stdout).Encode(map[string]any{
		"forms": forms, "nodes": nodes.list, "look": boardLook(), "keys": moveKeys(), "newcomerScore": newcomerScore(),
		"swipe": []float64{input.SwipeLength, input.SwipeRatio}, "flick": []float64{input.FlickLength, input.FlickRatio},
	})
	if err != nil {
		log.Fatal(err)
	}
}

// sample is a first visit. A screen holds what two very different ones have in common.
type sample struct {
	seed       string
	beat, goal int64
	began      int64
	moves      int
	friend     friend
}

var samples = [2]sample{
	{"firstsample", 123456, 128, 1_900_000_000_000, 1, friend{"Firstfriend", 32, 130}},
	{"othersample", 7890, 256, 1_950_000_000_000, 9, friend{"Otherfriend", 64, 4100}},
}

// fill returns a form's link with the sample's values, and any run that it holds.
func (s sample) fill(form string) (string, *replay.Run) {
	link := strings.NewReplacer("{seed}", s.seed, "{beat}", fmt.Sprint(s.beat), "{goal}", fmt.Sprint(s.goal)).Replace(form)
	link, kind, hasRun := strings.Cut(link, "&run=")
	if !hasRun {
		return link, nil
	}
	run := s.friend.run(link, kind)
	return run.Link(), run
}

// open returns the application as it takes over so many presses of the arrows.
func (s sample) open(link string, system app.System, presses int) *app.App {
	link, _ = s.fill(link)
	played := fmt.Sprint(s.seed, " ", s.began, " ", link)
	for i := range presses {
		played += fmt.Sprintf(" %c%d", "ldru"[i%4], 1370*(i+1))
	}
	machine := &apptest.Device{Time: s.began + int64(presses)*1500}
	machine.Solver.Clock = machine
	device := &early.Device{Platform: noteless{machine}}
	a := shell.New(app.Config{Device: device, Store: storetest.NewMemory(), Solver: &machine.Solver, Catalogues: &machine.Catalogues, Render: func() {}})
	a.System = system
	early.Start(a, device, early.Script{OnScreen: played, HandOver: func(take func(string)) { take(played) }, Forget: func(string) {}}, link, func() {})
	return a
}

type noteless struct{ *apptest.Device }

func (noteless) SetTabNote(string, string) {}

// page returns the regions that can be seen or read, with the link's values as names.
func (s sample) page(link string, system app.System, moved bool) *node.Node {
	presses := 0
	if moved {
		presses = s.moves + 1 // One of any two neighbouring arrows need not move.
	}
	a := s.open(link, system, presses)
	names := []string{s.seed, "{seed}", a.Language().Grouped(s.beat), "{beat}"}
	if _, run := s.fill(link); run != nil {
		names = append(names, s.friend.placeholders(a.Language(), run)...)
	}
	if strings.Contains(link, "{goal}") {
		names = append(names, fmt.Sprint(s.goal), "{goal}")
	}
	page := &node.Node{Kids: layout.Render(a.Page()).Regions}
	page.Find("page").Set("data-theme", "") // The script chooses it.
	page.Find("speech").Kids = nil
	named := strings.NewReplacer(names...)
	apptest.Walk(page, func(n *node.Node) {
		if n.Text = named.Replace(n.Text); n.Attr("aria-label") != "" {
			n.Set("aria-label", named.Replace(n.Attr("aria-label")))
		}
	})
	return page
}

// newcomerScore returns the score at which the line of welcome goes.
func newcomerScore() int64 {
	least := int64(engine.MaxScore)
	for seed := range 40 {
		a := sample{seed: fmt.Sprint(seed)}.open("#", app.System{}, 0)
		for turn := 0; a.Shown().Score() < least && !a.Shown().Board().Over(); turn++ {
			a.Do(func() { a.Send(input.Command{Action: input.Move, Dir: engine.Directions()[turn%4]}) })
			if a.Page().Panel.Find("welcome") == nil {
				least = min(least, a.Shown().Score())
			}
		}
	}
	return least
}

// moveKeys returns the first letter of a direction, by a key's name or its code.
func moveKeys() map[string]string {
	keys := map[string]string{}
	for code := range strings.FieldsSeq("ArrowUp ArrowDown ArrowLeft ArrowRight KeyW KeyA KeyS KeyD Numpad2 Numpad4 Numpad6 Numpad8") {
		if command := input.Read(input.Key{Code: code}); command.Action == input.Move {
			keys[code] = command.Dir.String()[:1]
		}
	}
	return keys
}
