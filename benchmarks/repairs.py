"""Show how often the first suggestion is right, by the kind of finding and the option that takes it."""

from collections import Counter, defaultdict

from benchmarks.bench import LABELS, RICH_LABELS, all_findings
from benchmarks.projects import HERE
from benchmarks.well_kept import sign_problems
from msglint.finding import FIX_OPTIONS
from msglint.rules import PHRASE_RULES

VERDICTS = HERE / "labels" / "repairs.tsv"


def records() -> defaultdict[tuple[str, str], Counter[str]]:
    """By option and by rule, construction or row. They count only prose and messages, which no fix harms."""
    rows = [row.split("\t") for row in VERDICTS.read_text(encoding="utf-8").splitlines()[1:]]
    verdicts = {(project, text, repair): verdict for project, text, repair, verdict in rows}
    counts: defaultdict[tuple[str, str], Counter[str]] = defaultdict(Counter)
    for labels in LABELS, RICH_LABELS:
        for key, finding in all_findings(sign_problems, labels):
            if finding.fix_with and finding.role in ("prose", "message") and not finding.identifier:
                verdict = verdicts.pop((*key, " ".join(finding.suggestions[0].lower().split())), None)
                kinds = {finding.rule, finding.message if finding.rule in PHRASE_RULES else finding.rule}
                for kind in kinds if verdict else ():
                    counts[finding.fix_with, kind][str(verdict)] += 1
    return counts


def main() -> None:
    counts = records()
    for option, kind in sorted(counts, key=lambda key: (FIX_OPTIONS.index(key[0]), key[1])):
        print(
            f"{option}: {kind}: {counts[option, kind]['right']} of {counts[option, kind].total()} are right"
        )


if __name__ == "__main__":
    main()
