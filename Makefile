PYTHON ?= python3
BIN := .venv/bin

.PHONY: demo test lint browser

demo: .venv/installed
	$(BIN)/grader demo

test: .venv/installed-test browser
	$(BIN)/pytest -q -n auto --dist loadfile
	$(BIN)/grader verify --mutants --seed ci

lint: .venv/installed-test
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

# The system's Chromium if there is one or root can get one, else Playwright's own.
browser: .venv/installed-test
	@command -v chromium || command -v chromium-browser \
		|| { [ "$$(id -u)" = 0 ] && apt-get update -qq && apt-get install -y -qq chromium; } \
		|| $(BIN)/playwright install chromium

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/installed: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install -q -e .
	touch $@

.venv/installed-test: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install -q -e '.[test]'
	touch $@ .venv/installed
