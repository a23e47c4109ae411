PYTHON ?= python3
BIN := .venv/bin

.PHONY: run test test-packaging lint format

# For example: make run ARGS="--host 0.0.0.0 --port 8080"
run: .venv/.run
	$(BIN)/theseus serve --demo $(ARGS)

test: .venv/.dev $(if $(shell command -v npm),node_modules/.package-lock.json)
	$(BIN)/pytest --numprocesses auto --maxprocesses 4 --dist loadfile -ra $(ARGS)

test-packaging: .venv/.dev
	$(BIN)/pytest -m packaging -ra tests/services/test_packaging.py

lint: .venv/.dev node_modules/.package-lock.json
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/lint-imports
	$(BIN)/mypy
	npm run --silent lint

format: .venv/.dev
	$(BIN)/ruff check --fix-only
	$(BIN)/ruff format

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit("Theseus needs Python 3.11 or newer: try make PYTHON=python3.11" if sys.version_info < (3, 11) else 0)'
	$(PYTHON) -m venv .venv

.venv/.run: pyproject.toml requirements.txt | $(BIN)/pip
	$(BIN)/pip install --quiet --disable-pip-version-check -r requirements.txt -e .
	@touch $@

.venv/.dev: pyproject.toml requirements.txt | $(BIN)/pip
	$(BIN)/pip install --quiet --disable-pip-version-check -r requirements.txt -e ".[dev,postgres]"
	@touch $@ .venv/.run

node_modules/.package-lock.json: package-lock.json
	npm ci --no-audit --no-fund
