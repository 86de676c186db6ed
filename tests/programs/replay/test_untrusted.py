"""Whatever recording is accepted gives a run that can be played, or a MazeError."""

import io
import json
import random
from dataclasses import replace

import pytest

from tests.programs.recorded import recording_text
from tests.programs.replay.played import PROGRAMS, played, studied
from tests.saving.runs import AWKWARD
from webapp.formats import read
from webapp.maze import MazeError
from webapp.programs.recording import File, read_recording
from webapp.programs.replay import listing, output, replay_of, saved_page, view_template
from webapp.programs.watching import study

ODD = {
    int: [0, 1, 2, 3, -1, -7, 99, 2**31 - 1, 10**40],
    str: ["", " ", "0", "2", "²", "True", "\ud800", "\n\r\0", "x" * 3000, AWKWARD],
}


def spoiled(part, chance):
    if isinstance(part, list):
        return [spoiled(each, chance) for each in part]
    if isinstance(part, dict):
        return {spoiled(key, chance): spoiled(each, chance) for key, each in part.items()}
    return chance.choice(ODD[type(part)]) if type(part) in ODD and chance.random() < 0.3 else part


def damaged(text, chance):
    """The recording with some events dropped, repeated or changed, or None if it is refused."""
    header, *lines = text.splitlines()
    for _ in range(chance.randrange(1, 12)):
        at = chance.randrange(len(lines))
        name, *parts = json.loads(lines[at])
        other = json.dumps([name, *spoiled(parts, chance)])
        lines[at : at + 1] = chance.choice([[other], [other], [other, lines[at]], []])
    lines = lines[: chance.choice([None, None, chance.randrange(len(lines))])]
    try:
        return read_recording(io.BytesIO("\n".join([header, *lines, ""]).encode()))
    except MazeError:
        return None


@pytest.mark.parametrize("name", ["bug_wraps.py", "bug_forgets_left.py", "mark_the_grid.py"])
def test_a_damaged_recording_is_played(name):
    text, chance = recording_text((PROGRAMS / name).read_text()), random.Random(name)
    recordings = [each for _ in range(20) if (each := damaged(text, chance))]
    assert len(recordings) > 4
    for recording in recordings:
        replayed = replay_of(study(recording))
        assert list(played(replayed.run))[-1].pace == "step"
        assert (replayed.findings + view_template(replayed.run.view)).encode()


def test_her_text_is_never_markup_or_a_blank():
    source = f"# {AWKWARD}\nx = {AWKWARD!r}\nprint(x)\nraise ValueError(x)\n"
    seen = studied(source)
    assert list(played(replay_of(seen).run))[-1].output == [AWKWARD]
    assert b"<i>" not in saved_page(seen)


@pytest.mark.parametrize("ends", [((0, 0), (3, 3)), ((1, 1), None), (None, None)])
def test_an_end_may_be_unknown_or_on_a_wall(ends):
    seen = studied("mark_the_grid.py")
    assert read(saved_page(seen)).maze.goal == (3, 3)
    seen = replace(seen, maze=replace(seen.maze, start=ends[0], goal=ends[1]))
    maze = replay_of(seen).run.maze
    assert [maze.index(maze.start), maze.index(maze.goal)] == [
        end[0] * 6 + end[1] if end else -1 for end in ends
    ]
    with pytest.raises(MazeError, match="no maze with both its ends"):
        read(saved_page(seen))


def test_a_long_line_is_shown_but_not_coloured():
    line = f"x = '%{'0' * 600}'"
    long, short = listing.listing_of(studied(f"{line}\npass").recording)
    assert (long.html.unescape(), "<span" in short.html) == (line, True)


def test_past_the_limits_it_refuses_or_says_what_is_left_out(monkeypatch):
    monkeypatch.setattr(output, "MOST_ROWS", 3)
    monkeypatch.setattr(listing, "COLOURING_SECONDS", -1)
    seen = studied("print('x' * 600)\nprint('<\\n' * 9)\n")
    run = replay_of(seen).run
    shown = list(played(run))[-1].output
    assert shown == ["x" * 500, "x" * 100, "<", "… Only the first 3 lines are shown."]
    assert run.view.sources["python"][1].html.unescape() == "print('<\\n' * 9)"
    endless = replace(seen.recording, files=[File("a.py", "\n" * 20_000)])
    with pytest.raises(MazeError, match="more than 20,000 lines"):
        replay_of(replace(seen, recording=endless))
