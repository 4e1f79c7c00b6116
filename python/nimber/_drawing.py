"""Tables, boards and graphs as HTML and SVG, for a notebook. All text in them is escaped."""
from __future__ import annotations

import cmath
import html
import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

BLUE, ORANGE = "#2563a8", "#c2410c"
MOST_NODES = 30  # A larger automaton would be a tangle.
RADIUS = 14

# The letters are those of src/model/sketch.hpp. Each has its text, and its background.
CELLS = {".": ("", "#f4f2ed"), "#": ("", "#858b93"), "o": ("", "#7b4a2b"), "P": ("☠", "#8fce8f"),
         "H": ("H", "#f2c84b"), "T": ("T", "#f4f2ed"), "Q": ("♛", "#f2c84b"), " ": ("", "none")}


def table_html(header: Iterable[object], rows: Iterable[Iterable[object]]) -> str:
    def line(row: Iterable[object], tag: str) -> str:
        return f"<tr>{''.join(f'<{tag}>{html.escape(str(cell))}</{tag}>' for cell in row)}</tr>"

    return f"<table>{line(header, 'th')}{''.join(line(row, 'td') for row in rows)}</table>"


def _svg(corner: complex, far_corner: complex, shapes: Iterable[str]) -> str:
    size = far_corner - corner
    return (f'<svg xmlns="http://www.w3.org/2000/svg" width="{size.real:.0f}" '
            f'height="{size.imag:.0f}" viewBox="{_pair(corner)} {_pair(size)}" font-size="13" '
            'font-family="sans-serif" text-anchor="middle" style="background:#fff">'
            f'{"".join(shapes)}</svg>')


def _pair(point: complex) -> str:
    return f"{point.real:.1f} {point.imag:.1f}"


def _text(at: complex, text: object, colour: str = "#22262b") -> str:
    return (f'<text x="{at.real:.1f}" y="{at.imag + 4.5:.1f}" fill="{colour}">'
            f"{html.escape(str(text))}</text>")


def _board(rows: list[str], counts_from_corner: bool) -> str:
    side, first = 2 * RADIUS, 0 if counts_from_corner else 1
    shapes = [_text(side * complex(x, -1), x + first) for x in range(len(rows[0]))]
    for y, row in enumerate(rows):
        number = len(rows) - 1 - y if counts_from_corner else y + 1
        shapes.append(_text(side * complex(-1, y), number))
        for x, (text, colour) in enumerate(CELLS[cell] for cell in row):
            shapes += [f'<rect x="{side * x - RADIUS}" y="{side * y - RADIUS}" width="{side - 2}" '
                       f'height="{side - 2}" rx="3" fill="{colour}"/>',
                       _text(side * complex(x, y) - 1 - 1j, text)]
    return _svg(side * (-1.5 - 1.5j), side * complex(len(rows[0]), len(rows)), shapes)


class Edge(NamedTuple):
    tail: int
    head: int
    label: str = ""


def _on_a_circle(nodes: Sequence[int]) -> dict[int, complex]:
    radius = max(70, 19 * len(nodes))
    return {node: cmath.rect(radius, cmath.pi + cmath.tau * i / len(nodes))
            for i, node in enumerate(nodes)}


def _up_from(ground: int, edges: Sequence[Edge]) -> dict[int, complex]:
    """Puts each vertex as high as it is far from the ground."""
    places: dict[int, complex] = {}
    level, height = [ground], 0
    while level:
        places |= {node: 70 * complex(i - len(level) / 2, -height) for i, node in enumerate(level)}
        beyond = (b for node in level for tail, head, _ in edges
                  for a, b in ((tail, head), (head, tail)) if a == node and b not in places)
        level, height = list(dict.fromkeys(beyond)), height + 1
    return places


def _edge(start: complex, end: complex, lane: int, label: str, is_directed: bool) -> str:
    """Draws a curve from rim to rim. Edges between the same nodes each have a lane."""
    if start == end:
        out = cmath.rect(55 + 15 * lane, cmath.phase(start))
        first, second = start + out * (1 - 0.5j), start + out * (1 + 0.5j)
    else:
        aside = cmath.rect(20 * (lane + is_directed), cmath.phase(end - start)) * 1j
        first, second = (2 * start + end) / 3 + aside, (start + 2 * end) / 3 + aside
    start += cmath.rect(RADIUS, cmath.phase(first - start))
    back = cmath.rect(1, cmath.phase(second - end))
    end += RADIUS * back
    tip = (f'<path d="M{_pair(end)}L{_pair(end + back * (9 + 4j))} {_pair(end + back * (9 - 4j))}z"'
           "/>")
    # Edges cross in the middle of a circle, so a label stands on its edge near the tail.
    at = (27 * start + 27 * first + 9 * second + end) / 64
    tag = f'<ellipse cx="{at.real:.1f}" cy="{at.imag:.1f}" rx="7" ry="8" fill="#fff"/>'
    return (f'<path d="M{_pair(start)}C{_pair(first)} {_pair(second)} {_pair(end)}" fill="none" '
            f'stroke="#5b636d"/>{tip * is_directed}{label and tag + _text(at, label, BLUE)}')


def _graph(places: Mapping[int, complex], edges: Iterable[Edge], colours: Mapping[int, str],
           is_directed: bool) -> str:
    shapes = []
    lanes: Counter[tuple[int, int]] = Counter()
    for tail, head, label in edges:
        if not is_directed:
            tail, head = sorted((tail, head))
        shapes.append(_edge(places[tail], places[head], lanes[tail, head], label, is_directed))
        lanes[tail, head] += 1
    for node, at in places.items():
        shapes += [f'<circle cx="{at.real:.1f}" cy="{at.imag:.1f}" r="{RADIUS}" stroke="#5b636d" '
                   f'fill="{colours.get(node, "#fff")}"/>',
                   _text(at, node, "#fff" if node in colours else "#22262b")]
    xs, ys = [at.real for at in places.values()], [at.imag for at in places.values()]
    margin = 70 + 70j
    return _svg(complex(min(xs), min(ys)) - margin, complex(max(xs), max(ys)) + margin, shapes)


def sketch_html(rows: list[str], counts_from_corner: bool, vertices: list[tuple[int, int]],
                ends: list[tuple[int, int]], is_directed: bool, ground: int | None) -> str:
    """Draws a board or a graph. Each vertex comes with the number of tokens on it."""
    if rows:
        return _board(rows, counts_from_corner)
    edges = [Edge(*pair) for pair in ends]
    if ground is not None:
        return _graph(_up_from(ground, edges), edges, {ground: "#2f6b2f"}, is_directed)
    colours = {vertex: BLUE for vertex, tokens in vertices if tokens}
    return _graph(_on_a_circle([vertex for vertex, _ in vertices]), edges, colours, is_directed)


def automaton_html(dot: str) -> str:
    """Draws the automaton that the library has written for Graphviz, unless it is too large."""
    nodes = re.findall(r"^  (\d+) \[shape=(double)?circle]", dot, re.M)
    base = re.search(r"Digits in (.*?),", dot)
    if not base or len(nodes) > MOST_NODES:
        return ""
    edges = [Edge(int(tail), int(head), label)
             for tail, head, label in re.findall(r'(\d+) -> (\d+) \[label="(.*)"]', dot)]
    colours = {int(node): ORANGE for node, is_lost in nodes if is_lost}
    return (_graph(_on_a_circle(range(len(nodes))), edges, colours, True)
            + f"<p>Begin at 0, and follow the state's digits in {html.escape(base[1])}, from the "
            "left. It is lost if you end at an orange node.</p>")
