"""Move FORGE's pin to the spec at SOURCE, regenerate, check, and print a report in Markdown.

SOURCE is a release's version, the URL of an instance or of a spec, or a file.
Exits 1 on a break and 2 on an error, and then leaves the project as it was.
"""

import signal
from dataclasses import replace
from pathlib import Path

import click

from bumping.assess import assess
from bumping.report import report
from bumping.sources import obtain
from bumping.trial import install
from specs import FORGES, ROOT, Json, SpecError
from specs.pins import Pin, cached_spec, find_in, pinned_spec, public, read_pin, store


class Failure(click.ClickException):
    exit_code = 2


@click.command(help=__doc__)
@click.argument("forge", type=click.Choice(FORGES, case_sensitive=False))
@click.argument("source")
@click.option("--dry-run", is_flag=True, help="Only report.")
@click.option("--accept", is_flag=True, help="Move the pin in spite of a break, to mend the code afterwards.")
@click.option("--version", help="The version to pin, where the source does not tell it.")
@click.option("--url", help="The URL to pin, where the source is a file or a private instance.")
@click.option("--sha256", help="Refuse a spec with any other hash, taken as a pin's is.")
def main(
    forge: str, source: str, dry_run: bool, accept: bool, version: str | None, url: str | None, sha256: str | None
) -> None:
    if url and not url.startswith(("https://", "http://")):
        raise click.BadParameter("it must start with https:// or http://", param_hint="--url")
    try:
        old = read_pin(ROOT / "openapi" / forge)
        new, spec = obtain(forge, source, version)
        if sha256 and sha256.lower() != new.sha256:
            raise SpecError(f"{public(source)} has sha256 {new.sha256}, not {sha256}")
        if new.sha256 == old.sha256:
            new = replace(old, version=version or old.version)
        new = replace(new, url=public(url) if url else new.url)
        old_spec = spec if new.sha256 == old.sha256 else _current_spec(forge, old, Path(source))
        result = assess(ROOT, forge, (old, old_spec), (new, spec))
        if dry_run or (result.breaks and not accept):
            outcome = "This is a dry run: no file has changed." if dry_run else "No file has changed."
        else:
            store(new, spec)
            install(ROOT, result.files)
            outcome = "The pin already names this spec." if new == old else "The pin has moved."
    except (SpecError, OSError) as error:
        raise Failure(str(error)) from error
    except KeyboardInterrupt:
        raise Failure("interrupted") from None
    click.echo(report(result, outcome))
    raise SystemExit(int(result.breaks))


def _current_spec(forge: str, pin: Pin, source: Path) -> Json:
    if pin.cached.exists():
        return cached_spec(forge, pin)
    beside = find_in(source.parent, forge, pin) if source.is_file() else None
    return beside or pinned_spec(forge, pin)


if __name__ == "__main__":
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    main()
