PYTHON ?= python3
export CROSS PYTHON TOS_ROM PALM_ROM CLOUDPILOT CLOUDPILOT_ARM

BIN := .venv/bin
PYTEST := $(BIN)/pytest -n auto --dist worksteal
OUTPUTS := $(addprefix build/,$(file <build/work/outputs) gemhex360.st gemhex.st)
SOURCES := $(sort $(shell find engine/gemhex tools/gemhex_tools resources targets \
	-type f -not -name '*.pyc'))
# No file's date shows another compiler, a deleted source or output, own resources or a language.
RECIPE = $(strip $(CROSS) $(SOURCES))
STALE := $(filter-out $(wildcard $(OUTPUTS)),$(OUTPUTS)) \
	$(wildcard build/symbols/resources build/symbols/language)
ifneq ($(RECIPE),$(file <build/stamp))
STALE := yes
endif

.PHONY: all emulators play play-palm test test-full test-roms mutants bench dist lint clean help FORCE

all: build/stamp ## the games and the floppy images, in build/

build/stamp: .venv/ready-to-build $(SOURCES) $(if $(strip $(STALE)),FORCE)
	@sh tools/setup.sh build
	$(BIN)/gemhex build --out build
	@echo $(RECIPE) > $@

.venv/ready-to-build: pyproject.toml
	@sh tools/setup.sh build
	$(PYTHON) -m venv .venv
	$(BIN)/pip install -q --disable-pip-version-check -e .
	@touch $@

.venv/ready-to-test: .venv/ready-to-build | set-up-test
	$(BIN)/pip install -q --disable-pip-version-check -e '.[test]'
	@touch $@

set-up-%: FORCE
	@sh tools/setup.sh $*

emulators: all set-up-test ## what `gemhex replay` and `gemhex verify` run the games on
	$(BIN)/pip install -q --disable-pip-version-check -e '.[palm]'

play: all set-up-play ## a game in Hatari; GAME=NAME, ON=mono and TOS_ROM=FILE are optional
	$(BIN)/gemhex play $(GAME) --on $(or $(ON),atari)

play-palm: all ## a game in CloudpilotEmu; needs PALM_ROM=FILE; GAME=NAME is optional
	$(BIN)/gemhex play $(GAME) --on pose

lint: .venv/ready-to-test ## ruff, strict mypy and the C format check
	$(BIN)/ruff check .
	$(BIN)/ruff format --check -q .
	$(BIN)/mypy
	find targets template emulator_tests -name '*.[ch]' | xargs $(BIN)/clang-format --dry-run -Werror

test: all lint ## lint, unit tests, and the binaries against the oracle
	@echo "Not run here: the tests on real ROMs (make test-roms)."
	$(PYTEST)

test-full: test ## those, and the slow checks
	$(PYTEST) -m 'slow and not roms'

test-roms: all .venv/ready-to-test ## the emulator tests on TOS_ROM=A:B and PALM_ROM=C:D
	@test -n "$$TOS_ROM$$PALM_ROM" || { echo "make test-roms needs ROMs: set TOS_ROM," \
		"PALM_ROM or both. docs/verifying.md says where to get them." >&2; exit 2; }
	$(PYTEST) -m roms

mutants: all .venv/ready-to-test ## plant faults, and check that the comparison catches each
	$(BIN)/python emulator_tests/mutants

bench: all .venv/ready-to-test ## cycles and sizes against their budgets
	$(BIN)/gemhex bench

dist: all ## a zip for players, in dist/
	$(BIN)/gemhex dist

clean: ## remove what was built; scores are kept elsewhere
	rm -rf build dist

help: ## this list
	@sed -n 's/^\([a-z-]*\):.* ## /\1\t/p' Makefile | expand -t 11
