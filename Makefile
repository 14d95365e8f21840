PYTHON ?= python3
BIN := .venv/bin
PYTEST := $(BIN)/pytest --dist loadgroup
STORIES := tests/released $(addprefix tests/bot/discord_ui/test_,days.py every_game.py learning.py playing.py)
KEY_TESTS := $(STORIES) $(addprefix tests/bot/process/test_,kills.py races.py whole_games.py)
PROCESS_TESTS := tests/bot/process tests/bot/test_playground.py tests/bot/cli/test_bench.py tests/addons $(STORIES) \
	$(addprefix tests/bot/discord_ui/test_,add_ons.py tournament.py)
PIP := $(BIN)/pip install --quiet --disable-pip-version-check
COMPILE := $(BIN)/uv pip compile pyproject.toml --quiet --universal --python-version 3.11 --no-header --no-annotate
HAS_NO_TOKEN := from bot.settings import Settings; exit(bool(Settings().token))

.PHONY: run test test-processes test-key test-hosted lint lowest add-on wheels install lock

# Installs only what running needs, and the playground's packages only if that is what opens.
run: .venv/runnable
	@if $(BIN)/python -c "$(HAS_NO_TOKEN)" 2>/dev/null; then $(MAKE) --silent .venv/playable; fi
	$(BIN)/parlour run --or-demo

.venv/runnable: pyproject.toml requirements.txt
	$(PYTHON) -m venv .venv
	$(PIP) --requirement requirements.txt --editable .
	touch $@

.venv/playable: requirements-demo.txt
	$(PIP) --requirement requirements-demo.txt
	touch $@

# Tests often wait, so there are more workers than cores.
test: install
	$(PYTEST) -n 3 $(addprefix --ignore=,$(PROCESS_TESTS))

# The tests that start the real bot or a browser, and the other long ones.
test-processes: install
	$(PYTEST) -n 4 $(PROCESS_TESTS)

# Those of them that CI has time for.
test-key: install
	$(PYTEST) -n 4 $(KEY_TESTS)

# A host's first day and all twenty games, with the bot on a throw-away install of requirements.txt alone.
test-hosted: install
	folder=$$(mktemp -d) && trap 'rm -rf "$$folder"' EXIT && $(PYTHON) -m venv $$folder && \
	$$folder/bin/pip install --quiet --disable-pip-version-check --requirement requirements.txt && \
	HOST_PYTHON=$$folder/bin/python GAMES=$${GAMES:-all} $(BIN)/pytest --quiet --capture no \
		tests/bot/process/test_hosting.py tests/bot/process/test_whole_games.py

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

# Has pip put requirements.txt and Pig, but not Parlour, into a throw-away environment, and plays Pig there.
add-on:
	folder=$$(mktemp -d) && trap 'rm -rf "$$folder"' EXIT && $(PYTHON) -m venv $$folder && \
	$$folder/bin/pip install --quiet --disable-pip-version-check --requirement requirements.txt \
		pytest pytest-asyncio ./docs/examples/pig && \
	$$folder/bin/python -m pytest --quiet --confcutdir tests/bot/process tests/bot/process/test_add_on.py

# Checks that every pin has a wheel for each platform. The playground's pins include those of requirements.txt.
wheels: install
	$(BIN)/uv pip compile requirements-demo.txt --quiet --universal --python-version 3.11 --format pylock.toml \
		| $(BIN)/python .ci/wheels.py

# Everything, with the tools for development.
install: .venv/installed

.venv/installed: pyproject.toml requirements.lock
	$(PYTHON) -m venv .venv
	$(PIP) --constraint requirements.lock uv
	$(BIN)/uv pip install --quiet --python $(BIN)/python --compile-bytecode --requirement requirements.lock --editable .
	$(BIN)/python -m compileall -q bot games rendering migrations
	touch $@

# The hosts' files are made afresh, so that they hold exactly the lock's versions.
lock: install
	$(COMPILE) --extra dev --output-file requirements.lock
	$(COMPILE) --extra postgres --constraint requirements.lock >requirements.txt
	$(COMPILE) --extra postgres --extra demo --constraint requirements.lock >requirements-demo.txt
