"""Links from a page back to the repository on GitHub, when the build is told of one."""

from urllib.parse import urlencode

from bookkit.render.context import Context, address
from bookkit.source import Page


def source_link(written: Page, page: Context) -> str:
    return page.edition.repository and f"{page.edition.repository}/blob/main/{written.path}"


def report_link(title: str, page: Context) -> str:
    """A new issue that already says where the reader was, and in which version."""
    place = page.edition.site_url + address(page.language, page.name)
    lines = [
        f"{page.say('Place', '위치')}: {place}",
        f"{page.say('Version', '버전')}: {page.book.version}",
        page.say("What is wrong:", "잘못된 점:"),
    ]
    query = urlencode(
        {"title": f"{page.say('Error', '오류')}: {title}", "body": "\n\n".join(lines)}
    )
    return page.edition.repository and f"{page.edition.repository}/issues/new?{query}"
