"""All that one start of the studio holds. None of it is the user's work, which is in their files."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any

from pydantic import BaseModel

from cardsmith.model.finding import Finding
from cardsmith.studio.easel import Easel
from cardsmith.studio.jobs import Jobs
from cardsmith.studio.pictures import Pictures
from cardsmith.studio.project import Project
from cardsmith.studio.watching import Watch

Answer = dict[str, Any]


class Nothing(BaseModel):
    """A request with no values."""


class Workshop:
    """The project, a scratch folder, and the work under way."""

    def __init__(self, project: Project, scratch: Path) -> None:
        self.project = project
        self.scratch = scratch
        self.easel = Easel()
        self.jobs = Jobs(scratch)
        self.pictures = Pictures()
        self.watch = Watch()

    def shown(self, findings: Iterable[Finding]) -> list[dict[str, object]]:
        """Give findings as the page shows them."""
        return [self.project.shown(finding) for finding in findings]
