name: tests

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
        python: ["3.10", "3.14"]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
      - run: python -m pip install --editable ".[dev]"
      - run: python -c "from msglint.text import reader; assert reader.IS_IN_C"
      - run: python -m pytest -n auto
      - run: python -m pytest -n auto
        env:
          MSGLINT_PURE_PYTHON: "1"

  lint:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - run: python -m pip install --editable ".[dev]"
      - run: ruff check . && ruff format --check . && mypy
      - run: clang-format --dry-run --Werror msglint/text/reader/c/*
      - run: python -m tools.fuzz_reader --sanitize
      - uses: ./
        with:
          args: msglint docs README.md
