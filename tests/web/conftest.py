import pytest
from playwright.sync_api import expect

from bbox_dev.browsers import visit
from bbox_dev.site import builder
from bbox_dev.site.server import serving
from support_web import Tab

expect.set_options(timeout=30_000)  # the machine may be busy with the other tests


@pytest.fixture(scope="session")
def files():
    return builder.files([])


@pytest.fixture(scope="session")
def address(files, tmp_path_factory):
    """Not at the root of its host."""
    root = tmp_path_factory.mktemp("host")
    builder.write(files, root / "some" / "where")
    with serving(root) as host:
        yield host + "some/where/"


@pytest.fixture(scope="module")  # Playwright holds the thread's event loop for as long as it runs
def browser():
    with visit.chromium() as browser:
        yield browser


@pytest.fixture
def visitor(browser, address):
    """Makes a first tab, or one `beside` another. No tab may fail, or ask anything of elsewhere."""
    contexts, faults = [], []

    def tab(beside=None, at=address, script="", **options):
        if not beside:
            usual = {"service_workers": "block", "reduced_motion": "reduce"}
            contexts.append(browser.new_context(**usual | options))
        page = (beside.page.context if beside else contexts[-1]).new_page()
        page.add_init_script(script)
        page.on("pageerror", faults.append)
        page.on("console", lambda line: "Traceback" in line.text and faults.append(line.text))
        page.on("request", lambda request: request.url.startswith(at) or faults.append(request))
        return Tab(page, at)

    yield tab
    for context in contexts:
        context.close()
    assert not faults
