"""Define the command that sets up shell completion. Commands and arguments offer their own words to it."""

import click
from click.shell_completion import shell_complete


@click.command()
@click.argument("shell", type=click.Choice(("bash", "zsh", "fish")))
@click.pass_context
def completion(ctx: click.Context, shell: str) -> None:
    """Print the script that completes commands.

    \b
    bash: eval "$(anyforge completion bash)" in ~/.bashrc, and likewise for zsh
    fish: anyforge completion fish > ~/.config/fish/completions/anyforge.fish
    """
    shell_complete(ctx.find_root().command, {}, "anyforge", "_ANYFORGE_COMPLETE", f"{shell}_source")
