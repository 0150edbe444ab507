# Each target sets up all that it needs, in .venv.
PYTHON ?= python3
BIN := $(CURDIR)/.venv/bin
export PATH := $(BIN):$(PATH)

.PHONY: demo test scenarios docs lint system-packages

demo: .venv/with-torch
	@bash examples/demo.sh

test: lint system-packages
	pytest

scenarios: .venv/with-test-tools system-packages
	pytest -m ""

docs: .venv/with-test-tools
	python -m tests.manual.generate

lint: .venv/with-test-tools
	ruff check .
	ruff format --check .
	mypy

# torch goes first and alone, so that no later package chooses another build of it.
.venv/with-torch: pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet torch==2.13.0
	$(BIN)/pip install --quiet numpy --editable .
	touch $@

.venv/with-test-tools: .venv/with-torch requirements-test.txt
	$(BIN)/pip install --quiet --requirement requirements-test.txt
	touch $@

# Without root, the tests that need these skip and say why.
system-packages:
	@missing=$$(for name in $$(cat tests/lab/debian-packages.txt); do \
	    dpkg-query --show --showformat '$${Status}' $$name 2>/dev/null | grep -q 'ok installed' || echo $$name; done); \
	if [ -n "$$missing" ] && [ "$$(id -u)" = 0 ] && command -v apt-get >/dev/null; then \
	    apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -qq --yes --no-install-recommends $$missing; \
	fi
