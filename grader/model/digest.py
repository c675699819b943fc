import hashlib

from msgspec.msgpack import encode


def digest(data: object) -> str:
    """Short, and different whenever the plain data is."""
    return hashlib.sha256(encode(data)).hexdigest()[:16]
