"""What a notebook shows."""
import re
from xml.etree import ElementTree

import pytest

import nimber

SVG = "{http://www.w3.org/2000/svg}"


def drawing(thing):
    return ElementTree.fromstring(re.search("<svg.*</svg>", thing._repr_html_())[0])


def test_a_table_and_its_plot():
    table = nimber.table("kayles", 99)
    assert "<tr><td>4</td><td>first</td><td>1</td></tr>" in table._repr_html_()
    assert "first 60 of 100" in table._repr_html_()
    pairs = nimber.table(nimber.Game(lambda s: [(s[0] - 1, s[1])] if s[0] else []), 3, 2)
    lost = ElementTree.fromstring(pairs.plot()._repr_svg_()).find(f"{SVG}path[@class='lost']")
    assert lost.get("d").count("z") == 6
    with pytest.raises(ValueError, match="one number or two"):
        nimber.table("{x,*R} -> {*R}", 2, heaps=1).plot()


def test_users_text_stays_text():
    words = nimber.table('(*L,"<b>",*R) -> (*L,*R)', heaps=3)
    assert "&lt;b&gt;" in words._repr_html_() and "<b>" not in words._repr_html_()


def test_boards_and_graphs():
    cells = drawing(nimber.Position("cram ..x/...")).findall(f"{SVG}rect")
    assert [cell.get("fill") == cells[0].get("fill") for cell in cells] == [1, 1, 0, 1, 1, 1]
    picture = drawing(nimber.Position("hackenbush 0-1 1-2 1-2 2-2"))
    assert len(picture.findall(f"{SVG}circle")) == 3
    assert len({path.get("d") for path in picture.findall(f"{SVG}path")}) == 4
    assert nimber.Position([3, 4])._repr_html_() is None


def test_an_automaton():
    nodes = drawing(nimber.prove("n -> n-1; n/2 if n>0")).findall(f"{SVG}circle")
    assert [node.get("fill") != "#fff" for node in nodes] == [True, False, True]
