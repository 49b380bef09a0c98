import pytest

@pytest.fixture
def volunteer_page(page, live_server):
    page.set_default_timeout(8000)
    page.goto(live_server.url + "/test-login/")
    return page
