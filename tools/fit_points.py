"""Fit the points of the near-miss rule to the verdicts on the well-kept projects, by logistic regression."""

import json
import re
from collections.abc import Iterable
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
from msglint.rules.spelling.noise import is_noise
from msglint.rules.spelling.rule import Suspect
from msglint.text.document import Document
from msglint.text.tokens import Token

SCALE = 10  # Points are tenths of the logarithm of the odds.
LOOSENESS = 1.5
FOLDS = 10
PRECISION = 0.89
FAR_BELOW = -60  # While fitting, words get this much further than they otherwise would.


def _report_every_candidate() -> None:
    def judge(document: Document, start: int, suspect: Suspect) -> Problem | None:
        token = Token(document, start, start + suspect.end)
        signs = None if is_noise(token, suspect.corrections) else near_miss.signs_of(token, suspect)
        return (
            None if signs is None else Problem(token.start, token.end, json.dumps([token.is_plain(), signs]))
        )

    near_miss.RULE.judge = judge
    points.THRESHOLD = -1000
    near_miss.LEAST_IN_SENTENCE += FAR_BELOW
    near_miss.LEAST_AS_LOOKALIKE += FAR_BELOW


class Example(NamedTuple):
    points: int  # By today's table.
    project: str
    signs: list[str]
    is_real: bool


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


def _examples(findings: Iterable[tuple[Key, Finding]]) -> tuple[list[Example], list[Example]]:
    """Of plain words, and of parts of names. A word counts once in a project, at its likeliest place."""
    labels = read_labels()
    best: dict[bool, dict[Key, Example]] = {True: {}, False: {}}
    for key, finding in findings:
        if finding.rule == "near-miss" and key in labels:
            is_plain, signs = json.loads(finding.message)
            score = (points.in_sentence if is_plain else points.in_name)(signs)
            example = Example(score, key[0], signs, labels[key].verdict == "real")
            best[is_plain][key] = max(example, best[is_plain].get(key, example))
    return list(best[True].values()), list(best[False].values())


def fit(findings: Iterable[tuple[Key, Finding]]) -> None:
    plain, parts = _examples(findings)
    (in_sentence, plain_scores), (in_name, part_scores) = _fitted(plain), _fitted(parts)
    threshold = _threshold(list(zip(plain_scores + part_scores, plain + parts, strict=True)))
    rows = [
        f"    {json.dumps(sign)}: ({in_sentence.get(sign, 0)}, {in_name.get(sign, 0)}),\n"
        for sign in sorted(in_sentence | in_name)
    ]
    path = Path(points.__file__)
    head, opening, rest = path.read_text(encoding="utf-8").partition("POINTS = {\n")
    tail = re.sub(r"(?m)^THRESHOLD = \d+", f"THRESHOLD = {threshold}", rest[rest.index("}\n") :])
    path.write_bytes("".join([head, opening, *rows, tail]).encode())


if __name__ == "__main__":
    fit(all_findings(_report_every_candidate))
