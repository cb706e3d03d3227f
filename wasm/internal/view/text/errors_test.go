package text_test

import (
	"errors"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"unicode"

	"d2048/wasm/internal/save"
	"d2048/wasm/internal/save/store"
	"d2048/wasm/internal/view/text"

	"d2048/engine"
	"d2048/engine/replay"
)

// errorTexts returns the argument of every errors.New in a package's source.
func errorTexts(t *testing.T, dir string) (texts []string) {
	t.Helper()
	paths, _ := filepath.Glob(filepath.Join(dir, "*.go"))
	for _, path := range paths {
		if strings.HasSuffix(path, "_test.go") {
			continue
		}
		file, err := parser.ParseFile(token.NewFileSet(), path, nil, parser.SkipObjectResolution)
		if err != nil {
			t.Fatal(err)
		}
		for node := range ast.Preorder(file) {
			call, ok := node.(*ast.CallExpr)
			if !ok {
				continue
			}
			if fun, ok := call.Fun.(*ast.SelectorExpr); ok && fmt.Sprint(fun.X, fun.Sel) == "errors New" {
				text, _ := strconv.Unquote(call.Args[0].(*ast.BasicLit).Value)
				texts = append(texts, text)
			}
		}
	}
	return texts
}

func TestEveryErrorIsExplained(t *testing.T) {
	explained := map[string]bool{}
	for _, known := range text.Explanations {
		explained[known.Error()] = true
	}
	var texts []string
	for _, dir := range []string{"engine", "engine/puzzle", "engine/replay", "engine/screenshot", "wasm/internal/save", "wasm/internal/save/codec", "wasm/internal/save/store"} {
		texts = append(texts, errorTexts(t, "../../../../"+dir)...)
	}
	texts = slices.DeleteFunc(texts, func(source string) bool { return source == store.ErrNone.Error() }) // never shown
	for _, source := range texts {
		if !explained[source] {
			t.Errorf("no explanation for %q", source)
		}
	}
	if len(texts) != len(text.Explanations) {
		t.Errorf("the source has %d errors, and there are %d explanations", len(texts), len(text.Explanations))
	}
}

func TestExplanationsAreSentences(t *testing.T) {
	for _, known := range text.Explanations {
		err := &replay.QuoteError{Text: "Q{1}", Err: known}
		en, zh := english.Explain(err), chinese.Explain(err)
		if !strings.HasSuffix(en, ".") || unicode.IsLower([]rune(en)[0]) || !strings.Contains(en, err.Text) {
			t.Errorf("%v in English: %s", known, en)
		}
		if !strings.HasSuffix(zh, "。") || !strings.Contains(zh, err.Text) {
			t.Errorf("%v in Chinese: %s", known, zh)
		}
	}
}

func TestExplanationsStateTheRealLimits(t *testing.T) {
	for err, limit := range map[error]string{
		engine.ErrSeed:         text.Digits(engine.MaxSeedBytes),
		replay.ErrTooLarge:     text.Digits(replay.MaxFileBytes>>20) + " MiB",
		replay.ErrTooManyMoves: english.Grouped(replay.MaxMoves),
		save.ErrBackupTooLarge: text.Digits(save.MaxBackupBytes>>20) + " MiB",
	} {
		for _, said := range []string{err.Error(), english.Explain(err), chinese.Explain(err)} {
			if !strings.Contains(said, " "+limit) {
				t.Errorf("%q does not say %s", said, limit)
			}
		}
	}
}

func TestExplain(t *testing.T) {
	refusal := func(text string) error {
		_, err := replay.Open(text, "")
		return err
	}
	for _, test := range []struct {
		err    error
		en, zh string
	}{
		{refusal("4x4-1_00000g00w"),
			"Move 1 cannot be played. Nothing slides in that direction.",
			"第 1 步走不通。没有方块能朝这个方向移动。"},
		{refusal("#seed=a&rules=easy"),
			"“easy” is not valid. The rules must be “standard” or “d2048”.",
			"“easy”无效。规则只能是“standard”或“d2048”。"},
		{refusal("#p=1100!000"),
			"A board’s code has only digits and the letters a to z, so “!” cannot be part of it.",
			"棋盘代码只能包含数字和字母 a 到 z，不能有“!”。"},
		{fmt.Errorf("loading: %w", engine.ErrStartScore),
			"The starting score is out of range.",
			"起始分数超出了范围。"},
		{errors.New("disk full"), "disk full", "disk full"},
	} {
		if en, zh := english.Explain(test.err), chinese.Explain(test.err); en != test.en || zh != test.zh {
			t.Errorf("%v:\n%s\n%s", test.err, en, zh)
		}
	}
}

func TestAnErrorNamesItsLine(t *testing.T) {
	for _, language := range []text.Language{english, chinese} {
		if said := language.Explain(&save.LineError{Line: 1234, Err: save.ErrBackupDamaged}); !strings.Contains(said, " 1,234") {
			t.Errorf("%q names no line", said)
		}
	}
}

func TestErrorsKeepTheirIdentityOnTheWire(t *testing.T) {
	for _, cause := range append([]error{text.Error("share.too-long", `"9"`)}, text.Explanations...) {
		for _, sent := range []error{
			cause,
			&engine.StepError{Move: 7, Err: &replay.QuoteError{Text: "a\"\n空", Err: cause}},
			&save.LineError{Line: 12, Err: cause},
		} {
			got := text.UnpackError(text.PackError(sent))
			if !errors.Is(got, cause) || english.Explain(got) != english.Explain(sent) {
				t.Errorf("%v arrived as %v", sent, got)
			}
		}
	}
	if got := text.UnpackError(text.PackError(nil)); got != nil {
		t.Errorf("no error arrived as %v", got)
	}
	if got := text.UnpackError(text.PackError(errors.New("disk full"))); got.Error() != "disk full" {
		t.Errorf("an unknown error arrived as %v", got)
	}
}

func TestOnlyTheErrorItselfIsExplained(t *testing.T) {
	if twin := errors.New(engine.ErrSeed.Error()); chinese.Explain(twin) != twin.Error() {
		t.Error("an error was taken for another with the same words")
	}
}
