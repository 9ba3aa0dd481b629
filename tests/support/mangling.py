"""Hypothesis strategies that damage a good file."""

import copy

from hypothesis import strategies as st

ANYTHING = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats(allow_nan=False) | st.text(max_size=8),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=5), inner, max_size=3),
    max_leaves=4,
)


@st.composite
def mangled_bytes(draw, clean):
    start = draw(st.integers(0, len(clean)))
    return clean[:start] + draw(st.binary(max_size=4)) + clean[start + draw(st.integers(0, 40)) :]


@st.composite
def mangled_values(draw, clean):
    """One entry, at any depth, is replaced, dropped or doubled."""
    whole = holder = copy.deepcopy(clean)
    while True:
        key = draw(st.sampled_from(list(holder) if isinstance(holder, dict) else range(len(holder))))
        if not (isinstance(holder[key], dict | list) and holder[key] and draw(st.integers(0, 4))):
            break
        holder = holder[key]
    match draw(st.sampled_from(["replace", "drop", "double"])):
        case "replace":
            holder[key] = draw(ANYTHING)
        case "drop":
            del holder[key]
        case "double" if isinstance(holder, list):
            holder.append(holder[key])
        case "double":
            holder[key + draw(st.text(min_size=1, max_size=2))] = holder[key]
    return whole
