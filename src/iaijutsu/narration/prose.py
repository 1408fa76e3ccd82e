"""Players' prose is a little Markdown, with raw HTML and images off. Here it is written out for each kind of page."""

import re
from collections.abc import Callable, Iterable, Mapping
from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple

from markdown_it import MarkdownIt
from markdown_it.token import Token
from markdown_it.tree import SyntaxTreeNode
from markupsafe import Markup

# Headings would break the page's outline, and the rest would swallow text that a writer meant to be seen.
_OFF = ["image", "heading", "lheading", "code", "fence", "reference", "entity"]
_MARKDOWN, _UNMARKED = (
    MarkdownIt("commonmark", {"html": False, "breaks": True, "maxNesting": 100}).disable(off)
    for off in (_OFF, [*_OFF, "link", "emphasis", "list", "blockquote", "backticks", "autolink"])
)
MOST_BRACKETS, MOST_MARKS, DEEPEST = 40, 1_500, 24
_UNSEEN = "\u200b"  # a space of no width


def _parse(text: str) -> list[Token]:
    """No story needs more marks than these. Past them, reading is slow or recurses too far, so they stay as typed."""
    if text.count("[") <= MOST_BRACKETS and sum(map(text.count, "*_`<>-+")) <= MOST_MARKS:
        tokens = _MARKDOWN.parse(text)
        steps = (each.nesting for token in tokens for each in (token, *(token.children or ())))
        if max(accumulate(steps), default=0) <= DEEPEST:
            return tokens
    return _UNMARKED.parse(text)


@lru_cache(maxsize=2048)
def render_prose(text: str) -> Markup:
    html = _MARKDOWN.renderer.render(_parse(text), _MARKDOWN.options, {})
    return Markup(html.replace("<a href=", '<a rel="nofollow noopener ugc" href='))


class Markings(NamedTuple):
    escape: Callable[[str], str]
    around: Mapping[str, str]  # a format for each kind of node
    link: str
    quote: Callable[[str], str]

    def mark(self, kind: str, inner: str) -> str:
        return self.around.get(kind, "{}").format(inner)

    def linked(self, inner: str, address: str) -> str:
        safe = re.sub(r"[\[\]()\s<>]", lambda bad: f"%{ord(bad[0]):02X}", address)
        return self.link.format(inner, safe)

    def prose(self, text: str) -> str:
        return self._blocks(SyntaxTreeNode(_parse(text)).children)

    def _blocks(self, nodes: Iterable[SyntaxTreeNode]) -> str:
        return "\n\n".join(map(self._node, nodes))

    def _node(self, node: SyntaxTreeNode) -> str:
        match node.type:
            case "text" | "code_inline":
                return self.escape(node.content)
            case "softbreak" | "hardbreak":
                return self.mark("break", "\n")
            case "hr":
                return self.escape("* * *")
            case "blockquote":
                return self.quote(self._blocks(node.children))
            case "bullet_list" | "ordered_list":
                return self.mark(
                    "list", "\n".join(self.mark("item", self._blocks(item.children)) for item in node.children)
                )
        inner = "".join(map(self._node, node.children))
        return self.linked(inner, str(node.attrs["href"])) if node.type == "link" else self.mark(node.type, inner)


def escape_markdown(text: str) -> str:
    """Chat programs also read @name as a call to someone."""
    marked = re.sub(r"([\\`*_\[\]<>~|#&])", r"\\\1", text).replace("@", f"@{_UNSEEN}")
    marked = re.sub("!$", r"\\!", marked)  # before a link, it would make an image
    return re.sub(r"^(\s*[0-9]*)([-+=.)])(?=\s|$|[-=])", r"\1\\\2", marked)


# Stock phpBB has no way to escape a bracket, but does not read a tag that has an unseen space in it.
BBCODE = Markings(
    lambda text: text.replace("[", f"[{_UNSEEN}"),
    {"em": "[i]{}[/i]", "strong": "[b]{}[/b]", "list": "[list]{}[/list]", "item": "[*]{}"},
    "[url={1}]{0}[/url]",
    "[quote]{}[/quote]".format,
)
MARKDOWN = Markings(
    escape_markdown,
    {"em": "*{}*", "strong": "**{}**", "item": "- {}", "break": "  {}"},
    "[{0}]({1})",
    lambda text: "\n".join(f"> {line}  " if line else ">" for line in text.split("\n")),
)
