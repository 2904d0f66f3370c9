import os
import shutil

import pytest

from tests.bookkit.small_book import SmallBook

PUBLISHED = {"SITE_URL": "https://example.org/book/", "REPO_URL": "https://example.org/a/b"}


@pytest.fixture(scope="session")
def built_small_book(tmp_path_factory):
    book = SmallBook(tmp_path_factory.mktemp("small"))
    book.create()
    environment = {k: v for k, v in os.environ.items() if k != "NO_MKDOCS_2_WARNING"}
    book.first_build = book.mkdocs("build", "--strict", env=environment | PUBLISHED)
    assert book.first_build.returncode == 0, book.first_build.stdout
    return book


@pytest.fixture
def small_book(built_small_book, tmp_path):
    """A copy to spoil, with the cache of one good build."""
    shutil.copytree(built_small_book.root, tmp_path / "book", ignore=shutil.ignore_patterns("site"))
    return SmallBook(tmp_path / "book")
