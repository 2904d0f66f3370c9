"""The book that the tests are about."""

from pathlib import Path

from bookkit.source import Book

ROOT = Path(__file__).resolve().parents[1]
BOOK = Book(ROOT)
