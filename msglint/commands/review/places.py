"""What a review knows of each place before it asks: its kind, and what speaks against changing it."""

from __future__ import annotations

from functools import cache

from msglint.finding import Finding
from msglint.fixes.names import is_spliced
from msglint.fixes.objections import Fixes
from msglint.fixes.renames import new_names
from msglint.fixes.text import edits_for
from msglint.fixes.workspace import Workspace
from msglint.rules import FILE_NAME
from msglint.spelling.spot import Spot
from msglint.syntax import paths, role
from msglint.syntax.languages import CODE, STRING
from msglint.syntax.roles import Roles

Repairs = list[tuple[Finding, str]]
KINDS = {
    role.PROSE: "prose",
    role.MESSAGE: "message",
    role.PINNED: "heading or quotation",
    role.OTHER_STRING: "string",
    role.TRANSLATION_KEY: "translation key",
    role.DATA: "data",
    role.SAMPLE: "code",
    role.NOT_OURS: "quotation",
}
DATA_FORMATS = frozenset("json yaml locale-yaml toml properties markup android patch unknown".split())


class Places:
    def __init__(self, workspace: Workspace, findings: list[Finding]) -> None:
        self._files = workspace.files
        self._roles = cache(Roles)
        self._data_of_name = cache(self._find_data_of_name)
        in_text = [one for one in findings if one.rule != FILE_NAME]
        in_names = [one for one in in_text if one.identifier]
        self._plan = workspace.plan(in_names)
        self._plan.prepare(set(new_names([(one, one.replacement) for one in in_names]).values()))
        by_file: Fixes = {file: [] for file in self._files.values()}
        for finding in in_text:
            if not finding.identifier:
                by_file[self._files[finding.path]].append(finding)
        self._objections = workspace.objections.to(by_file, doubts_names=False)

    def kind(self, finding: Finding) -> str:
        if finding.rule == FILE_NAME:
            return "file name"
        spot = self._spot(finding)
        if self._is_data(spot):
            return KINDS[role.DATA]
        if spot.kind == CODE and spot.is_in_sentence():
            return KINDS[role.OTHER_STRING]
        own_role = self._roles(spot.document).at(spot.start)
        return KINDS[role.SAMPLE if own_role == role.DATA else own_role]

    def risk(self, finding: Finding) -> str:
        """Why a change here may break a program, or "". Only an answer for this one place makes it."""
        if finding.rule == FILE_NAME:
            return ""
        if finding.identifier:
            return self._data_of_name(finding.identifier)
        kind = self.kind(finding)
        if kind == KINDS[role.TRANSLATION_KEY]:
            return "it is the key of a translation"
        if kind == KINDS[role.DATA]:
            return "it is data, which a program may compare or look up"
        return self._objections.get(finding, "")

    def refusals(self, repairs: Repairs, earlier: Repairs) -> dict[Finding, str]:
        """Why each repair cannot be made, after the earlier ones."""
        in_names = [repair for repair in repairs if repair[0].identifier]
        wanted = new_names([*earlier, *in_names]) if in_names else {}
        names_left = self._plan.refusals(wanted)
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
        return file.can_hold(repair) and bool(edits_for(file.document, finding, repair))

    def _spot(self, finding: Finding) -> Spot:
        document = self._files[finding.path].document
        start = document.offset_at(finding.line, finding.column)
        return Spot(document, start, start + len(finding.text))

    def _is_data(self, spot: Spot) -> bool:
        if spot.kind == CODE:
            return spot.document.language.name in DATA_FORMATS and not spot.is_in_sentence()
        if spot.kind == STRING and is_spliced(spot):
            return False
        return self._roles(spot.document).at(spot.start) == role.DATA

    def _find_data_of_name(self, name: str) -> str:
        for spot in self._plan.names.spots(name):
            path = spot.document.path
            if self._is_data(spot) or not paths.is_own_file(path):
                line, _ = spot.document.position(spot.start)
                return f"`{name}` is a key or other data at {path}:{line}"
        return ""
