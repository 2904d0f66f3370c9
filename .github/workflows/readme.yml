# The README's commands, word for word, on the systems that readers have.
name: Start and test the book

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  readme:
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest, macos-15-intel, ubuntu-latest]
        python: ["3.11", "3.14"]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}

      - name: Serve, in a POSIX shell
        if: runner.os != 'Windows'
        run: |
          (python3 -m pip install -qUt .uv uv && .uv/bin/uv run mkdocs serve) &
          curl -fsS --retry 120 --retry-delay 5 --retry-all-errors -o /dev/null http://127.0.0.1:8000/en/
      - name: Test, in a POSIX shell
        if: runner.os != 'Windows'
        run: python3 -m pip install -qUt .uv uv && .uv/bin/uv run pytest

      - name: Serve, in PowerShell
        if: runner.os == 'Windows'
        shell: powershell
        run: |
          python -m pip install -q uv
          Start-Process powershell -NoNewWindow -ArgumentList "python -m uv run mkdocs serve"
          curl.exe -fs --retry 120 --retry-delay 5 --retry-all-errors -o NUL http://127.0.0.1:8000/en/
      - name: Test, in cmd
        if: runner.os == 'Windows'
        shell: cmd
        run: python -m uv run pytest
