"""One visit in the Firefox that is installed, driven by Mozilla's own client."""

import shutil
import socket

import pytest

from tests.browser.harness import DESKTOP, serve

driver = pytest.importorskip("marionette_driver", reason="Firefox is tested on Linux")
Keys = driver.keys.Keys
PATIENCE = 30  # seconds


def loopback_only(dead_port):
    """Firefox's own services go to a proxy that refuses them. Loopback is never proxied."""
    return {
        "network.proxy.type": 1,
        "network.proxy.http": "127.0.0.1",
        "network.proxy.http_port": dead_port,
        "network.proxy.ssl": "127.0.0.1",
        "network.proxy.ssl_port": dead_port,
        "network.proxy.allow_bypass": False,
        "network.proxy.failover_direct": False,
        "network.dns.disabled": True,
        "network.trr.mode": 5,
        "network.captive-portal-service.enabled": False,
        "network.connectivity-service.enabled": False,
    }


@pytest.fixture
def firefox(tmp_path):
    path = shutil.which("firefox-esr") or shutil.which("firefox")
    if not path:
        pytest.skip("there is no firefox on PATH")
    with socket.socket() as dead:
        dead.bind(("127.0.0.1", 0))  # and never listens
        prefs = loopback_only(dead.getsockname()[1])
        log = str(tmp_path / "firefox.log")
        browser = driver.marionette.Marionette(
            bin=path, port=0, headless=True, prefs=prefs, gecko_log=log
        )
        try:
            browser.start_session()
            browser.timeout.implicit = PATIENCE
            browser.set_window_rect(**DESKTOP)
            yield browser
        finally:
            browser.cleanup()


def test_a_reader_answers_slides_switches_language_and_searches(firefox, site):
    def find(selector):
        return firefox.find_element(driver.By.CSS_SELECTOR, selector)

    with serve(site) as base:
        firefox.navigate(base + "en/ch1/expectations/")
        assert find("article p a.ref").value_of_css_property("text-decoration-line") == "underline"

        find("[id$=prize-variance] input").send_keys("6" + Keys.ENTER)
        assert find("[id$=prize-variance] .answer-verdict").text == "Correct."

        find(".explorer [name=tilt]").send_keys(Keys.END)
        assert find(".explorer[data-ready]").is_displayed()

        find("#ex-1-6-solution > summary").click()
        is_controlled = "return Boolean(navigator.serviceWorker.controller)"
        driver.Wait(firefox, PATIENCE).until(lambda _: firefox.execute_script(is_controlled))
        find(".language-switch").click()
        solution = find("html:lang(ko) #ex-1-6-solution[open]")
        top = firefox.execute_script("return arguments[0].getBoundingClientRect().top", [solution])
        assert 0 < top < DESKTOP["height"]
        assert find(".explorer [name=tilt]").get_property("value") == "8"

        find(".md-search__input").send_keys("1.39")
        result = ".md-search a[href$='#eq-1-39']"
        driver.Wait(firefox, PATIENCE).until(lambda _: find(result).is_displayed())

    # The server has stopped.
    firefox.navigate(base + "ch1/expectations/index.html")
    find(".md-search__input").send_keys("1.39")
    driver.Wait(firefox, PATIENCE).until(lambda _: find(result).is_displayed())


def test_a_reader_edits_and_runs_an_example(firefox, site):
    def find(selector):
        return firefox.find_element(driver.By.CSS_SELECTOR, selector)

    with serve(site) as base:
        firefox.navigate(base + "en/running/")
        find("[data-action=edit]").click()
        find(".cm-content").send_keys(Keys.ENTER + "print(6 * 7)" + Keys.ENTER)
        find("[data-action=run]").click()
        driver.Wait(firefox, 4 * PATIENCE).until(lambda _: "Finished" in find(".snippet").text)
        assert {"42", "p(red | orange) = 2/3"} < set(find(".snippet-output").text.splitlines())
