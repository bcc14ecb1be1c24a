"""Draw the bar chart of the docs."""

from html import escape

from bench.report import Panel, figure

COLUMNS = 2
PANEL_WIDTH, NAME_WIDTH, BAR_WIDTH = 400, 125, 205
ROW, TITLE, MARGIN = 20, 26, 18
OURS, OTHERS = "#0969da", "#afb8c1"


def chart(panels: list[Panel]) -> str:
    shapes, top = [], MARGIN
    for first in range(0, len(panels), COLUMNS):
        row = panels[first : first + COLUMNS]
        shapes += [
            shape for place, panel in enumerate(row) for shape in _panel(panel, MARGIN + place * PANEL_WIDTH, top)
        ]
        top += TITLE + ROW * max(len(panel.values) for panel in row) + MARGIN
    size = f'width="{MARGIN + COLUMNS * PANEL_WIDTH}" height="{top}"'
    opening = [
        f'<svg xmlns="http://www.w3.org/2000/svg" {size} font-family="sans-serif" font-size="12" fill="#1f2328">',
        "<title>anyforge beside its peers</title>",
        f'<rect {size} rx="6" fill="#ffffff"/>',
    ]
    return "\n".join([*opening, *shapes, "</svg>", ""])


def _panel(panel: Panel, left: int, top: int) -> list[str]:
    shapes = [f'<text x="{left}" y="{top + 14}" font-size="13" font-weight="bold">{escape(panel.title)}</text>']
    for place, (name, value) in enumerate(sorted(panel.values.items(), key=lambda bar: bar[1])):
        x, y = left + NAME_WIDTH, top + TITLE + place * ROW
        width = max(1, round(BAR_WIDTH * value / max(panel.values.values())))
        colour, weight = (OURS, "bold") if name == "anyforge" else (OTHERS, "normal")
        shapes += [
            f'<text x="{x - 8}" y="{y + 11}" text-anchor="end" font-weight="{weight}">{escape(name)}</text>',
            f'<rect x="{x}" y="{y}" width="{width}" height="14" rx="2" fill="{colour}"/>',
            f'<text x="{x + width + 6}" y="{y + 11}" font-weight="{weight}">{figure(value)}</text>',
        ]
    return shapes
