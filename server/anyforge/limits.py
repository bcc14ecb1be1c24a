"""Define the fixed limits. docs/trust.md states each that a caller can meet."""

MB = 1024 * 1024

ARGUMENT_CHARACTERS = 10 * MB
ARGUMENT_DEPTH = 16
NAME_CHARACTERS = 4096
LIST_ITEMS = 1000

DEFAULT_PAGE_SIZE = 20
PAGE_SIZE = 1000
SCANNED_ROWS = 5000
WAIT_SECONDS = 600

REPLY_BYTES = 32 * MB
STREAMED_BYTES = 1024 * MB
# A larger reply or result is decoded or rendered in a thread.
BYTES_ON_THE_LOOP = MB // 4
REQUESTS_IN_FLIGHT = 16
ATTEMPTS = 4
REDIRECTS = 3
