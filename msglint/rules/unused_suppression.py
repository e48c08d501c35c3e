from __future__ import annotations

from msglint.rules.rule import Problem, Rule
from msglint.text.suppressions import EVERYTHING, ON, Suppressions


def judge(suppressions: Suppressions) -> list[Problem]:
    problems = []
    for directive in suppressions.directives:
        unused = [name for name in directive.names or [EVERYTHING] if name not in directive.used]
        if unused and directive.is_own and not directive.is_shown and directive.action != ON:
            what = f"`{', '.join(unused)}` in this comment" if directive.names else "this comment"
            problems.append(Problem(directive.start, directive.end, f"nothing needs {what}; remove it"))
    return problems


RULE = Rule(
    summary="A `msglint:` comment or an allowed word that nothing needs.",
    explanation="""
Stale exceptions hide new errors. `--report-unused` turns this rule on. Allowed words are judged only when
whole files are checked, and by the files of that run, so run it on the whole project.
""",
    wrong={"int size;  // msglint: ignore": "int size;"},
    correct=["int lenght;  // msglint: ignore"],
)
