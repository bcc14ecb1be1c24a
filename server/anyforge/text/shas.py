"""Git's names for objects."""

import hashlib

SHORT_SHA = 10


def blob_sha(*pieces: bytes, algorithm: str = "sha1") -> str:
    digest = hashlib.new(algorithm, b"blob %d\0" % sum(map(len, pieces)), usedforsecurity=False)
    for piece in pieces:
        digest.update(piece)
    return digest.hexdigest()
