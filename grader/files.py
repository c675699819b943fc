"""Writing files so that an interruption leaves the old one or the new one, never half of either."""

import hashlib
import os
import re
from pathlib import Path

_UNSAFE = re.compile(r'[\x00-\x1f\x7f\ud800-\udfff<>:"/\\|?*]|^[. -]|[. ]$')
_DEVICE = re.compile(r"(con|prn|aux|nul|com\d|lpt\d)(\.|$)", re.IGNORECASE)
_LONGEST_STEM = 150  # bytes; file systems allow 255


def write_whole(path: Path, content: str | bytes, *, draft: Path | None = None) -> None:
    """Replace `path` in one step, by way of `draft` (a hidden file beside it unless given)."""
    draft = draft or path.with_name(f".{path.name}.draft")
    try:
        draft.write_bytes(content.encode("utf-8") if isinstance(content, str) else content)
        os.replace(draft, path)  # noqa: PTH105
    except BaseException:
        draft.unlink(missing_ok=True)
        raise


def safe_stem(text: str) -> str:
    """`text` as a file name for any system. A changed name gets a digest, so it stays unique."""
    cleaned = _UNSAFE.sub("_", text).encode()[:_LONGEST_STEM].decode(errors="ignore")
    if cleaned == text and text and not _DEVICE.match(text):
        return text
    digest = hashlib.sha256(text.encode(errors="surrogatepass")).hexdigest()[:8]
    return f"{cleaned.replace('.', '_')}-{digest}"
