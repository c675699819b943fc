"""Short digests that tell whether something has changed since it was last graded."""

import sys
from functools import cache

from grader.locations import PACKAGE, TEMPLATES
from grader.model.digest import digest, folder_digest


@cache
def engine_version() -> str:
    """Of the grader's own files, so that an upgrade or an edit regrades everyone."""
    files = folder_digest(PACKAGE, without=["bundled"]), folder_digest(TEMPLATES)
    return digest([files, sys.version_info[:2]])
