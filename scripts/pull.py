"""Get the pinned OpenAPI specs into .cache/specs and check their hashes."""

from pathlib import Path

import click

from specs import FORGES, ROOT, SpecError
from specs.pins import pinned_spec, read_pin, store


@click.command(help=__doc__)
@click.option(
    "--from",
    "folder",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    help="Find the specs in this folder, by their hashes, instead of downloading.",
)
def main(folder: Path | None) -> None:
    for forge in FORGES:
        pin = read_pin(ROOT / "openapi" / forge)
        try:
            store(pin, pinned_spec(forge, pin, folder))
        except SpecError as error:
            raise click.ClickException(str(error)) from error
        click.echo(f"{forge} {pin.version}: hash matches")


if __name__ == "__main__":
    main()
