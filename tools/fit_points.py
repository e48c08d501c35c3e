"""Fit the points of the near-miss rule to the verdicts on the well-kept projects, by logistic regression."""

import json
import re
from collections.abc import Iterable, Mapping
from itertools import count
from pathlib import Path
from typing import NamedTuple

from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import GroupKFold, cross_val_predict

from benchmarks.bench import Key, all_findings, read_labels
from msglint.finding import Finding
from msglint.rules.rule import Problem
from msglint.rules.spelling import near_miss
from msglint.rules.spelling.near_miss import points
from msglint.rules.spelling.near_miss.word_signs import signs_of_word
from msglint.rules.spelling.noise import is_noise
from msglint.rules.spelling.rule import Suspect
from msglint.text.document import Document

SCALE = 10  # Points are tenths of the logarithm of the odds.
LOOSENESS = 1.5
FOLDS = 10
PRECISION = 0.89
FAR_BELOW = -999  # While fitting, no floor holds a word back.
LOST_AT_A_FLOOR = 0.01  # Of the real slips that reach the threshold.


def _report_every_candidate() -> None:
    def judge(document: Document, start: int, suspect: Suspect) -> Problem | None:
        token = document.token_at(start, start + suspect.end)
        signs = None if is_noise(token, suspect.corrections) else near_miss.signs_of(token, suspect)
        if signs is None:
            return None
        right = suspect.corrections[0]
        of_word = signs_of_word(token.word, right, suspect.is_by_sound)
        of_file = near_miss.signs_anywhere(document, token.word, suspect)
        facts = [token.is_plain(), signs, of_word, of_file, right in suspect.lookalikes]
        return Problem(token.start, token.end, json.dumps(facts))

    near_miss.RULE.judge = judge
    points.THRESHOLD = FAR_BELOW
    points.FLOORS.update(dict.fromkeys(points.FLOORS, FAR_BELOW))


class Example(NamedTuple):
    points: int  # By today's table.
    project: str
    signs: list[str]
    is_real: bool
    of_word: list[str]  # The signs that its letters give,
    of_file: list[str]  # and those with its file's.
    is_lookalike: bool


def _fitted(examples: list[Example]) -> tuple[dict[str, int], list[float]]:
    """The points of each sign, and what each example gets from a fit that has not seen its project."""
    columns = DictVectorizer(sparse=False)
    rows = columns.fit_transform(dict.fromkeys(one.signs, 1) for one in examples)
    verdicts, projects = [one.is_real for one in examples], [one.project for one in examples]
    model = LogisticRegression(C=LOOSENESS, max_iter=2000)
    unseen = cross_val_predict(
        model, rows, verdicts, groups=projects, cv=GroupKFold(FOLDS), method="decision_function"
    )
    model.fit(rows, verdicts)
    weights = {"": model.intercept_[0], **dict(zip(columns.feature_names_, model.coef_[0], strict=True))}
    return {sign: round(SCALE * weight) for sign, weight in weights.items()}, list(SCALE * unseen)


def _threshold(scored: list[tuple[float, Example]]) -> int:
    """The lowest at which the findings in unseen projects are precise enough."""
    for threshold in count(0):
        verdicts = [example.is_real for score, example in scored if score >= threshold]
        print(f"from {threshold} points: {sum(verdicts)} of {len(verdicts)} are real")
        if sum(verdicts) >= PRECISION * len(verdicts):
            return threshold
    raise AssertionError


def _floors(plain: list[Example], in_names: list[Example]) -> dict[str, int]:
    """By the table that `points` has."""

    def floor(scores: Iterable[int]) -> int:
        ranked = sorted(scores)
        return ranked[int(LOST_AT_A_FLOOR * len(ranked))]

    plain = [one for one in plain if one.is_real and points.are_enough(one.signs, True)]
    in_names = [one for one in in_names if one.is_real and points.are_enough(one.signs, False)]
    in_names = [
        one for one in in_names if "plain slip in a plain name" not in one.signs
    ]  # It passes all floors.
    unknown, unknown_in_names = (
        [one for one in some if not one.is_lookalike and "by sound" not in one.signs]
        for some in (plain, in_names)
    )
    return {
        "word": floor(points.in_sentence(one.of_word) for one in unknown),
        "word in a name": floor(points.in_name(one.of_word) for one in unknown_in_names),
        "lookalike": floor(points.in_sentence(one.of_word) for one in plain + in_names if one.is_lookalike),
        "file": floor(points.in_sentence(one.of_file) for one in plain),
        "file, in a name": floor(points.in_name(one.of_file) for one in in_names),
        "file, in code": floor(points.in_name(one.of_file) for one in in_names if "in code" in one.signs),
    }


def _with_table(source: str, name: str, table: Mapping[str, object]) -> str:
    head, opening, rest = source.partition(f"{name} = {{\n")
    rows = [f"    {json.dumps(key)}: {value},\n" for key, value in table.items()]
    return "".join([head, opening, *rows, rest[rest.index("}\n") :]])


def _examples(findings: Iterable[tuple[Key, Finding]]) -> tuple[list[Example], list[Example]]:
    """Of plain words, and of parts of names. A word counts once in a project, at its likeliest place."""
    labels = read_labels()
    best: dict[bool, dict[Key, Example]] = {True: {}, False: {}}
    for key, finding in findings:
        if finding.rule == "near-miss" and key in labels:
            is_plain, signs, *stages = json.loads(finding.message)
            score = (points.in_sentence if is_plain else points.in_name)(signs)
            example = Example(score, key[0], signs, labels[key].verdict == "real", *stages)
            best[is_plain][key] = max(example, best[is_plain].get(key, example))
    return list(best[True].values()), list(best[False].values())


def fit(findings: Iterable[tuple[Key, Finding]]) -> None:
    plain, in_names = _examples(findings)
    (in_sentence, plain_scores), (in_name, name_scores) = _fitted(plain), _fitted(in_names)
    points.THRESHOLD = _threshold(list(zip(plain_scores + name_scores, plain + in_names, strict=True)))
    points.POINTS = {sign: (in_sentence.get(sign, 0), in_name.get(sign, 0)) for sign in sorted(points.POINTS)}
    path = Path(points.__file__)
    source = _with_table(path.read_text(encoding="utf-8"), "POINTS", points.POINTS)
    source = _with_table(source, "FLOORS", _floors(plain, in_names))
    path.write_bytes(re.sub(r"(?m)^THRESHOLD = \d+", f"THRESHOLD = {points.THRESHOLD}", source).encode())


if __name__ == "__main__":
    fit(all_findings(_report_every_candidate))
