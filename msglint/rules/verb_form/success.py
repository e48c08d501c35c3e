from msglint.grammar.repairs import put
from msglint.grammar.reports import ends_a_report, is_action
from msglint.grammar.rule import Construction
from msglint.grammar.sentence import Token
from msglint.rule import Problem


def judge(success: Token) -> Problem | None:
    clause, first = success.clause_before, success.clause_start
    names_action = len(clause) > 1 and (first.can_be("base") or any(map(is_action, clause)))
    if not names_action or first.can_be("labelling") or not ends_a_report(success):
        return None
    return put(success, "succeeded", "to report what happened, write `succeeded`")


CONSTRUCTION = Construction(
    patterns=["!<modal>|<preposition>|to|not [success] .|at|with|for|<value>"],
    judge=judge,
    wrong={"load the index success": "load the index succeeded"},
    correct=["report job success", "upload was a partial success"],
)
