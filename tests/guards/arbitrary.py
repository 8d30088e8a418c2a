"""What the property tests share: their settings, and text that is awkward in every known way."""

import os

from hypothesis import HealthCheck, Phase, settings
from hypothesis import strategies as st
from hypothesis.configuration import set_hypothesis_home_dir

TIMES = int(os.environ.get("THINGSITE_PROPERTY_TIMES", 1))
AWKWARD = (
    "aSß İ1²٣-.,;|\t\r\n\"'<&{[=#\x00\x1b\x85\u0301\u0323\u0344\u0e49\u0f73\u200b\u200d\u202e"
    "\u2800\u3164\ufdfa\ufe0f\ufeff\uff9e\uffff\ud83e\udd16🤖🏴\U000e0067\U0001d160猫ש"
)
set_hypothesis_home_dir(os.environ["THINGSITE_DATA_DIR"])

texts = st.lists(st.sampled_from(AWKWARD), max_size=12).map("".join) | st.binary(max_size=20).map(
    lambda raw: raw[: len(raw) // 2 * 2].decode("utf-16-le", "surrogatepass")
)
numbers = st.sampled_from([-1, 2**31, 2**63, -(2**63) - 1, 10**30, 1e308, 0.5, float("nan")])
json_values = st.recursive(
    st.none() | st.booleans() | st.integers(0, 3) | numbers | texts,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(texts, inner, max_size=3),
    max_leaves=5,
)


def seeded(examples):
    return settings(
        max_examples=examples * TIMES,
        derandomize=True,
        database=None,
        # It mixes in the constants of the modules loaded so far, so a failure may need replaying.
        print_blob=True,
        deadline=None,
        # Shrinking a failure at a table takes minutes.
        phases=[Phase.generate],
        suppress_health_check=list(HealthCheck),
    )
