"""Tell text from binary data, and name its encoding."""

import codecs

# As far as git looks for a NUL byte.
PROBE_BYTES = 8000
BOM = "\ufeff"
# UTF-32's little-endian mark starts with UTF-16's.
WIDE_ENCODINGS = {BOM.encode(name): name for name in ("utf-32-le", "utf-32-be", "utf-16-le", "utf-16-be")}


def encoding_of(opening: bytes) -> str | None:
    """Return the encoding that a file's first bytes show, or None for binary.

    Decoding with it keeps a byte order mark.
    """
    probe = opening[:PROBE_BYTES]
    for mark, encoding in WIDE_ENCODINGS.items():
        if probe.startswith(mark):
            text = codecs.getincrementaldecoder(encoding)("replace").decode(probe)
            if "\0" not in text and text.count("\ufffd") <= len(text) // 100:
                return encoding
    return None if b"\0" in probe else "utf-8"
