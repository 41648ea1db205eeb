name: Tests

on:
  push:
    branches: [main]
  pull_request:
    # Review judges a change to the catalog alone. These tests are stricter: a warning would fail them.
    paths-ignore: ["catalog/**"]

permissions:
  contents: read

concurrency:
  group: tests-${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

jobs:
  linux:
    name: Linux
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
          cache: pip
      - run: make test

  browsers:
    name: Firefox and WebKit
    runs-on: ubuntu-latest
    # Debian, since Ubuntu's Firefox is only a pointer to a snap.
    container: python:3.11-bookworm
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - run: make other-browsers
      - run: .venv/bin/pytest -q tests/browser/test_other_browsers.py
        env:
          REQUIRE_BROWSERS: "1"
          # Firefox will not run as root in a home that is another user's, as the runner's is.
          HOME: /root

  windows:
    name: Windows
    runs-on: windows-latest
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
          cache: pip
      - run: python -m pip install --editable ".[dev]"
      - run: npm install
        working-directory: site
      - run: python -m playwright install chromium
      - run: gearbook check --strict
      - run: python -m pytest -q -n auto

  workflows:
    name: Workflows
    runs-on: ubuntu-latest
    timeout-minutes: 5
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: docker://rhysd/actionlint:1.7.12
