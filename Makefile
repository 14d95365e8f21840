PYTHON ?= python3
BIN := .venv/bin

.PHONY: run test lint lowest install lock

run: install
	$(BIN)/parlour run --or-demo

# Many tests start the real bot: compiled sources make that quick, and more workers than cores fill its waits.
test: install
	$(BIN)/python -m compileall -q bot games rendering migrations
	$(BIN)/pytest -n 4 --dist loadgroup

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
	$(BIN)/pip install --quiet --disable-pip-version-check --requirement requirements.lock
	$(BIN)/pip install --quiet --disable-pip-version-check --no-deps --editable .
	touch $@

lock: install
	$(BIN)/uv pip compile pyproject.toml --quiet --extra dev --universal --python-version 3.11 \
		--no-header --no-annotate --output-file requirements.lock
