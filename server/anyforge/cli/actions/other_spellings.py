"""Derive from a verb's declaration the other ways in which people write its flags. Help shows none of them."""

import re
from collections import Counter
from collections.abc import Collection, Iterator

from anyforge.cli.actions.arguments import ArgumentFlag, choices_of, is_list
from anyforge.cli.actions.verbs import Verb, flag_of

# As in `--source` for `--source-branch`, and `--job` for `--job-id`.
ENDING_LEFT_OUT = re.compile(r"\b-(branch|date|id|name)$")


def choice_switches(verb: Verb, taken: Collection[str]) -> Iterator[ArgumentFlag]:
    """Yield a switch for each choice that only one argument has, such as `--squash` for `--method squash`."""
    switches = [
        (f"--no-{flag_of(parameter.name)[2:]}" if word == "none" else f"--{word.replace('_', '-')}", parameter, word)
        for parameter in verb.parameters.values()
        # A type is a noun, which reads as a flag that takes a value: `--epic 5` is an issue's epic in `glab`.
        if not is_list(parameter) and parameter.name != "type"
        for word in choices_of(parameter)
    ]
    counts = Counter(flag for flag, _, _ in switches)
    for flag, parameter, word in switches:
        # A list can also be dated or ordered by `closed`, but nobody means that by `--closed`.
        if flag not in taken and (counts[flag] == 1 or parameter.name == "state"):
            yield ArgumentFlag(parameter, [flag], choice=word)


def near_names(flags: Collection[str], taken: Collection[str]) -> dict[str, str]:
    """Map the singular, the plural and the short form of each flag to it, all without dashes in front."""
    forms = [
        (form, flag)
        for flag in flags
        for form in {flag.removesuffix("s"), f"{flag}s", ENDING_LEFT_OUT.sub("", flag)}
        if form not in taken
    ]
    counts = Counter(form for form, _ in forms)
    return {form[2:]: flag[2:] for form, flag in forms if counts[form] == 1}
