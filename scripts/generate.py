"""Write generated/anyforge_api from the pulled specs and openapi/."""

import click

from specs import ROOT, SpecError
from specs.build import all_files, drift, write

PACKAGE = ROOT / "generated" / "anyforge_api"


@click.command(help=__doc__)
@click.option("--check", is_flag=True, help="Write nothing, and fail if a file would change.")
def main(check: bool) -> None:
    try:
        files = all_files(ROOT / "openapi")
    except SpecError as error:
        raise click.ClickException(str(error)) from error
    changed = drift(files, PACKAGE)
    if check and changed:
        raise click.ClickException(f"generated code has drifted, run scripts/generate.py: {', '.join(changed)}")
    write(files, PACKAGE)
    click.echo(f"wrote {', '.join(changed)}" if changed else "generated code is up to date")


if __name__ == "__main__":
    main()
