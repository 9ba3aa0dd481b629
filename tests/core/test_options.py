import msgspec
import pytest

from kitchentable.core.options import options_of
from kitchentable.games.newyear.pack import Pack


@pytest.mark.parametrize("kind", [float, str, list[int], tuple[str, ...], int | None, Pack])
def test_an_option_of_an_unknown_type_is_an_error_and_not_taken_for_a_pack(kind):
    with pytest.raises(TypeError, match="The option luck "):
        options_of(msgspec.defstruct("Rules", [("luck", kind)]))
