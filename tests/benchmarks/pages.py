"""Audit every page in both languages and colour schemes: `python -m tests.benchmarks.pages SITE`.

Light pages are opened at desktop width and dark ones at 390 px. Further arguments keep only
the addresses that contain one of them.
"""

import sys
from pathlib import Path
from statistics import median

from tests.browser import harness
from tests.browser.audit import addresses, audit

VIEWS = {"light": harness.DESKTOP, "dark": harness.PHONE}


def main(site, *wanted):
    site, rows = Path(site), []
    with harness.serve(site) as base, harness.chromium() as browser:
        for address in addresses(site):
            if wanted and not any(part in address for part in wanted):
                continue
            for scheme, viewport in VIEWS.items():
                page = harness.new_page(browser, base, color_scheme=scheme, viewport=viewport)
                kilobytes, shift, faults = audit(page, site, address, axe=True)
                page.context.close()
                rows.append((kilobytes, shift, faults, address))
                print(f"/{address} {scheme}: {kilobytes:.0f} KB, {shift:.4f}", *faults, flush=True)
    weights, shifts, faults, _ = zip(*rows, strict=True)
    heaviest = max(rows)
    print(f"\n{len(rows)} visits, {sum(map(len, faults))} faults")
    print(f"median {median(weights):.0f} KB, heaviest {heaviest[0]:.0f} KB (/{heaviest[3]})")
    print(f"largest layout shift {max(shifts):.4f}")
    return any(faults)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
