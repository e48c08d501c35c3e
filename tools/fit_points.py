"""Fit the points of the near-miss rule to the verdicts on the well-kept projects, by logistic regression."""

import json
from pathlib import Path

from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression

from benchmarks.bench import all_findings, read_labels
from msglint.rule import Problem
from msglint.rules import near_miss
from msglint.rules.near_miss import points
from msglint.spelling.noise import is_noise
from msglint.spelling.rule import Suspect
from msglint.spelling.spot import Spot
from msglint.syntax.document import Document

SCALE = 10  # Points are tenths of the logarithm of the odds.
LOOSENESS = 1.5
FAR_BELOW = -45  # While fitting, words get this much further than they otherwise would.


def _report_every_candidate() -> None:
    def judge(document: Document, start: int, suspect: Suspect) -> Problem | None:
        spot = Spot(document, start, start + suspect.end)
        signs = None if is_noise(spot, suspect.corrections) else near_miss.signs_of(spot, suspect)
        return None if signs is None else Problem(spot.start, spot.end, json.dumps([spot.is_plain(), signs]))

    near_miss.RULE.judge = judge
    near_miss.MOST_IN_CODE = 1000
    near_miss.LEAST_IN_SENTENCE += FAR_BELOW
    near_miss.LEAST_AS_LOOKALIKE += FAR_BELOW


def _fitted(examples: list[tuple[list[str], bool]]) -> dict[str, int]:
    columns = DictVectorizer()
    rows = columns.fit_transform(dict.fromkeys(signs, 1) for signs, _ in examples)
    model = LogisticRegression(C=LOOSENESS, max_iter=2000).fit(rows, [is_real for _, is_real in examples])
    weights = {"": model.intercept_[0], **dict(zip(columns.feature_names_, model.coef_[0], strict=True))}
    return {sign: round(SCALE * weight) for sign, weight in weights.items()}


def main() -> None:
    labels = read_labels()
    examples: dict[bool, dict[tuple[str, str], tuple[list[str], bool]]] = {True: {}, False: {}}
    for key, finding in all_findings(_report_every_candidate):
        if finding.rule == "near-miss" and key in labels:
            is_plain, signs = json.loads(finding.message)
            examples[is_plain].setdefault(key, (signs, labels[key].verdict == "real"))
    in_sentence, in_name = (_fitted(list(examples[is_plain].values())) for is_plain in (True, False))
    rows = [
        f"    {json.dumps(sign)}: ({in_sentence.get(sign, 0)}, {in_name.get(sign, 0)}),\n"
        for sign in sorted(in_sentence | in_name)
    ]
    path = Path(points.__file__)
    head, opening, rest = path.read_text(encoding="utf-8").partition("POINTS = {\n")
    path.write_bytes("".join([head, opening, *rows, rest[rest.index("}\n") :]]).encode())


if __name__ == "__main__":
    main()
