"""Short digests that tell whether something has changed since it was last graded."""

import hashlib
import sys
from functools import cache

from grader.locations import PACKAGE, TEMPLATES
from grader.model.digest import digest


@cache
def engine_version() -> str:
    """Of the grader's own files, so that an upgrade or an edit regrades everyone."""
    files = [*PACKAGE.glob("*.py"), *TEMPLATES.glob("*.*")]
    for part in PACKAGE.iterdir():
        if part.is_dir() and part.name != "bundled":
            files += [*part.rglob("*.py"), *part.rglob("*.toml")]
    contents = sorted(hashlib.sha256(path.read_bytes()).digest() for path in files)
    return digest([contents, sys.version_info[:2]])
