PYTHON ?= python3
BIN := .venv/bin

.PHONY: site serve test lint browser other-browsers bench

site: .venv/.installed
	$(BIN)/gearbook build

serve: .venv/.installed
	$(BIN)/gearbook serve

test: lint browser
	$(BIN)/gearbook check --strict
	$(BIN)/pytest -q -rfEs -n auto --dist loadfile

lint: .venv/.installed-dev site/node_modules/.installed
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache
	cd site && npm run --silent lint

browser: .venv/.installed-dev
	$(BIN)/python tests/chromium.py

other-browsers: .venv/.installed-dev
	$(BIN)/python tests/other_browsers.py

bench: .venv/.installed-bench
	$(BIN)/python tests/chromium.py
	$(BIN)/python tests/benchmarks/run.py

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/.installed: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable .
	touch $@

.venv/.installed-%: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable '.[$*]'
	touch $@ .venv/.installed

site/node_modules/.installed: site/package.json
	cd site && npm install
	touch $@
