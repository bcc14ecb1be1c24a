"""Mask well-known forms of credential in what CI wrote. A forge masks only the secrets that it was told of."""

import re
from functools import cache
from typing import Any

from anyforge.text.regex import compile_re2

MASK = b"[masked]"
SECRET_NAME = r"(?:secret|token|password|passwd|passphrase|(?:api|access|private|secret|account)[_-]?key)"
VARIABLE = rf"(?:{SECRET_NAME.upper()}|_PASS)(?:_BASE)?"
# A word's start, also just after a colour code or an escape as JSON and URLs write it.
APART = r"(?:\b|[\[;]\d*m|\\[nrt]|%[0-9A-F]{2})"
# Of each form, the last group that takes part is masked.
FORMS = (
    r"(gl(?:pat|dt|rt|rtr|cbt|ptt|ft|imt|oas|soat|ffct|agent|wt)-)([\w.-]{16,})",
    rf"{APART}(gh[pousr]_|github_pat_|npm_|hf_|dckr_pat_|[rs]k_live_|GR1348941)"
    r"([\w-]{20,}[A-Z0-9][\w-]*|[a-zA-Z0-9]{24,})",
    rf"{APART}(xox[abeprs]-|sk-(?:ant|proj)-|pypi-AgE|hvs\.|AIza|AGE-SECRET-KEY-)([\w-]{{24,}})",
    rf"{APART}(A[KS]IA)([A-Z0-9]{{16}})\b",
    r"(eyJ[\w-]{8,}\.[\w-]{8,}\.[\w-]{8,})",
    r"hooks\.slack\.com/services/([\w/]{20,})",
    r"://[^\s/:@]*:([^\s/]+)@",
    r"://([\w-]{32,})@",
    r"(?i:authorization[\"']?[:=] *[\"']?(?:bearer|basic|token) +)([\w.~+/=-]{8,})",
    r"(?i:\b(?:private|job|deploy)-token: *|\bx-api-key: *|_authToken=)([\w.~+/=-]{8,})",
    r"(?i:[?&](?:x-amz-|x-goog-)?sig(?:nature)?=)([\w+/=%-]{8,})",
    rf"(?i:(?:--|[?&])[\w-]*{SECRET_NAME}=|--password )[\"']?([^\s\"'&]+)",
    # A variable's name is in capitals, which keeps program text such as `token=next(tokens)` as it is.
    rf"{VARIABLE}=(?:\"([^\"]{{4,}})\"|'([^']{{4,}})'|([^\s\"']{{4,}}))",
    rf"{VARIABLE}[\"']?(?:: *| => | = )(?:\"([^\"]{{4,}})\"|'([^']{{4,}})')",
    r"(?i:; ?password=)([^\s;\"']{4,})",
    rf"(?m:{VARIABLE}\"?: +[\"']?([^\s\"']{{4,}})(?:[\"']|\r?$))",
    r"(?i:\"\w*(?:secret|password|(?:access|refresh|auth|session)_?token|(?:api|access)_?key)\": *)\"([^\"]{4,})\"",
    r"(?i:\b(?:aws_secret_access_key *= *|aws_session_token *= *|AccountKey=))([\w+/=]{16,})",
)
# The words that follow a secret's name in a message about it, as in "--password requires a value".
OF_A_MESSAGE = (
    "requires? required needs? expects? takes must should can cannot may is was has does will and or to for via with "
    "without in on not when if instead option flag argument parameter string missing undefined unset empty"
)
# A reference to a secret, a forge's own mask, a switch, the next flag, a placeholder in a usage line, or such a word.
HARMLESS = re.compile(
    rb"\$\{.*|\$\(?[A-Z_]+\W*|\*+\W?|\[masked\]\W?|(?i:\[masked\]|true|false|null|none|\d{1,5})"
    rb"|--[a-z-]+|<[a-zA-Z_-]+>\W?|PASSWORD\W?|(?:%b)[.,:]?" % OF_A_MESSAGE.replace(" ", "|").encode()
)
KEY_BORDER = re.compile(rb"-----(BEGIN|END) [A-Z ]{0,20}PRIVATE KEY(?: BLOCK)?-----")
# However it is quoted or indented. A key's short last line must stand alone, or it could be any word.
KEY_LINE = re.compile(
    rb"(?m)(?<!\\)[A-Za-z0-9+/]{40,}={0,2}"
    rb"|(?:^|(?<=\\n)|(?<=[ \t\"'-]))[A-Za-z0-9+/]{16,}+={0,2}(?=\r?$|\\[rn]|[ \"'])"
)
LONGEST_KEY = 16_384


def masked(text: bytes) -> bytes:
    """Replace the credentials in a text by a mask, keeping every line."""
    if b"PRIVATE KEY" in text:
        text = _without_keys(text)
    parts, done = [], 0
    for found in _forms().finditer(text):
        start, end = found.span(found.lastindex)
        if not HARMLESS.fullmatch(text, start, end):
            parts += [text[done:start], MASK]
            done = end
    return b"".join([*parts, text[done:]])


def may_hold_one(text: bytes) -> bool:
    return b"PRIVATE KEY" in text or bool(_forms().search(text))


def start_of_one_at(text: bytes, place: int) -> int:
    """Return where the credential that lies across `place` starts, with its name, or else `place` itself."""
    spans = (found.span() for found in _forms().finditer(text))
    return next((start for start, end in spans if start < place < end), place)


@cache
def _forms() -> Any:

    return compile_re2("|".join(FORMS).encode(), within_lines=True, captures=True, raw_bytes=True)


def _without_keys(text: bytes) -> bytes:
    """Mask the bodies of private keys, whose other end may lie outside this text."""
    pieces = KEY_BORDER.split(text)
    bodies, words = pieces[::2], pieces[1::2]
    borders = [*(found[0] for found in KEY_BORDER.finditer(text)), b""]
    for place, body in enumerate(bodies):
        if place and words[place - 1] == b"BEGIN":
            bodies[place] = KEY_LINE.sub(MASK, body[:LONGEST_KEY]) + body[LONGEST_KEY:]
        elif not place and words[:1] == [b"END"]:
            bodies[place] = body[:-LONGEST_KEY] + KEY_LINE.sub(MASK, body[-LONGEST_KEY:])
    return b"".join(body + border for body, border in zip(bodies, borders, strict=True))
