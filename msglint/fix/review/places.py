"""What a review knows of each place before it asks: its kind, and what speaks against changing it."""

from __future__ import annotations

from collections import defaultdict
from typing import NamedTuple

from msglint.check.edits import edits_for
from msglint.finding import Finding
from msglint.fix.edits import Repairs
from msglint.fix.names import first_repair, is_spliced
from msglint.fix.objections import Fixes
from msglint.fix.ownership import NOT_OWN, from_top
from msglint.fix.renames import new_names
from msglint.fix.review.questions import Question
from msglint.fix.workspace import Workspace
from msglint.rules import FILE_NAME
from msglint.startup.function_tools import cache
from msglint.text.language import CODE, STRING
from msglint.text.paths import is_own_file
from msglint.text.spans import roles
from msglint.text.tokens import Token

RISKS = {
    roles.TRANSLATION_KEY: "it is the key of a translation",
    roles.DATA: "it is data, which a program may compare or look up",
}


class Sorted(NamedTuple):
    granted: Repairs
    risks: dict[Finding, str]  # The places that `f` leaves.
    refusals: dict[Finding, str]  # Those that cannot be repaired at all.


class Places:
    def __init__(self, workspace: Workspace, findings: list[Finding]) -> None:
        self._files = workspace.files
        self._risk_of_name = cache(self._find_risk_of_name)
        self._is_own_file = cache(lambda path: is_own_file(from_top(path)))
        self._role_of = cache(self._find_role)
        in_text = [one for one in findings if one.rule != FILE_NAME]
        in_names = [one for one in in_text if one.identifier]
        if in_names:
            self._plan = workspace.plan(in_names)
            self._plan.prepare(new_names([(one, first_repair(one)) for one in in_names if one.suggestions]))
        words = [one for one in in_text if not one.identifier and self._role_of(one) not in RISKS]
        by_file: Fixes = defaultdict(list)
        for finding in words:
            by_file[self._files[finding.path]].append(finding)
        self._objections = workspace.links(words).obstacles | workspace.objections.to(by_file)

    def kind(self, finding: Finding) -> str:
        return "file name" if finding.rule == FILE_NAME else self._role_of(finding).name

    def risk(self, finding: Finding) -> str:
        """Why a change here may break a program, or ""."""
        if finding.rule == FILE_NAME:
            return ""
        if finding.identifier:
            return self._risk_of_name(finding.identifier)
        return RISKS.get(self._role_of(finding)) or self._objections.get(finding, "")

    def sort_out(self, repairs: Repairs, earlier: Repairs, *, takes_risks: bool) -> Sorted:
        risks = {} if takes_risks else {one: why for one, _ in repairs if (why := self.risk(one))}
        wanted = [repair for repair in repairs if repair[0] not in risks]
        refusals = self._refusals(wanted, earlier)
        return Sorted([repair for repair in wanted if repair[0] not in refusals], risks, refusals)

    def holds_back(self, question: Question) -> bool:
        """Whether `f` leaves any of its places."""
        return not question.is_one_place and any(map(self.risk, question.findings))

    def _refusals(self, repairs: Repairs, earlier: Repairs) -> dict[Finding, str]:
        """Why each repair cannot be made, after the earlier ones."""
        in_names = [repair for repair in repairs if repair[0].identifier]
        names_left = self._plan.refusals(new_names([*earlier, *in_names])) if in_names else {}
        reasons = {}
        for finding, repair in repairs:
            if finding.rule == FILE_NAME:
                reasons[finding] = "files are never renamed; use `git mv`"
            elif finding.identifier in names_left:
                reasons[finding] = f"`{finding.identifier}` will stay: {names_left[finding.identifier]}"
            elif not (finding.identifier or self._can_write(finding, repair)):
                reasons[finding] = "a line break, a quote or the encoding is in the way; repair it by hand"
        return reasons

    def _can_write(self, finding: Finding, repair: str) -> bool:
        file = self._files[finding.path]
        return file.can_hold(repair) and bool(edits_for(file.document, finding.start, finding.end, repair))

    def _find_role(self, finding: Finding) -> roles.Role:
        role = roles.BY_NAME[finding.role]
        if role.is_for_people:  # Only for speed.
            return role
        return self._role(self._files[finding.path].document.token_at(finding.start, finding.end))

    def _role(self, token: Token) -> roles.Role:
        """Unquoted text has no role of its own, and a value that is spliced into a string is code."""
        if token.segment_kind == CODE and token.is_in_sentence():
            return roles.OTHER_STRING
        if token.segment_kind == CODE and token.document.language.is_for_settings:
            return roles.DATA
        if token.segment_kind == STRING and is_spliced(token):
            return roles.CODE
        return token.document.role_at(token.start)

    def _find_risk_of_name(self, name: str) -> str:
        for token in self._plan.names.tokens(name):
            place = f"{token.document.path}:{token.document.position(token.start)[0]}"
            if self._role(token) == roles.DATA:
                return f"`{name}` is a key or other data at {place}"
            if not self._is_own_file(token.document.path):
                return f"`{name}` is at {place}, and {NOT_OWN}"
        return ""
