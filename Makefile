PYTHON ?= python3
BIN := .venv/bin
READY := .venv/.ready

.PHONY: play build test lint smoke bench corpus browser

play: $(READY)
	$(BIN)/tents play

# URL is where the site will be published, for link previews.
build: $(READY)
	$(BIN)/python build.py $(if $(URL),--url "$(URL)")

# Three processes keep two cores busy, because a browser test often waits for a frame.
test: browser
	$(BIN)/pytest -n 3 --dist worksteal $(ARGS)

lint: $(READY)
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/python .ci/browsers/check.py

# The system's Chromium if there is one, else Playwright's.
browser: $(READY)
	@{ command -v chromium || command -v chromium-browser || command -v google-chrome; } >/dev/null || \
		$(BIN)/playwright install chromium

# Firefox, WebKitGTK and the screen reader Orca; docs/hosting.md lists what to install.
smoke: $(READY)
	$(if $(DISPLAY),,xvfb-run --auto-servernum) $(BIN)/pytest tests/smoke $(ARGS)

# Those that need no corpus and no peer; docs/performance.md has the rest.
bench: browser
	$(BIN)/python benchmarks/startup.py
	$(BIN)/python benchmarks/forest.py
	$(BIN)/python benchmarks/trail.py
	$(BIN)/python benchmarks/solver_screen.py
	$(BIN)/python benchmarks/years.py
	$(BIN)/python benchmarks/scanning.py
	$(BIN)/python benchmarks/interfaces.py

corpus: $(READY)
	@test -n "$(CORPUS)" || { echo "Name the puzzles: make corpus CORPUS=<file>"; exit 1; }
	$(BIN)/python benchmarks/corpus.py "$(CORPUS)"

$(READY): pyproject.toml
	@$(PYTHON) -c "import sys; sys.exit(sys.version_info < (3, 11))" 2>/dev/null || \
		{ echo "Tents needs Python 3.11 or newer as $(PYTHON); name another with PYTHON=..."; exit 1; }
	@$(PYTHON) -m venv .venv >/dev/null || \
		{ echo "Tents needs Python's venv module (on Debian and Ubuntu, python3-venv)."; exit 1; }
	$(BIN)/pip install --quiet --disable-pip-version-check --editable ".[dev]"
	@touch $@
