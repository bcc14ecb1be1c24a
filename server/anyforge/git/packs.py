"""Read the sizes of a pack's objects as it arrives. Each object's header comes before its bytes."""

import re
import zlib

PACK_HEADER_BYTES, INFLATED_AT_ONCE = 12, 1024 * 1024
OFFSET_DELTA, SHA_DELTA = 6, 7
# Seven bits a byte, with the top bit set in all but the last.
NUMBER = re.compile(rb"[\x80-\xff]*[\x00-\x7f]")


class PackScanner:
    def __init__(self, sha_bytes: int) -> None:
        self._sha_bytes = sha_bytes
        self._unread = b""
        self._objects_left: int | None = None
        self._inflater: zlib._Decompress | None = None

    def largest_in(self, chunk: bytes) -> int:
        """Take the pack's next bytes, and return the largest size among the objects that begin in them."""
        self._unread, largest = self._unread + chunk, 0
        if self._objects_left is None and len(self._unread) >= PACK_HEADER_BYTES:
            self._objects_left = int.from_bytes(self._unread[8:PACK_HEADER_BYTES])
            self._unread = self._unread[PACK_HEADER_BYTES:]
        while self._objects_left and self._unread:
            if self._inflater:
                self._inflater.decompress(self._unread, INFLATED_AT_ONCE)
                if self._inflater.eof:
                    self._unread, self._inflater = self._inflater.unused_data, None
                    self._objects_left -= 1
                else:
                    self._unread = self._inflater.unconsumed_tail
            elif (size := self._take_header()) is None:
                break
            else:
                largest, self._inflater = max(largest, size), zlib.decompressobj()
        return largest

    def _take_header(self) -> int | None:
        """Return the next object's size, or None if its header has not all arrived."""
        if not (header := NUMBER.match(self._unread)):
            return None
        first, *others = header[0]
        kind, end = first >> 4 & 7, header.end()
        if kind == OFFSET_DELTA:
            if not (offset := NUMBER.match(self._unread, end)):
                return None
            end = offset.end()
        elif kind == SHA_DELTA and (end := end + self._sha_bytes) > len(self._unread):
            return None
        self._unread = self._unread[end:]
        return (first & 15) + sum((byte & 127) << (4 + 7 * place) for place, byte in enumerate(others))
