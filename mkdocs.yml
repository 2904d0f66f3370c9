site_name: prmlbook
site_description: PRML 1장을 수식 검사와 실행되는 코드로 읽는 교과서
# Optional. Every link is relative, so the site works wherever it is put.
site_url: !ENV [SITE_URL, ""]
copyright: >-
  C. M. Bishop, <i>Pattern Recognition and Machine Learning</i> (Springer, 2006)의 순서와 번호를 따른다.
  글, 그림, 코드는 이 책의 것이며 MIT 라이선스로 배포한다.
strict: true
exclude_docs: /_*/
watch: [prmlbook, tests/identities]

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
  generator: false
extra_css: [assets/book.css]
extra_javascript: [assets/book.js]

hooks:
  - docs/_hooks/mkdocs_hooks.py
  - docs/_hooks/search/hook.py

markdown_extensions:
  - admonition
  - attr_list
  - def_list
  - md_in_html
  - pymdownx.details
  - pymdownx.highlight
  - pymdownx.superfences
  - smarty: { smart_dashes: false, smart_ellipses: false }
  - tables
  - toc: { permalink: "#", toc_depth: 3 }

validation:
  omitted_files: warn
  absolute_links: warn
  unrecognized_links: warn
  anchors: warn

plugins:
  - mkdocstrings:
      enable_inventory: false
      handlers:
        python:
          options:
            docstring_section_style: list
            heading_level: 3
            members_order: source
            merge_init_into_class: true
            show_root_full_path: false
            show_root_heading: true
            show_source: false
            filters: ["!^_", "^__call__$"]
  - i18n:
      docs_structure: folder
      fallback_to_default: false
      reconfigure_material: false
      reconfigure_search: false
      languages:
        - locale: ko
          name: 한국어
          default: true
          nav_translations:
            Home: 처음
            Curve fitting: 곡선 피팅
            Probability: 확률
            Models and dimensions: 모델과 차원
            Decisions: 결정
            Information: 정보
            In practice: 실전
            Look it up: 찾아보기
            About: 이 책에 대하여
        - locale: en
          name: English
          theme: { language: en }
          site_description: Chapter 1 of PRML, with checked formulas and code that runs
          copyright: >-
            Follows the order and numbering of C. M. Bishop, <i>Pattern Recognition and Machine
            Learning</i> (Springer, 2006). The text, figures and code are our own, under the MIT licence.

nav:
  - Home: index.md
  - running.md
  - Curve fitting:
      - ch1/curve-fitting.md
  - Probability:
      - ch1/probability.md
      - ch1/densities.md
      - ch1/expectations.md
      - ch1/bayesian-probability.md
      - ch1/gaussian.md
      - ch1/curve-fitting-revisited.md
      - ch1/bayesian-curve-fitting.md
  - Models and dimensions:
      - ch1/model-selection.md
      - ch1/dimensionality.md
  - Decisions:
      - ch1/decision-theory.md
      - ch1/inference-and-decision.md
      - ch1/regression-loss.md
  - Information:
      - ch1/entropy.md
      - ch1/differential-entropy.md
      - ch1/relative-entropy.md
  - In practice:
      - ch1/own-data.md
      - ch1/floating-point.md
  - Look it up:
      - equations.md
      - exercises.md
      - notation.md
      - glossary.md
      - api.md
  - About:
      - checks.md
      - accuracy.md
      - searching.md
      - reading.md
      - contributing.md
