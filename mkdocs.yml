# The pages and their order are in docs/_data/contents.yml.
site_name: prmlbook
# Optional. Every link is relative, so the site works wherever it is put.
site_url: !ENV [SITE_URL, ""]
strict: true
# bookkit reads the pages, and hands them to MkDocs finished.
exclude_docs: |
  /_*/
  /ko/
  /en/
watch: [prmlbook, pyproject.toml, tests/identities]

theme:
  name: material
  custom_dir: docs/_theme
  language: ko
  font: false
  favicon: assets/logo.svg
  logo: assets/logo.svg
  features:
    - content.code.copy
    - navigation.footer
    - navigation.sections
    - toc.follow
  palette:
    - media: "(prefers-color-scheme: light)"
      scheme: default
      primary: custom
      accent: custom
      toggle: { icon: material/weather-night, name: 어두운 화면 / Dark mode }
    - media: "(prefers-color-scheme: dark)"
      scheme: slate
      primary: custom
      accent: custom
      toggle: { icon: material/white-balance-sunny, name: 밝은 화면 / Light mode }

extra:
  # Optional: the repository on GitHub. Not repo_url, with which every page would call GitHub.
  repository: !ENV [REPO_URL, ""]
  # Imported here, before the theme loads, so that it can silence the theme's banner.
  plugin: !!python/module:bookkit.plugin
extra_css: [assets/book.css]
extra_javascript: [assets/book.js]

plugins: [book]
