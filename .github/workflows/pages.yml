name: Publish the book

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read
  pages: write
  id-token: write

concurrency:
  group: pages

jobs:
  publish:
    runs-on: ubuntu-latest
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: python -m pip install uv
      # The marks on the pages say that these pass.
      - run: uv run pytest -q tests/identities
      - id: pages
        uses: actions/configure-pages@v6
      - run: uv run --group pdf mkdocs build --strict
        env:
          SITE_URL: ${{ steps.pages.outputs.base_url }}/
          REPO_URL: ${{ github.server_url }}/${{ github.repository }}
      # What upload-pages-artifact does; its version 4 still calls an action on Node 20.
      - run: tar --directory site --create --file "$RUNNER_TEMP/artifact.tar" .
      - uses: actions/upload-artifact@v7
        with:
          name: github-pages
          path: ${{ runner.temp }}/artifact.tar
          retention-days: 1
      - id: deploy
        uses: actions/deploy-pages@v5
