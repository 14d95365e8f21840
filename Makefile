PYTHON ?= python3
BIN := .venv/bin
PYTEST := $(BIN)/pytest --dist loadgroup
PROCESS_TESTS := tests/bot/process tests/bot/cli/test_bench.py tests/bot/test_playground.py

.PHONY: run test test-processes lint lowest install lock

run: install
	$(BIN)/parlour run --or-demo

# Tests often wait, so there are more workers than cores.
test: install
	$(PYTEST) -n 3 $(addprefix --ignore=,$(PROCESS_TESTS))

# The tests that start the real bot or a browser.
test-processes: install
	$(PYTEST) -n 4 $(PROCESS_TESTS)

lint: install
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

# Installs the wheel with the lowest declared versions in a throw-away environment, and starts the bot there.
lowest: install
	folder=$$(mktemp -d) && trap 'rm -rf "$$folder"' EXIT && export VIRTUAL_ENV=$$folder && \
	$(BIN)/uv venv --quiet --python $(BIN)/python $$folder && \
	$(BIN)/uv pip install --quiet --resolution lowest-direct --requirement pyproject.toml --extra postgres && \
	$(BIN)/uv pip install --quiet --no-deps . && \
	$(BIN)/uv pip install --quiet pytest pytest-asyncio jsonschema && \
	GAMES=ohhell $$folder/bin/pytest --quiet --confcutdir tests/bot/process -k "played_to_its_end or mistyped" \
		tests/bot/process/test_whole_games.py tests/bot/process/test_starting.py

install: .venv/installed

.venv/installed: pyproject.toml requirements.lock
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --disable-pip-version-check --constraint requirements.lock uv
	$(BIN)/uv pip install --quiet --python $(BIN)/python --compile-bytecode --requirement requirements.lock --editable .
	$(BIN)/python -m compileall -q bot games rendering migrations
	touch $@

lock: install
	$(BIN)/uv pip compile pyproject.toml --quiet --extra dev --universal --python-version 3.11 \
		--no-header --no-annotate --output-file requirements.lock
