# What a pull request does to the catalog. It only reads, so it works from forks too.
name: Review

on:
  pull_request:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow_ref }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  catalog:
    name: Check the catalog
    runs-on: ubuntu-latest
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v6
        with:
          # The merge commit and its first parent, which is the branch that it would land on.
          fetch-depth: 2
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
          cache: pip
      - name: Install Gearbook
        id: install
        run: python -m pip install .
      - name: Check every entry
        run: gearbook check --format github
      - name: Say what changes in the game
        if: ${{ !cancelled() && steps.install.outcome == 'success' }}
        # Status 1 means that one side has errors. The summary says so, and the step above judges them.
        # The pull request that brings the catalog has nothing to be compared with.
        run: gearbook diff HEAD^1 --format markdown >> "$GITHUB_STEP_SUMMARY" || [ $? -eq 1 ] || [ -z "$(git ls-tree HEAD^1 catalog 2>&1)" ]
      - name: Build the site
        run: gearbook build
        env:
          GEARBOOK_REPO_URL: ${{ github.server_url }}/${{ github.repository }}
      - uses: actions/upload-artifact@v6
        with:
          name: site
          path: build/site
          if-no-files-found: error
          retention-days: 14
