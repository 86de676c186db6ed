"""Which steps an animation shows, and for how long."""

from dataclasses import dataclass
from math import ceil

from webapp.runs.model import Run
from webapp.slides.playhead import steps_of
from webapp.translations import Phrase, sentences, tr
from webapp.translations.nouns import count

MOST_STEPS = 100
"""More than this would take minutes to read, so a longer run is thinned to as many."""

# In milliseconds. A GIF counts in tens of them.
FIRST_REST, LAST_REST = 2000, 5000
NEW_SENTENCE, KNOWN_SENTENCE, THINNED = 3500, 1500, 200


@dataclass(frozen=True)
class Pacing:
    """An animation's frames: for each step that it shows, how many milliseconds."""

    frames: dict[int, int]
    stride: int
    """It shows one step in so many."""
    watched: int
    """From this step it leaps to the last. Only a run that never ends has any between."""
    total: int

    def describe(self) -> str:
        """What was left out, and how long the rest takes."""
        seconds = count(round(sum(self.frames.values()) / 1000), "second")
        takes = tr("It takes {seconds}, and then begins again.", seconds=seconds)
        if self.watched < self.total:
            return sentences(tr("This run is stopped before it can end."), self._shown(), takes)
        length = tr("The run has {steps}.", steps=count(self.total, "step"))
        return sentences(length, self._shown(), takes)

    def _shown(self) -> str:
        if self.watched < self.total and self.stride == 1:
            shown = Phrase(
                "The animation shows every step of the first {watched:,}, and then the last."
            )
        elif self.watched < self.total:
            shown = Phrase(
                "The animation shows one step in every {stride:,} of the first {watched:,}, "
                "and then the last."
            )
        elif self.stride == 1:
            shown = Phrase("The animation shows every step.")
        elif self.total % self.stride:
            shown = Phrase("The animation shows one step in every {stride:,}, and the last.")
        else:
            shown = Phrase("The animation shows one step in every {stride:,}.")
        return tr(shown, stride=self.stride, watched=self.watched)


def pacing_of(run: Run) -> Pacing:
    """Every step of a short run, slowly enough to read. A long one is thinned evenly."""
    steps = steps_of(run)
    total = len(steps) - 1
    watched = min(run.worth_watching or total, total)
    stride = max(ceil(watched / MOST_STEPS), 1)
    frames, seen = {0: FIRST_REST}, set()
    for step in range(stride, watched + 1, stride):
        # The second time that a sentence comes, only its cells are new.
        wording = run.kinds[run.moments[steps[step]]].says
        reading = KNOWN_SENTENCE if wording in seen else NEW_SENTENCE
        frames[step] = THINNED if stride > 1 else reading
        seen.add(wording)
    return Pacing(frames | {total: LAST_REST}, stride, watched, total)
