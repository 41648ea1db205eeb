PYTHON ?= python3
BIN := .venv/bin

.PHONY: site serve test lint bench

site: .venv/.installed
	$(BIN)/gearbook build

serve: .venv/.installed
	$(BIN)/gearbook serve

test: lint
	$(BIN)/gearbook check --strict
	$(BIN)/pytest -q -n auto

lint: .venv/.installed-dev
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache

bench: .venv/.installed-bench
	$(BIN)/python tests/benchmarks/run.py

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/.installed: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable .
	touch $@

.venv/.installed-%: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable '.[$*]'
	touch $@ .venv/.installed
