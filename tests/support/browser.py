"""A real Chromium, with no network."""

import os
import shutil

import pytest
from playwright.sync_api import sync_playwright

PHONE, DESKTOP = 360, 1280
_OFFLINE = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]


@pytest.fixture(scope="module")
def browser():
    found = next(
        filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None
    )
    if found is None:
        give_up = pytest.fail if os.environ.get("BASECONTACT_NEEDS_BROWSER") else pytest.skip
        give_up("there is no chromium on PATH")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=found, args=[*_OFFLINE, "--disable-quic"])


@pytest.fixture
def visit(browser):
    """Opens a file. No page may ask for anything else, or report an error."""
    faults, pages = [], []

    def open_(path, width=DESKTOP, **options):
        page = browser.new_page(viewport={"width": width, "height": 800}, offline=True, **options)
        page.on("pageerror", faults.append)
        page.on("console", lambda message: faults.append(message.text))
        page.on("request", lambda asked: asked.url == path.as_uri() or faults.append(asked.url))
        page.goto(path.as_uri())
        pages.append(page)
        return page

    yield open_
    for page in pages:
        page.close()
    assert faults == []


@pytest.fixture
def few_spots(monkeypatch):
    """An exported drag is ruled on at fewer places, which is most of the time that it takes."""
    for name, most in (("_FIRST_SPOTS", 30), ("_FINER_SPOTS", 10), ("_MOST_COMBINATIONS", 100)):
        monkeypatch.setattr(f"basecontact.lessons.page.spots.{name}", most)
