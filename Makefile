ADDR ?= 127.0.0.1:8000
PREFIX ?= /usr/local

# Every go command gets the same flags, so that the build, the tests and lint share Go's build cache.
export GOFLAGS := -trimpath -buildvcs=false -gcflags=all=-dwarf=false $(shell go env GOFLAGS)
export CGO_ENABLED := 0

# The compiler spends less of a first build on collecting garbage.
run dist dist/build dist/nqueens test test-all lint lint-go: export GOGC ?= 400

# Folders are listed too, so that removing a file causes a rebuild.
SOURCES := LICENSE go.mod go.sum $(shell find app cmd internal solver static web ! -name '*_test.go')

# Without npm, everything but "Run my code" is built.
NPM := $(shell command -v npm)
PACKAGES := $(if $(NPM),node_modules/pyodide)

.PHONY: run build node_modules recipe-packages test test-all lint lint-go bench install dist clean
.DELETE_ON_ERROR:

build: dist/nqueens

# This site is compressed only lightly, so it is served from memory and never written.
run: dist/build $(PACKAGES)
	dist/build -serve $(ADDR)

dist/build: $(SOURCES)
	go build -o $@ ./cmd/build

BUILD_NQUEENS = go build -ldflags='-s -w' -tags site -overlay dist/overlay.json

dist/nqueens: dist/build $(PACKAGES) | dist/cache
	rm -rf dist/site
	NQUEENS_CACHE=dist/cache dist/build -o dist/site -overlay dist/overlay.json
	$(BUILD_NQUEENS) -o $@ ./cmd/nqueens

# The cache of compressed files starts afresh when the version of brotli may have changed.
dist/cache: go.sum
	rm -rf $@ && mkdir -p $@

install: dist/nqueens
	mkdir -p "$(DESTDIR)$(PREFIX)/bin"
	install -m 755 dist/nqueens "$(DESTDIR)$(PREFIX)/bin/nqueens"

PLATFORMS ?= $(sort darwin-amd64 darwin-arm64 linux-amd64 linux-arm64 windows-amd64 $(shell go env GOOS)-$(shell go env GOARCH))

# A binary's archive unpacks into the current folder, so its licence is not named LICENSE, which may be taken.
dist: dist/nqueens
	rm -rf dist/archive && mkdir dist/archive
	cp LICENSE dist/archive/nqueens-LICENSE.txt
	{ dist/build -command-notices && cat dist/site/NOTICES.txt; } > dist/archive/nqueens-NOTICES.txt
	for platform in $(PLATFORMS); do \
		GOOS=$${platform%-*} GOARCH=$${platform#*-} $(BUILD_NQUEENS) -o dist/archive ./cmd/nqueens && \
		(cd dist/archive && tar -czf ../nqueens-$$platform.tar.gz nqueens* && rm -f nqueens nqueens.exe) || exit; \
	done
	rm -r dist/archive
	tar -czf dist/nqueens-site.tar.gz -C dist site
	dist/build -npm-package > dist/nqueens-npm.tgz

test: TEST_FLAGS = -short
test: $(if $(NPM),node_modules)

test-all: TEST_FLAGS = -timeout 75m
test-all: $(if $(NPM),node_modules recipe-packages)

# A test that lacks a tool notes that in the file named by SKIP_LOG. The name is new on each run,
# so Go does not reuse the result of a package that skipped.
test test-all:
	@log=$$(mktemp); SKIP_LOG=$$log go test $(TEST_FLAGS) ./...; status=$$?; \
	if [ -s $$log ]; then \
		printf '\n########  TESTS WERE SKIPPED  ########\n'; sort -u $$log | sed 's/^/  Skipped /'; \
	fi; rm -f $$log; exit $$status

lint-go:
	@unformatted=$$(gofmt -l app cmd internal solver static web); [ -z "$$unformatted" ] || { echo "Not gofmt'd: $$unformatted"; exit 1; }
	go mod tidy -diff
	go vet ./...
	go tool staticcheck ./...
	GOOS=js GOARCH=wasm go vet $(WASM_PACKAGES)
	staticcheck=$$(go tool -n staticcheck) && GOOS=js GOARCH=wasm $$staticcheck $(WASM_PACKAGES)
	go run github.com/rhysd/actionlint/cmd/actionlint@v1.7.12 .github/workflows/*.yml

lint: lint-go node_modules
	npx biome ci --colors=off --error-on-warnings
	npx tsc -p tsconfig.json
	npx tsc -p tsconfig.workers.json
	node internal/lint/browsers/main.mjs $$(find app static web -name testdata -prune -o ! -name '*_test.go' \
		\( -name '*.css' -o -name '*.js' -o -name '*.go' \) -print)
	node internal/lint/ruff.mjs $$(find static -name '*.py' ! -path '*/testdata/*')
	npx pyright

WASM_PACKAGES = ./web/client ./web/diagnoser ./web/eventloop ./web/worker

NPM_CI = npm ci --no-audit --no-fund --ignore-scripts

# A build needs only the packages that go into the site. Tests and lint need them all.
node_modules/pyodide: package-lock.json
	$(NPM_CI) --omit=dev
	@touch $@

node_modules: node_modules/typescript
node_modules/typescript: package-lock.json
	$(NPM_CI)
	@touch node_modules/pyodide $@

# Docusaurus, reveal.js and Vite, for the tests of the manual's recipes alone.
recipe-packages: .ci/recipes/node_modules
.ci/recipes/node_modules: .ci/recipes/package-lock.json
	cd .ci/recipes && $(NPM_CI)
	@touch $@

# Run this on an idle machine. BENCH picks benchmarks by a pattern.
BENCH ?= .
bench: dist/nqueens
	go test -p 1 -run '^$$' -bench '$(BENCH)' -benchtime 1x -timeout 60m ./... | grep --line-buffered -Ev '^(\?|ok|PASS|goos|goarch|pkg)'

clean:
	rm -rf dist
