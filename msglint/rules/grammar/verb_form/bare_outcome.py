from msglint.rules.grammar.parts import COMMA, DO, MODAL, NAME, PLURAL, PRONOUN, STOP, SUBORDINATOR, TO, VALUE
from msglint.rules.grammar.reports import ends_a_report, in_the_past
from msglint.rules.grammar.rule import Construction
from msglint.rules.grammar.sentence import Token
from msglint.rules.rule import Problem


def judge(outcome: Token) -> Problem | None:
    if outcome.can_be("singular") and _is_noun(outcome):
        return None
    is_report = _starts_a_report(outcome) if outcome.following.is_a(TO) else ends_a_report(outcome)
    return in_the_past(outcome) if is_report else None


def _is_noun(outcome: Token) -> bool:
    """As in "the initial finish" and "reset to period finish", or a field's label: "%s finish: %s"."""
    is_label = outcome.previous.is_a(VALUE) and outcome.following.text == ":"
    return is_label or outcome.previous.can_be("adjective") or outcome.clause_before.has_a(TO)


def _starts_a_report(fail: Token) -> bool:
    if fail.clause_opener.is_a(SUBORDINATOR):
        return False
    if fail.previous.is_a(COMMA):
        return not fail.before(12).has_a(MODAL, DO, TO, PRONOUN, PLURAL)  # These would share it in a list.
    return fail.previous.is_a(STOP) or fail.clause_before.is_just(NAME, VALUE)


CONSTRUCTION = Construction(
    patterns=[
        "!<modal>|<preposition>|to|not [fail] .|to|with|for|because|when|due|<value>",
        "!<modal>|<preposition>|to|not [succeed] .|with|for|in|<value>",
        "!<modal>|<preposition>|to|not [finish] .",
    ],
    judge=judge,
    wrong={
        "convert fail.": "convert failed.",
        "fail to open the log": "failed to open the log",
        "load the index succeed": "load the index succeeded",
        "the upload finish.": "the upload finished.",
    },
    correct=[
        "this test should fail",
        "the server reports TLS fail",
        "int finish(",
        "start: %s finish: %s",
        "print totals after benchmarks finish",
        "it may hang, fail to start or crash",
        "if fail to open it, stop",
    ],
)
