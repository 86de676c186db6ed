from webapp.views.assets import with_imports


def test_imports_are_written_in_once_and_before_their_users(tmp_path):
    (tmp_path / "pages").mkdir()
    (tmp_path / "a.js").write_text("export const a = 1;\n")
    (tmp_path / "b.js").write_text('import { a } from "./a.js";\nexport const b = a;\n')
    page = tmp_path / "pages/page.js"
    page.write_text('import {\n  b,\n} from "../b.js";\nimport "../a.js";\nuse(b);\n')
    assert with_imports(page, set()) == "export const a = 1;\nexport const b = a;\nuse(b);\n"


def test_only_this_builds_own_files_are_served(app, client):
    here = f"/static/{app.config['BUILD']}"
    assert client.get(f"{here}/icon.svg").mimetype == "image/svg+xml"
    for path in [f"{here}/../pyproject.toml", f"{here}/js/pages", "/static/0123456789/icon.svg"]:
        assert client.get(path).status_code == 404
