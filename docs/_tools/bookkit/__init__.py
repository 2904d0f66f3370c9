"""The tools that make the book. They are not in the reader's wheel.

Imports run one way: `source` ← `checker`, `compute` ← `render` ← `plugin`.
"""
