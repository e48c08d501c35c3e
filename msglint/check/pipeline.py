"""The one path from jobs to what is reported: check them, and take away what is excused.

A commit, a tree, the editor and a fix all take it. Each stage is imported when it is reached.
"""

from __future__ import annotations

from msglint.check.names import check_names
from msglint.check.planning import Planner
from msglint.check.scheduling import check_all
from msglint.rules import GUESSING_RULES
from msglint.startup.function_tools import cached_property

TYPE_CHECKING = False
if TYPE_CHECKING:
    from msglint.check.baselines import Baselines
    from msglint.check.jobs import Job, Outcome, Outcomes
    from msglint.check.usage import WorkingTree
    from msglint.config.resolver import Resolver
    from msglint.git.changes import Comparison


class Pipeline:
    def __init__(
        self,
        resolver: Resolver,
        *,
        workers: int = 1,
        shows_progress: bool = False,
        uses_cache: bool = False,
        uses_baselines: bool = True,
        checks_names: bool = True,
        whole_folders: tuple[str, ...] = (),
    ) -> None:
        self.resolver = resolver
        self.planner = Planner(resolver)
        self._workers = workers
        self._shows_progress = shows_progress
        self._uses_cache = uses_cache
        self._uses_baselines = uses_baselines
        self._checks_names = checks_names
        self._whole_folders = whole_folders  # The jobs have all their files.

    @cached_property
    def baselines(self) -> Baselines:
        from msglint.check.baselines import Baselines

        return Baselines(self.resolver)

    @cached_property
    def _working_tree(self) -> WorkingTree:
        from msglint.check.usage import WorkingTree

        return WorkingTree(self.planner, self._whole_folders, self._run)

    def forget_working_tree(self) -> None:
        """The next check that needs it will search it again."""
        vars(self).pop("_working_tree", None)

    def check(self, jobs: list[Job], comparison: Comparison | None = None) -> Outcomes:
        """With a `comparison`, the jobs are its changes, and what its base had already is excused."""
        outcomes = dict(zip(jobs, self._run(jobs), strict=True))
        if comparison and any(outcome.findings for outcome in outcomes.values()):
            from msglint.check.base import excuse

            outcomes = excuse(comparison, self.planner, outcomes, self._uses_cache)
        elif any(one.rule in GUESSING_RULES for outcome in outcomes.values() for one in outcome.findings):
            outcomes = self._working_tree.excuse(outcomes)
        if self._checks_names:
            there = [job for job, one in outcomes.items() if one.skipped != "deleted" and not one.error]
            for job, of_name in check_names(there, comparison.is_new if comparison else bool).items():
                outcomes[job] = outcomes[job].joined_with(of_name)
        for job, outcome in outcomes.items():
            if outcome.findings and self._has_baseline(job):
                outcomes[job] = self.baselines.excuse(job, outcome)
        return outcomes

    def _run(self, jobs: list[Job]) -> list[Outcome]:
        if not self._uses_cache or any(job.change or job.content is not None for job in jobs):
            return check_all(jobs, self._workers, self._shows_progress)
        from msglint.check.results import check_with_cache

        return check_with_cache(jobs, self._workers, self._shows_progress)

    def _has_baseline(self, job: Job) -> bool:
        own = job.settings.baseline if job.settings else ""
        return self._uses_baselines and bool(own or self.resolver.settings_here().baseline)
