import re

import pytest
from markdown_it import MarkdownIt
from play import played
from serving import REN, ApiDuel, run

from iaijutsu.narration.export import export

HOSTILE = "[/quote][img]x[/img] <script>x</script> ![i](x) @everyone"


def fought():
    duel = played(
        {"name": "[b]*Aoi*<i>"},
        {},
        "hachigoku",
        "skill",
        "a assess; b assess; a total 15; b total 9; a stand first=a; b stand",
    )
    duel.play(
        "a focus",
        say=f"Some *calm* **words**. {HOSTILE}\n\n# No heading\n\n> A quote\n\n- one\n- [two](https://duels.example/a_(b))",
    )
    duel.play("b focus", say="A reply.")
    duel.play("a call")
    view = duel.view()
    view.address = "https://duels.example/duels/x"
    return view


def test_bbcode_uses_only_stock_tags_and_players_text_stays_text():
    text = export(fought(), "bbcode")
    tags = re.findall(r"\[(/?[a-z*]+)", text)
    assert set(tags) == {"b", "/b", "i", "/i", "url", "/url", "quote", "/quote", "list", "/list", "*"}
    assert all(tags.count(tag) == tags.count(f"/{tag}") for tag in ("b", "quote"))
    assert "[i]calm[/i] [b]words[/b]" in text and "[url=https://duels.example/duels/x#roll-2]Roll 2[/url]" in text


def test_markdown_renders_players_text_as_text():
    html = MarkdownIt().render(export(fought(), "markdown"))
    assert (
        "<em>calm</em>" in html
        and "[b]*Aoi*&lt;i&gt;" in html
        and 'href="https://duels.example/duels/x#roll-1"' in html
    )
    assert not re.search("<script|<img|<h1|<i>|@everyone", html)


def test_the_page_needs_no_server():
    page = export(fought(), "html")
    assert "<em>calm</em>" in page and 'id="roll-2"' in page and not re.search("<script|<img|<link|<i>", page)


@pytest.mark.parametrize("form", ["text", "bbcode", "markdown"])
def test_the_latest_exchange(form):
    text = export(fought(), form, latest=True)
    assert "A reply." in text and "calls the Strike" in text and "calm" not in text


def test_what_is_copied_is_public_and_a_downloaded_record_keeps_its_links(server, tmp_path):
    duel = ApiDuel(server, "l5r3-bamboo", a=REN, game_master=True)
    duel.finish()
    (tmp_path / "duel.toml").write_text(duel.send("GET", "/record", "gm").text, "utf-8")
    copied = server.http.get(f"/duels/{duel.id}/export?format=bbcode").text
    assert copied + "\n" == run("replay", tmp_path / "duel.toml", "--format", "bbcode").stdout
    assert f"{server.url}/duels/{duel.id}#roll-1" in copied and "8k3" not in copied and "In truth" not in copied
    numbered = [
        {roll["number"]: roll["total"] for roll in duel.view(seat)["rolls"] if "number" in roll}
        for seat in ("gm", None)
    ]
    assert numbered[0] == numbered[1]
