"""What becomes of the games that came from a file, when a file of that name comes again."""

from collections import defaultdict, deque
from collections.abc import Sequence
from datetime import date

from scorekeeper.files.contents import Found
from scorekeeper.keeper.copies import Outcome, Step, is_as_read
from scorekeeper.storage.gamefile import Stored
from scorekeeper.storage.older_formats import fingerprint


def reconciled(steps: Sequence[Step], earlier: Sequence[Stored], *, replace: bool) -> list[Step]:
    """Nothing is changed or removed without `replace`, and nothing is added twice."""
    matched = {step.ours.file_name for step in steps if step.ours}
    missing: defaultdict[date | None, deque[Stored]] = defaultdict(deque)
    for ours in earlier:
        if ours.file_name not in matched:
            missing[ours.day if _had_a_date(ours) else None].append(ours)
    # With no date and no game in common, it may well be another night's file under the old name.
    from_it = {each.file_name for each in earlier}
    is_the_same_file = replace or bool(matched & from_it)

    def revised(step: Step) -> Step:
        outcome, found, ours = step
        if (
            found
            and outcome is Outcome.ADDED
            and (found.day or is_the_same_file)
            and missing[found.day]
        ):
            return _changed(found, missing[found.day].popleft(), replace=replace)
        if found and ours and ours.file_name in from_it and _reads_otherwise(step, replace=replace):
            return _changed(found, ours, replace=replace)
        return step

    steps = list(map(revised, steps))
    left = deque(
        sorted((ours for each in missing.values() for ours in each), key=lambda ours: int(ours.id))
    )
    for place, (outcome, found, _) in enumerate(steps):
        if replace and left and found and outcome is Outcome.ADDED:  # Its date has been corrected.
            steps[place] = _changed(found, left.popleft(), replace=True)
    return [*steps, *(_gone(ours, replace=replace) for ours in left)]


def _had_a_date(ours: Stored) -> bool:
    """The fingerprint of its source was taken before today's date could stand in."""
    return ours.label.source in (None, ours.label.as_read)


def _reads_otherwise(step: Step, *, replace: bool) -> bool:
    """The same points may have been read under other rules."""
    outcome, found, ours = step
    if not (found and ours) or fingerprint(found.game, ours.day) == ours.label.as_read:
        return False
    if outcome is Outcome.DIVERGED:
        return replace or is_as_read(ours)
    return outcome is Outcome.HERE and (replace or not found.identity) and is_as_read(ours)


def _changed(found: Found, ours: Stored, *, replace: bool) -> Step:
    if not replace:
        return Step(Outcome.HELD_BACK, found, ours)
    return Step(Outcome.REPLACED if is_as_read(ours) else Outcome.KEPT, found, ours)


def _gone(ours: Stored, *, replace: bool) -> Step:
    if not replace:
        return Step(Outcome.MISSING, None, ours)
    return Step(Outcome.REMOVED if is_as_read(ours) else Outcome.KEPT, None, ours)
