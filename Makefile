# Each target installs what it needs into .venv. See docs/building.md.

PYTHON ?= python3
PORT ?= 8000
BIN := .venv/bin
PIP := $(BIN)/python -m pip install --quiet --disable-pip-version-check

.PHONY: play dev site desktop test lint bench pictures endurance music voices

play: .venv/has-site
	$(BIN)/python -m tools.site --serve $(PORT)

dev: .venv/has-site
	$(BIN)/python -m tools.site --quick --out build/dev --serve $(PORT)

site: .venv/has-site
	$(BIN)/python -m tools.site --zip build/kotoba-keep.zip

desktop: .venv/has-desktop
	$(BIN)/python -m tools.font
	$(BIN)/python main.py

test: lint
	$(BIN)/python -m tools.font
	$(BIN)/python -m tools.browser
	$(BIN)/python -m pytest --numprocesses auto --maxprocesses 4 --dist worksteal --timeout 720

lint: .venv/has-test
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports

bench: .venv/has-bench
	$(BIN)/python -m tools.bench

endurance: .venv/has-endurance
	$(BIN)/python -m tools.font
	$(BIN)/python -m tools.endurance $(ONLY)

pictures: .venv/has-pictures
	$(BIN)/python -m tools.pictures

music: build/music-venv/ready
	build/music-venv/bin/python -m tools.music $(ONLY)

build/music-venv/ready: tools/music/requirements.txt
	$(PYTHON) -m venv $(@D)
	$(@D)/bin/python -m pip install --quiet --requirement $<
	@touch $@

voices: build/voices-venv/ready
	OPENBLAS_NUM_THREADS=1 nice build/voices-venv/bin/python -m tools.voices $(OPTIONS)

build/voices-venv/ready: requirements/voices.txt
	$(PYTHON) -m venv $(@D)
	$(@D)/bin/python -m pip install --quiet --requirement $<
	@touch $@

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11, 4))' || \
		{ echo "Install Python 3.11.4 or later, or name it: make PYTHON=python3.12"; exit 1; }
	$(PYTHON) -m venv .venv

.venv/has-%: requirements/%.txt $(wildcard requirements/*.txt) pyproject.toml | $(BIN)/pip
	$(PIP) --requirement $<
	$(PIP) --no-build-isolation --editable .
	@touch $@
