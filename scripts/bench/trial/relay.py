"""Pass a model's arguments to the running trial, and print the reply. It imports little, so that it starts quickly."""

import json
import socket
import sys


def main(address: str, way: str, *arguments: str) -> int:
    words = [sys.stdin.read() if word == "-" else word for word in arguments]
    with socket.socket(socket.AF_UNIX) as connection:
        connection.connect(address)
        connection.sendall(json.dumps([way, *words]).encode() + b"\n")
        reply = json.load(connection.makefile())
    print(reply["text"])
    return int(reply["is_error"])


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
