"""Text stays text, wherever it meets markup."""

import pytest

from ui.core.buttons import Button
from ui.core.common import Back
from ui.core.html import joined, tag

TYPED = '<b class="x">&'
ESCAPED = "&lt;b class=&#34;x&#34;&gt;&amp;"


@pytest.mark.parametrize(
    "made",
    [
        tag("p", TYPED),
        tag("p", title=TYPED),
        tag("hr") + TYPED,
        TYPED + tag("hr"),
        joined(TYPED),
        joined(Button(Back(), TYPED)),
    ],
)
def test_text_is_escaped_once(made):
    assert ESCAPED in tag("div", made)


def test_attributes_are_written_as_html_has_them():
    made = tag("input", class_="a", aria_pressed=False, checked=True, hidden=False, id=None, data_size=1.5)
    assert made == '<input class="a" aria-pressed="false" checked data-size="1.5">'
