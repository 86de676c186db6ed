import pytest

from webapp import ROOT
from webapp.joining import join

PAGES = sorted(
    path.relative_to(ROOT / "static").as_posix() for path in ROOT.glob("static/*/pages/*")
)


@pytest.mark.parametrize("name", PAGES)
def test_a_pages_script_and_stylesheet_are_served_joined(app, client, name):
    response = client.get(f"/static/{app.config['BUILD']}/{name}")
    assert response.text == join(ROOT / "static" / name)
    assert not [
        line for line in response.text.split("\n") if line.startswith(("import", "@import"))
    ]


def test_only_this_builds_own_files_are_served(app, client):
    here = f"/static/{app.config['BUILD']}"
    assert client.get(f"{here}/icon.svg").mimetype == "image/svg+xml"
    for path in [f"{here}/../pyproject.toml", f"{here}/js/pages", "/static/0123456789/icon.svg"]:
        assert client.get(path).status_code == 404
