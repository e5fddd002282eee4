from hypothesis import given, settings
from hypothesis import strategies as st

from game.host.updates import WHOLE, plan_update

RELEASES = st.dictionaries(st.sampled_from("abcdef"), st.sampled_from("123")).map(
    lambda hashes: [f"files/{name}.{version}.gz" for name, version in hashes.items()]
)


def names(urls):
    return {url.split(".")[0] for url in urls}


@settings(derandomize=True)
@given(RELEASES, RELEASES, st.booleans())
def test_an_update_keeps_what_was_kept_and_fetches_nothing_else(old, new, whole):
    others = {"index.html", WHOLE} if whole else {"index.html"}
    fetch, drop = plan_update({*old, *others}, new, new[:1])
    after = {*old, *others, *fetch} - set(drop)
    assert not set(fetch) & set(old)
    assert others <= after <= {*new, *others}
    wanted = names(new) if whole else names(new) & names(old) | names(new[:1])
    assert names(after - others) == wanted
