"""Players' prose as HTML: a little Markdown, with raw HTML and images off."""

from functools import lru_cache

from markdown_it import MarkdownIt
from markupsafe import Markup

# Headings would break the page's outline, and the rest would swallow text that a writer meant to be seen.
_MARKDOWN = MarkdownIt("commonmark", {"html": False, "breaks": True, "maxNesting": 100}).disable(
    ["image", "heading", "lheading", "code", "fence", "reference", "entity"]
)


@lru_cache(maxsize=2048)
def render_prose(text: str) -> Markup:
    return Markup(_MARKDOWN.render(text).replace("<a href=", '<a rel="nofollow noopener ugc" href='))
