from tests.browser.conftest import browser, new_player, site, url  # noqa: F401
