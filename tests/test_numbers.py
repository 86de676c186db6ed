"""A number that is too long is told its real limit, wherever it is given."""

import pytest

LONG = "12345678901234"
NEW = {"generator": "prim", "rows": "5", "cols": "5"}


@pytest.mark.parametrize(
    ("path", "name", "limit"),
    [
        ("/partials/generate", "seed", "The seed can be at most 999,999,999,999,"),
        ("/partials/generate", "rows", "The number of rows can be at most 2,048,"),
        ("/partials/generate", "cols", "The number of columns can be at most 2,048,"),
        ("/partials/generate", "loops", "The percentage of loops can be at most 100,"),
        ("/", "step", "The step can be at most 999,999,999,999,"),
        ("/", "look", "The look can be at most 999,999,999,999,"),
        ("/compare", "step", "The step can be at most 999,999,999,999,"),
    ],
)
@pytest.mark.parametrize("number", [LONG, "9" * 5000], ids=["long", "endless"])
def test_the_limit_is_named(client, path, name, limit, number):
    response = client.post(path, data=NEW | {name: number})
    assert (response.status_code, limit in response.text) == (400, True)


def test_the_largest_seed_is_taken_and_leading_zeros_do_not_count(client):
    plain, padded = (
        client.post("/partials/generate", data=NEW | {"seed": seed})
        for seed in ("999999999999", "000999999999999")
    )
    assert plain.status_code == 200
    assert padded.text == plain.text


def test_the_new_dialog_gives_the_seeds_limit(client):
    page = client.get("/").text
    assert 'max="999999999999"' in page
    assert "A seed has up to 12 digits" in page
