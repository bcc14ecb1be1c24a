"""Recognise and compute git's shas, and split steps such as `~2` off a ref."""

import hashlib
import re

SHORT_SHA = 10
MAYBE_A_SHA = re.compile(r"[0-9a-f]{7,64}")
FULL_SHA = re.compile(r"[0-9a-f]{40}|[0-9a-f]{64}")


def abbreviated(text: str) -> str:
    """Cut a full sha, or the one that ends a URL, to its first digits."""
    start, slash, last = text.rpartition("/")
    return f"{start}{slash}{last[:SHORT_SHA]}" if FULL_SHA.fullmatch(last) else text


def blob_sha(*pieces: bytes, algorithm: str = "sha1") -> str:
    digest = hashlib.new(algorithm, b"blob %d\0" % sum(map(len, pieces)), usedforsecurity=False)
    for piece in pieces:
        digest.update(piece)
    return digest.hexdigest()


STEPS_BACK = re.compile(r"(?<=.)(?:[~^][0-9]{0,7}){1,20}\Z")


def split_steps(ref: str) -> tuple[str, str]:
    """Split a ref such as `main~2^` into `main` and `~2^`."""
    return (ref[: found.start()], found[0]) if (found := STEPS_BACK.search(ref)) else (ref, "")
