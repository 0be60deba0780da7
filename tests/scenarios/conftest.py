import pytest

from tests.harness.hosting import hosted


@pytest.fixture
async def both(folder):
    from tests.harness.both import BothWorld

    async with hosted(BothWorld(folder)) as world:
        yield world


@pytest.fixture(autouse=True)
def always_inline(inline):
    """Scenarios are about what people see, so they need no threads or processes."""
