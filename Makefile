PYTHON ?= python3
VENV := .venv
BIN := $(VENV)/bin
BOARD_FLAG := $(if $(BOARD),--board "$(BOARD)")
WASM := node_modules/.installed
NPM_BIN := node_modules/.bin
HAVE_NPM := $(shell command -v npm)

.PHONY: site web web-picture play flash test check bench art content docs ladder daily

play: $(VENV)/.app
	@$(BIN)/bbox play $(BOARD_FLAG) $(ARGS)

flash: $(VENV)/.app
	@$(BIN)/bbox flash $(BOARD_FLAG) $(if $(PORT),--port "$(PORT)") $(ARGS)

test: $(if $(HAVE_NPM),$(WASM)) $(VENV)/.dev
	$(BIN)/pytest -n auto --dist loadgroup $(ARGS)

check: $(WASM) $(VENV)/.dev $(VENV)/.stubs
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/pyright -p host
	$(BIN)/pyright -p firmware
	$(BIN)/pyright -p host/web
	$(NPM_BIN)/eslint host
	$(NPM_BIN)/prettier --log-level warn --check "host/**/*.{js,mjs,ts,css,html}"
	$(NPM_BIN)/tsc

site: $(WASM) $(VENV)/.babel
	@$(BIN)/python -m bbox_dev.site.builder $(ARGS)

web: $(WASM) $(VENV)/.babel
	@$(BIN)/python -m bbox_dev.site.builder --serve $(ARGS)

web-picture: $(WASM) $(VENV)/.dev
	$(BIN)/python -m bbox_dev.generate.web_picture

bench: $(WASM) $(VENV)/.dev
	@$(BIN)/python -m bbox_dev.bench $(ARGS)

art: $(VENV)/.babel
	$(BIN)/python -m bbox_dev.generate.art
	$(MAKE) content

content: $(VENV)/.babel
	$(BIN)/python -m bbox_dev.generate.languages $(ARGS)
	$(BIN)/python -m bbox_dev.generate.content

docs: $(VENV)/.app
	$(BIN)/python -m bbox_dev.generate.docs

ladder: $(VENV)/.app
	$(BIN)/python -m bbox_dev.generate.ladder

daily: $(VENV)/.app
	$(BIN)/python -m bbox_dev.generate.daily

$(VENV)/.app: pyproject.toml
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null || \
		{ echo "BBOX needs Python 3.11 or newer: install it, or name it with PYTHON=..."; exit 2; }
	@echo "Installing into $(VENV) ..."
	@$(PYTHON) -m venv $(VENV)
	@$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable .
	@touch $@

$(VENV)/.babel: $(VENV)/.app
	@$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable ".[content]"
	@touch $@

$(VENV)/.dev: $(VENV)/.app
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable ".[dev]"
	@touch $@

$(VENV)/.stubs: $(VENV)/.app
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --upgrade \
		--target $(VENV)/typings "micropython-rp2-stubs==1.29.0.post1"
	@touch $@

$(WASM): package.json
	@command -v npm >/dev/null || { echo "This needs Node.js 18 or newer, with npm: install it."; exit 2; }
	npm install --silent --no-audit --no-fund --no-package-lock
	@touch $@
