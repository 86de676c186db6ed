import pytest

from webapp.joining import JoinError, join

LIBRARY = "export const a = 1;\nconst hidden = 2;\nexport function stop() {}\n"


@pytest.fixture
def joined(tmp_path):
    """Write the files, and join the first."""

    def write_and_join(files):
        for name, text in files.items():
            (tmp_path / name).parent.mkdir(exist_ok=True)
            (tmp_path / name).write_text(text, encoding="utf-8")
        return join(tmp_path / next(iter(files)))

    return write_and_join


def test_imports_are_written_in_once_and_before_their_users(joined):
    files = {
        "pages/page.js": 'import {\n  b,\n} from "../b.js";\nimport "../a.js";\nuse(b);\n',
        "b.js": "// ×\nimport {/** why */ a} from './a.js'\nexport const b = a;\n",
        "a.js": "export const a = 1; // The file ends here.",
    }
    assert joined(files) == "export const a = 1;  \n \nexport const b = a;\nuse(b);\n"


def test_comments_are_left_out_and_still_part_what_they_stood_between(joined):
    code = (
        '/** @import {A as B} from "./types.js" */\nlet/** @type {×} */a = 1;/**\n*/use(a)//\n(a)\n'
    )
    assert joined({"page.js": code}) == " \nlet a = 1;\nuse(a) \n(a)\n"


def test_a_cycle_is_written_in_the_order_that_it_runs(joined):
    files = {"a.js": 'import "./b.js";\nsecond();\n', "b.js": 'import "./a.js";\nfirst();\n'}
    assert joined(files) == "first();\nsecond();\n"


@pytest.mark.parametrize(
    "code",
    [
        'const text = "http://example.org";',
        'const text = "/** not a comment */";',
        'const text = `\nimport { a as b } from "./gone.js";\nconst a = 2;\n`;',
        "use((a) => a, ({ hidden = 1 }, ...stop) => hidden + stop, { a: window.stop });",
        "for (const [a, { b: hidden }] of []) use(a, hidden);",
        "try {} catch (a) { const hidden = (stop) => [a, stop]; }",
    ],
)
def test_what_only_looks_like_a_fault_is_kept(joined, code):
    files = {"page.js": f'import "./a.js";\n{code}\n', "a.js": LIBRARY}
    assert joined(files) == f"{LIBRARY}{code}\n"


@pytest.mark.parametrize(
    ("code", "reason"),
    [
        ('import { a as b } from "./a.js";', "renamed"),
        ('import { default as b } from "./a.js";', "renamed"),
        ('import b from "./a.js";', "in braces"),
        ('import b, { a } from "./a.js";', "in braces"),
        ('import * as b from "./a.js";', "in braces"),
        ('import "./a.js" with { type: "json" };', "only scripts"),
        ('import { hidden } from "./a.js";', "a.js does not export `hidden`"),
        ('import { a } from "a.js";', "relative path"),
        ('import { a } from "./gone.js";', "relative path"),
        ('export { a } from "./a.js";', "before a declaration"),
        ('export * from "./a.js";', "before a declaration"),
        ("const b = 1; export { b as c };", "before a declaration"),
        ("export default 1;", "not by default"),
        ("export default function b() {}", "not by default"),
        ('use(() => import("./a.js"));', "second copy"),
        ("use(import.meta.url);", "import.meta"),
        ("if (use) { var hidden; }", "`var`"),
        ("for (var hidden of []) use();", "`var`"),
        ("const b = ;", "not valid"),
        ("use((1);", "not valid"),
        ("function stop() {}", "`stop` is declared in .*a.js too"),
        ("async function* stop() {}", "`stop` is declared"),
        ("export class hidden {}", "`hidden` is declared"),
        ("let b = 1, hidden;", "`hidden` is declared"),
        ("const [b, { c: [hidden = 1] }] = use();", "`hidden` is declared"),
        ("const { b, ...hidden } = use();", "`hidden` is declared"),
        ("use(() => stop());", "`stop` would mean the one in .*a.js"),
        ("use({ stop });", "`stop` would mean"),
    ],
)
def test_a_script_that_would_change_is_refused_with_its_file_and_line(joined, code, reason):
    files = {"page.js": 'import "./b.js";\n', "b.js": f'import "./a.js";\n\n{code}\n'}
    with pytest.raises(JoinError, match=rf"b\.js:3: .*{reason}"):
        joined(files | {"a.js": LIBRARY})


def test_a_stylesheet_takes_the_place_of_its_import(joined):
    own = 'p { content: "@import url(x)"; fill: url("#dots"); }\n'
    files = {
        "pages/page.css": f'/* {{ @import "./gone.css"; */\n@import "../b.css";\n{own}',
        "b.css": '@import "./a.css";\nb {}\n',
        "a.css": "a {}\n",
    }
    assert joined(files) == f"\na {{}}\nb {{}}\n{own}"


def test_a_stylesheet_keeps_only_the_comments_that_part_two_words(joined):
    text = '/* a */p { /* b */margin: 0/* c */auto; content: " /* d */"; }'
    assert joined({"page.css": text}) == 'p { margin: 0/* c */auto; content: " /* d */"; }'


@pytest.mark.parametrize(
    ("code", "reason"),
    [
        ('@import "./c.css" print;', "no condition"),
        ('@import "./c.css" layer(base);', "no condition"),
        ('@IMPORT url("./c.css");', "write an import as"),
        ('p {} @import "./c.css";', "after a rule"),
        ('@import "./gone.css";', "relative path"),
        ('@import "./a.css";', "twice"),
        ('@import "./page.css";', "twice"),
        ('@namespace "svg";', "top of a file"),
        ("p { background: url(dots.png); }", "another folder"),
        ('p { background: image-set("dots.png" 1x); }', "another folder"),
    ],
)
def test_a_stylesheet_that_would_change_is_refused_with_its_file_and_line(joined, code, reason):
    files = {"page.css": '@import "./b.css";\n', "b.css": f'@import "./a.css";\n\n{code}\n'}
    with pytest.raises(JoinError, match=rf"b\.css:3: .*{reason}"):
        joined(files | {"a.css": "a {}\n", "c.css": "c {}\n"})
