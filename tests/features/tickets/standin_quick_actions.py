"""lib/gitlab/quick_actions/extractor.rb: command lines in top-level paragraphs leave the text, and run."""

import re

from markdown_it import MarkdownIt

COMMAND = re.compile(
    r"/(close|reopen|merge|approve|title|label|draft|ready|assign|lock|confidential)(?: (.*))?\s*", re.IGNORECASE
)


def extract(text):
    """The text that is stored, and the commands as (name, argument)."""
    lines = text.replace("\r", "").split("\n")
    commands = {}
    if any(line.startswith("/") for line in lines):
        for token in MarkdownIt("commonmark").parse("\n".join(lines)):
            if token.type == "paragraph_open" and token.level == 0:
                commands |= {n: found for n in range(*token.map) if (found := COMMAND.fullmatch(lines[n]))}
    kept = "\n".join(line for number, line in enumerate(lines) if number not in commands)
    return kept.rstrip(), [(found[1].lower(), found[2]) for found in commands.values()]


def run(record, text):
    """Apply the commands in `text` to an issue or merge request, note them in its `commands`, and return the rest."""
    kept, commands = extract(text)
    for name, argument in commands:
        record["commands"].append(name)
        if name in ("close", "reopen", "merge"):
            record["state"] = {"close": "closed", "reopen": "opened", "merge": "merged"}[name]
        elif name == "title":
            record["title"] = argument
    return kept
