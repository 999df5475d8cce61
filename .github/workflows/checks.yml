# The linters, the type checkers and the README's test command.
name: Checks

on: [push, pull_request, workflow_call]

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: pip install ".[test,lint]"
      - run: npm install --global @biomejs/biome@2.6.11 typescript@7.1.2
      - run: .ci/lint
      - run: bash -c "$(grep -m1 '&& pytest' README.md)"
