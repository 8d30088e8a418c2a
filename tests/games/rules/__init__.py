import pytest

pytest.register_assert_rewrite(
    f"{__name__}.simulation", f"{__name__}.thingthing.adapter", f"{__name__}.thingamabots.adapter"
)
