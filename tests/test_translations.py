import ast
import re
import shutil
import subprocess
import sys
from collections import Counter
from threading import Thread

import pytest
from babel.messages.pofile import read_po

from webapp import ROOT
from webapp.translations import Phrase, one_of, plural, sentences, series, speaking, spoken, tr
from webapp.translations.catalogues import FILES, choose, entries
from webapp.translations.nouns import count

BLANK = re.compile(r"\{\w+(?::[^{}]*)?\}|%\(\w+\)[a-z]|%%")
TAG = re.compile(r"</?[a-z][^<>]*>")


def forms(text):
    return [text] if isinstance(text, str) else list(text)


def uses(catalogue):
    return {
        (message.context, message.id): {path for path, _ in message.locations}
        for message in catalogue
        if message.id
    }


def mismatches(catalogue):
    """A translation has the blanks of the last English form, and its tags, in any order."""
    for message in catalogue:
        english = forms(message.id)[-1]
        in_html = any(path.endswith(".html") for path, _ in message.locations)
        for text in forms(message.string) if english else ():
            same_blanks = set(BLANK.findall(text)) == set(BLANK.findall(english))
            same_tags = Counter(TAG.findall(text)) == Counter(TAG.findall(english))
            # A template trusts its translation as HTML, and fills it with the operator %.
            breaks_page = in_html and re.search('[%"<]', TAG.sub("", BLANK.sub("", text)))
            if not text or message.fuzzy or not same_blanks or not same_tags or breaks_page:
                yield english


def literal_messages():
    """Found without Babel, which passes over some calls in silence."""
    for path in (ROOT / "webapp").rglob("*.py"):
        text = path.read_text(encoding="utf-8")
        for node in ast.walk(ast.parse(text)) if "webapp.translations" in text else ():
            if getattr(getattr(node, "func", None), "id", "") in ("tr", "Phrase", "plural"):
                assert not isinstance(node.args[0], ast.JoinedStr | ast.BinOp), (path, node.lineno)
                if isinstance(node.args[0], ast.Constant):
                    yield node.args[0].value
    for path in (ROOT / "static" / "js").rglob("*.js"):
        calls = r"""\b(?:tr|plural)\(\s*("(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*')"""
        yield from map(ast.literal_eval, re.findall(calls, path.read_text(encoding="utf-8")))


def test_each_catalogue_has_just_the_messages_of_the_code(tmp_path):
    extract = [sys.executable, "-m", "babel.messages.frontend", "--quiet", "extract"]
    options = ["--mapping-file=pyproject.toml", f"--output-file={tmp_path / 'all.pot'}", "."]
    subprocess.run([*extract, *options], cwd=ROOT, check=True)
    with (tmp_path / "all.pot").open("rb") as file:
        used = uses(read_po(file))
    assert set(literal_messages()) - {forms(message)[0] for _, message in used} == set()
    assert "zh" in FILES
    for language in FILES:
        assert uses(entries(language)) == used, "Run scripts/messages, and translate what it adds."


@pytest.mark.parametrize("language", FILES)
def test_each_message_is_translated_with_its_own_blanks(language):
    assert list(mismatches(entries(language))) == []


@pytest.mark.parametrize(
    ("english", "translation"),
    [
        ("Wall", ""),
        ("{cell} is a wall.", "{cel} 是墙。"),
        ("{moves:move} away", "还有 {moves}"),
        ("%(n)s walls", "墙"),
        ("<b>No route.</b>", "<b>没有路线。"),
        ("Half", "50%"),
    ],
)
def test_a_bad_translation_is_noticed(english, translation):
    entry = f'#: templates/a.html\nmsgid "{english}"\nmsgstr "{translation}"\n'
    assert list(mismatches(read_po(entry.splitlines()))) == [english]


def test_another_language_is_one_file(tmp_path):
    unneeded = shutil.ignore_patterns("runtime", "zh")
    for folder in ("webapp", "static", "templates"):
        shutil.copytree(ROOT / folder, tmp_path / folder, ignore=unneeded)
    polish = tmp_path / "webapp/translations/pl/LC_MESSAGES/messages.po"
    polish.parent.mkdir(parents=True)
    polish.write_text(
        r"""
msgid ""
msgstr "Language: pl\n"
"Content-Type: text/plain; charset=utf-8\n"
"Plural-Forms: nplurals=3; plural=(n==1 ? 0 : n%10>=2 && n%10<=4 && (n%100<10 || n%100>=20) ? 1 : 2);\n"

msgid "Solve"
msgstr "Rozwiąż"

#: webapp/translations/nouns.py
msgid "{n} move"
msgid_plural "{n} moves"
msgstr[0] "{n} ruch"
msgstr[1] "{n} ruchy"
msgstr[2] "{n} ruchów"
""",  # noqa: E501
        encoding="utf-8",
    )
    code = """
import sys, webapp
page = webapp.create_app().test_client().get("/", headers={"Accept-Language": "pl-PL,en;q=0.5"})
sys.stdout.buffer.write(page.data)
"""
    page = subprocess.check_output([sys.executable, "-c", code], cwd=tmp_path, encoding="utf-8")
    assert '<html lang="pl"' in page
    assert "Rozwiąż" in page
    assert "Compare" in page
    assert 'hreflang="en"' in page
    for form in ('"one":"{n} ruch"', '"few":"{n} ruchy"', '"many":"{n} ruchów"'):
        assert form in page


@pytest.mark.parametrize(
    ("wishes", "language"),
    [(["zh-CN", "en"], "zh"), (["en-GB", "zh"], "en"), (["", "fr", "ZH_tw"], "zh"), (["*"], "en")],
)
def test_the_first_wish_that_is_spoken_wins(wishes, language):
    assert choose(wishes) == language


def test_a_phrase_is_english_to_the_code_and_translated_when_shown():
    with speaking("zh"):
        both = Phrase("{some} or {last}", some=Phrase("down"))
        assert both == "down or {last}"
        assert str(both) == f"{both}" == "下 或 {last}"
    assert str(both) == "down or {last}"


def test_a_value_is_never_translated_or_searched_for_blanks():
    with speaking("zh"):
        assert tr("{some} or {last}", some="{last}", last="down") == "{last} 或 down"


def test_lists_and_numbers_follow_the_language():
    def said():
        return [series("abc"), one_of("a"), sentences("A.", "", "B."), count(1200, "move")]

    assert said() == ["a, b, c", "a", "A. B.", "1,200 moves"]
    assert plural("{n} wall", "{n} walls", 1) == "1 wall"
    with speaking("zh"):
        assert said() == ["a、b、c", "a", "A.B.", "1,200 步"]


def test_one_readers_language_is_not_anothers():
    heard = []
    with speaking("zh"):
        other = Thread(target=lambda: heard.append(spoken()))
        other.start()
        other.join()
    assert heard == [spoken()] == ["en"]
