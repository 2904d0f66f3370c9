"""Every address and anchor of a released edition still works."""

import re
import zipfile
from pathlib import Path

import pytest

from tests.project import BOOK

LINES = Path(__file__).with_name("released.txt").read_text(encoding="utf-8").splitlines()
RELEASED = [line.split() for line in LINES if not line.startswith("#")]


def test_every_released_address_and_anchor_is_there(site):
    missing = []
    for address, *anchors in RELEASED:
        for prefix in ["", "en/"] if address.startswith("*/") else [""]:
            path = site / (prefix + address.removeprefix("*/"))
            if path.is_dir():
                html = (path / "index.html").read_text(encoding="utf-8")
                ids = set(re.findall(r' id="([^"]+)"', html))
                missing += [f"{prefix}{address}#{name}" for name in anchors if name not in ids]
            elif not path.is_file():
                missing.append(prefix + address)
    assert missing == []


@pytest.mark.parametrize("version", [BOOK.version, *BOOK.manifest.earlier_versions])
def test_a_wheel_holds_the_library_under_the_version_in_its_name(site, version):
    with zipfile.ZipFile(site / f"prmlbook-{version}-py3-none-any.whl") as wheel:
        assert (
            f"\nVersion: {version}\n"
            in wheel.read(f"prmlbook-{version}.dist-info/METADATA").decode()
        )
        assert {name.partition("/")[0] for name in wheel.namelist()} == {
            "prmlbook",
            f"prmlbook-{version}.dist-info",
        }
