"""Low-ink pictures: the same drawings, as outlines with a pale wash."""

import re
from xml.etree import ElementTree

# The share of its colour that each kind of paint keeps.
STRENGTH = {"fill": 0.14, "stop-color": 0.06, "stroke": 0.6}
_HEX = re.compile(r"#([0-9a-f]{3}|[0-9a-f]{6})", re.IGNORECASE)
# Eyes and pips are smaller than this, and would vanish in a wash.
LARGEST_DOT = 4.5


def paled(markup: str) -> str:
    drawing = ElementTree.fromstring(markup)
    for shape in drawing.iter():
        dot = float(shape.get("r", shape.get("rx", "inf")).rstrip("%")) <= LARGEST_DOT and "width" not in shape.attrib
        for paint, strength in STRENGTH.items():
            if found := _HEX.fullmatch(shape.get(paint, "")):
                shape.set(paint, _tint(found[1], STRENGTH["stroke"] if dot else strength))
    return ElementTree.tostring(drawing, encoding="unicode")


def _tint(digits: str, strength: float) -> str:
    channels = bytes.fromhex(digits if len(digits) == 6 else "".join(digit * 2 for digit in digits))
    return "#" + bytes(round(255 - (255 - channel) * strength) for channel in channels).hex()
