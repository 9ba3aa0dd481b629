"""Sections: the named pieces of a page, and how they travel as differences from those that the page already has.

`static/js/sections.js` is the other end.
"""

import re
import secrets
from collections.abc import Hashable, Mapping
from sys import getsizeof

from markupsafe import Markup

from kitchentable.core.sized_cache import SizedCache

# HTML by name. One section makes room for another with `<slot name="NAME"/>`, which no escaped text can spell.
Sections = Mapping[str, str]
# The lines of a section: new ones as text, and each run of the old ones as its start and end.
Patch = list[str | tuple[int, int]]
Patches = dict[str, Patch]

_SLOT = re.compile(r'<slot name="([\w-]+)"/>')
SENT: SizedCache[dict[str, str]] = SizedCache(128_000_000)
PATCHES: SizedCache[Patch] = SizedCache(16_000_000)
_PIECE_BYTES = 100


def assembled(sections: Sections, name: str = "board") -> Markup:
    """A section with all its slots filled."""
    return Markup(_SLOT.sub(lambda slot: assembled(sections, slot[1]), sections[name]))


def size_of(sections: Sections) -> int:
    """As if it shared none of them, so more than it really takes."""
    return getsizeof(sections) + sum(map(str.__sizeof__, sections.values()))


class PageCopy:
    """The sections that one page holds. If they are no longer known, or not to this `owner`, it is taken to hold none.

    A difference tells something of what it is a difference from, so a copy is found only by the owner that it was for.
    """

    def __init__(self, owner: Hashable, version: str | None) -> None:
        self._owner = owner
        self._at_rest = SENT.pop((owner, version)) or {}
        self._in_frame = dict(self._at_rest)

    def next_frame(self, sections: Sections) -> Patches:
        """From the frame before, or from the page at rest."""
        return _patches(self._in_frame, sections)

    def come_to_rest(self, sections: Sections) -> tuple[Patches, str]:
        """From the page as it last rested, whose choices the frames have put away; and the version that it is then.

        No other server, and no restart of this one, has the same version.
        """
        held, version = self._at_rest, secrets.token_urlsafe(9)
        patches = _patches(held, sections)
        SENT.put((self._owner, version), held, size_of(held))
        return patches, version


def _patches(held: dict[str, str], sections: Sections) -> Patches:
    """Brings `held` up to date. It keeps any other sections, which may come back."""
    patches = {name: _patch(held.get(name, ""), html) for name, html in sections.items() if html != held.get(name)}
    held.update(sections)
    return patches


def _patch(old: str, new: str) -> Patch:
    """The same changes come to everybody at a table, and the common ones to all tables."""
    known = PATCHES.get((old, new))
    if known is None:
        known = patch(old, new)
        PATCHES.put((old, new), known, getsizeof(old) + 2 * getsizeof(new) + _PIECE_BYTES * len(known))
    return known


def patch(old: str, new: str) -> Patch:
    # Markup's own `split` would make Markup of every line.
    olds, news = str(old).split("\n"), str(new).split("\n")
    places = dict(zip(reversed(olds), range(len(olds) - 1, -1, -1), strict=True)) if old else {}
    pieces: Patch = []
    start = end = 0
    for line in news:
        if start < end < len(olds) and olds[end] == line:
            end += 1
            continue
        if start < end:
            pieces.append((start, end))
        # A line that stands in for one old line is most often followed by the same lines as that was.
        start = end + 1 if old and end + 1 < len(olds) and olds[end + 1] == line else places.get(line, -1)
        if start < 0:
            pieces.append(line)
            start = end
        else:
            end = start + 1
    if start < end:
        pieces.append((start, end))
    return pieces
