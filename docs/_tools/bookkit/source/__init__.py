"""Read the book: its manifest, and each page as a tree from which everything else is made."""

from bookkit.source.book import Book
from bookkit.source.files import BookError, read
from bookkit.source.languages import LANGUAGES, other_language
from bookkit.source.markdown import parse, parse_words
from bookkit.source.nodes import Directive, Formula, Heading, Item, Node, Page, formula_id

__all__ = [
    "LANGUAGES",
    "Book",
    "BookError",
    "Directive",
    "Formula",
    "Heading",
    "Item",
    "Node",
    "Page",
    "formula_id",
    "other_language",
    "parse",
    "parse_words",
    "read",
]
