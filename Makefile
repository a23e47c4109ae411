PYTHON ?= python3
BIN := .venv/bin
PYTEST := $(BIN)/pytest --numprocesses auto --maxprocesses 4 --dist loadfile -ra

.PHONY: run test test-journeys test-postgres test-slow test-installs lint format types soak bench bench-bots bench-load bench-stalls

# For example: make run ARGS="--host 0.0.0.0 --port 8080"
run: .venv/.run
	$(BIN)/theseus serve --demo $(ARGS)

test: .venv/.dev $(if $(shell command -v npm),node_modules/.package-lock.json)
	$(PYTEST) -m "not slow and not journey" $(ARGS)

test-journeys: .venv/.dev node_modules/.package-lock.json
	$(PYTEST) -m journey tests/browser $(ARGS)

test-postgres: .venv/.dev
	THESEUS_TEST_DATABASE=postgres $(PYTEST) tests/campaigns tests/frontend $(ARGS)

test-slow: .venv/.dev
	$(PYTEST) -m slow --dist load --ignore tests/services/test_packaging.py $(ARGS)

test-installs: .venv/.dev
	$(PYTEST) -m slow --dist load tests/services/test_packaging.py $(ARGS)

lint: .venv/.dev node_modules/.package-lock.json
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/lint-imports
	$(BIN)/mypy
	$(BIN)/python -m tools.js_types --check
	npm run --silent lint

format: .venv/.dev
	$(BIN)/ruff check --fix-only
	$(BIN)/ruff format

types: .venv/.dev node_modules/.package-lock.json
	$(BIN)/python -m tools.js_types

soak: .venv/.run
	for system in $$($(BIN)/python -c 'from engine.systems import SYSTEMS; print(*SYSTEMS)'); do \
		$(BIN)/theseus soak --system $$system $(ARGS) || exit; done

bench: .venv/.bench
	$(BIN)/python -m benchmarks.play
	$(BIN)/python -m benchmarks.pairing
	$(BIN)/python -m benchmarks.queries
	$(BIN)/python -m benchmarks.history
	$(BIN)/python -m benchmarks.storage
	$(BIN)/python -m benchmarks.memory
	$(BIN)/python -m benchmarks.hand_overs

# Each core plays games of its own, so NumPy's threads would only get in their way.
bench-bots: export OPENBLAS_NUM_THREADS = 1
bench-bots: .venv/.run
	$(BIN)/python -m benchmarks.bots $(ARGS)
	$(if $(ARGS),,$(BIN)/python -m benchmarks.fair_tables)
	$(if $(ARGS),,$(BIN)/python -m benchmarks.review)
	$(if $(ARGS),,$(BIN)/python -m benchmarks.skirmish_bots)
	$(if $(ARGS),,$(BIN)/python -m benchmarks.cardgame_bots)

bench-load: .venv/.dev
	$(BIN)/python -m benchmarks.load $(ARGS)

bench-stalls: .venv/.dev
	$(BIN)/python -m benchmarks.stalls $(ARGS)

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit("Theseus needs Python 3.11 or newer: try make PYTHON=python3.11" if sys.version_info < (3, 11) else 0)'
	$(PYTHON) -m venv .venv

.venv/.run: pyproject.toml requirements.txt | $(BIN)/pip
	$(BIN)/pip install --quiet --disable-pip-version-check -r requirements.txt -e .
	@touch $@

.venv/.dev: pyproject.toml requirements.txt | $(BIN)/pip
	$(BIN)/pip install --quiet --disable-pip-version-check -r requirements.txt -e ".[dev,postgres,train]"
	@touch $@ .venv/.run

.venv/.bench: .venv/.dev
	$(BIN)/pip install --quiet --disable-pip-version-check -e ".[bench]"
	@touch $@

node_modules/.package-lock.json: package-lock.json
	npm ci --no-audit --no-fund
