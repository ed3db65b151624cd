PYTHON ?= python3
BIN := .venv/bin

.PHONY: run test quick lint messages bench tools

run: .venv/installed
	$(BIN)/wordle-app serve $(ARGS)

test: tools
	$(BIN)/pytest --numprocesses 2 --dist loadfile $(ARGS)

quick: .venv/installed-dev
	$(BIN)/pytest -p tests.support.quick --numprocesses auto $(ARGS)

lint: .venv/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/pyright

messages: .venv/installed
	$(BIN)/python -m scripts.messages $(ARGS)

bench: tools
	$(BIN)/python -m benchmarks $(ARGS)

tools: .venv/installed-dev
	scripts/install-test-tools

.venv/installed: pyproject.toml requirements.txt
	@$(PYTHON) scripts/check_python.py
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --editable .
	touch $@

.venv/installed-dev: .venv/installed
	$(BIN)/pip install --quiet --editable '.[dev]'
	touch $@
