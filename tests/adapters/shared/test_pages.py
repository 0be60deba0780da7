from hypothesis import given
from hypothesis import strategies as st

from adapters.shared.pages import paginate
from bot.api.views import Span

spans = st.builds(
    lambda text, times: Span(text * times), st.text("ab ", max_size=9), st.integers(1, 900)
)


@given(st.lists(st.lists(spans, max_size=3).map(tuple), max_size=6))
def test_pages_fit_and_lose_nothing(lines):
    pages = paginate(lines, lambda span: (span.text, len(span.text) / 2000))
    assert all(0 < len(page) <= 2000 for page in pages)
    whole = "".join(span.text for spans in lines for span in spans)
    assert "".join("".join(pages).split()) == "".join(whole.split())
