"""Downloads, folders and notebooks into submissions. Nothing here runs or parses student code."""

from grader.intake.download import Download, open_download, read_folder
from grader.intake.entry import Entry
from grader.intake.notebooks import notebook_source

__all__ = ["Download", "Entry", "notebook_source", "open_download", "read_folder"]
