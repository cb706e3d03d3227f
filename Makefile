# Building and serving need only Go and make. Linting and testing also need
# Node.js with npm, and testing needs Chrome or Chromium.

ADDR ?= 127.0.0.1:8080
# go run ./tools/build -h lists them.
BUILD_FLAGS ?=
# Where players find the game, for shared links and link previews.
PUBLIC_URL ?=

STATICCHECK_VERSION := v0.8.2
STATICCHECK := .cache/staticcheck-$(STATICCHECK_VERSION)/staticcheck
NODE_MODULES := tools/js/node_modules/.package-lock.json

WASM := GOOS=js GOARCH=wasm
# The packages that make up the programs in the browser.
SHIPPED := ./engine/... ./wasm/...
# It has tests that run in wasm, on code that it has rewritten.
POSTLINK := ./tools/internal/postlink
IN_CHROME := ./tools/internal/chrome ./tools/e2e

.PHONY: serve build package lint lint-go lint-js test test-go test-wasm test-e2e test-browsers bench node clean

# The tests take the machine in turn, and several targets write dist/.
.NOTPARALLEL:

serve:
	@go run ./tools/build -quick $(BUILD_FLAGS)
	@go run ./tools/serve -addr '$(ADDR)'

build:
	@go run ./tools/build -url '$(PUBLIC_URL)' $(BUILD_FLAGS)

package:
	@go run ./tools/build -zip d2048.zip -url '$(PUBLIC_URL)' $(BUILD_FLAGS)

lint: lint-go lint-js

lint-go: $(STATICCHECK)
	@unformatted=$$(gofmt -l $$(find engine wasm tools -name node_modules -prune -o -name '*.go' -print)) && test -z "$$unformatted" || \
		{ echo "Run gofmt -w on:" $$unformatted >&2; exit 1; }
	go vet -tags browsers ./...
	$(WASM) go vet $(SHIPPED) $(POSTLINK)
	$(STATICCHECK) -tags browsers ./...
	$(WASM) $(STATICCHECK) $(SHIPPED) $(POSTLINK)

lint-js: $(NODE_MODULES)
	tools/js/node_modules/.bin/eslint --config tools/js/eslint.config.js --max-warnings 0 .
	tools/js/node_modules/.bin/tsc --project tools/js/tsconfig.json

test: test-go test-wasm test-e2e

# Linting has run go vet.
GO_TEST := go test -vet=off

test-go:
	$(GO_TEST) $(filter-out $(shell go list $(IN_CHROME)),$(shell go list -e ./...))
	@# The trainer's assembly is built only for processors that have AVX2.
	if grep -qsw avx2 /proc/cpuinfo; then GOAMD64=v3 $(GO_TEST) ./engine/solver/internal/model; \
		else echo "The trainer's AVX2 kernels are not tested on this machine."; fi

# The rules and the solver must give the same bits in the rewritten program. The
# browser tests run the rest of it. Go's test cache cannot see a change to the runner,
# and -trimpath shares what the site's build has compiled.
test-wasm: node
	go build -o .cache/wasmexec ./tools/wasmexec
	$(WASM) $(GO_TEST) -count=1 -trimpath -exec "'$(abspath .cache/wasmexec)'" ./engine ./engine/solver $(POSTLINK)

# Go's test cache cannot see the program that these tests compile. A browser
# spends much of its time waiting, so twice as many run as there are cores.
test-e2e: $(NODE_MODULES)
	$(GO_TEST) -count=1 -p 1 -parallel $$((2 * $$(getconf _NPROCESSORS_ONLN))) -timeout 30m $(IN_CHROME)

test-browsers:
	go test -count=1 -timeout 30m -tags browsers ./tools/browsers

bench:
	@go run ./tools/bench $(if $(PEER),-peer '$(PEER)')

clean:
	rm -rf dist d2048.zip .cache tools/js/node_modules

node:
	@command -v node >/dev/null && command -v npm >/dev/null || \
		{ echo "Linting and testing need Node.js 20 or later, with npm: install it from nodejs.org." >&2; exit 1; }

$(NODE_MODULES): tools/js/package-lock.json | node
	npm ci --prefix tools/js --ignore-scripts

# Built natively, whatever it then checks.
$(STATICCHECK):
	GOBIN='$(abspath $(@D))' go install honnef.co/go/tools/cmd/staticcheck@$(STATICCHECK_VERSION)
