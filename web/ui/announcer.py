"""What a screen reader hears. Lines that only the holder may know are taken off the page with their hand."""

from pyscript import document

from ui.dom import by_id

KEPT_LINES = 30


def announce(lines: list[str], is_public: bool = False) -> None:
    region = by_id("announcer")
    for line in lines:
        paragraph = document.createElement("p")
        paragraph.textContent = line
        if not is_public:
            paragraph.className = "secret"
        region.append(paragraph)
    # Counted by public lines alone, so that what stays does not depend on how many secrets there were.
    public = region.querySelectorAll("p:not(.secret)")
    if public.length > KEPT_LINES:
        oldest = public[public.length - KEPT_LINES]
        while oldest.previousSibling:
            oldest.previousSibling.remove()


def hush(only_secrets: bool = False) -> None:
    for paragraph in by_id("announcer").querySelectorAll(".secret" if only_secrets else "p"):
        paragraph.remove()
