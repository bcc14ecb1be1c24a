"""Define the trial's command line."""

import asyncio
import signal
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

import click

from bench.processes import BenchError
from bench.servers import INSTALLS, ROOT, install_checkout
from bench.trial import results, ways
from bench.trial.serving import Trial
from bench.trial.tasks import SETS
from bench.trial.tasks.task import Task
from bench.trial.world import World, seeded
from sandbox import conda_program

TEA_VERSION = "0.12"
EXISTING = click.Path(exists=True, file_okay=False, resolve_path=True, path_type=Path)
history_option = click.option("--history", type=EXISTING, required=True, help="A git repository with a long history.")


@click.group()
def main() -> None:
    """Give whole tasks to a model three ways, and count what each way costs."""
    # So that the servers are stopped then too.
    signal.signal(signal.SIGTERM, signal.default_int_handler)


@main.command()
@click.argument("task_set", type=click.Choice(list(SETS)))
@click.argument("folder", type=click.Path(resolve_path=True, path_type=Path))
@history_option
@click.option("--checkout", type=EXISTING, default=ROOT, help="The anyforge to try. By default, this one.")
@click.option("--tasks-each", type=click.IntRange(1), default=20, show_default=True, help="Tasks in one prompt.")
def serve(task_set: str, folder: Path, history: Path, checkout: Path, tasks_each: int) -> None:
    """Seed a Gitea, write the prompts into a new FOLDER, and take the models' calls until stopped."""
    if folder.exists():
        raise click.ClickException(f"{folder} exists. Name a new folder, so that two trials' logs are not mixed.")
    folder.mkdir(mode=0o700, parents=True)
    tea = conda_program("tea", TEA_VERSION, INSTALLS / f"tea-{TEA_VERSION}")

    async def run(worlds: dict[str, World], anyforge: Path) -> None:
        async with ways.our_tools(worlds["mcp"], anyforge) as tools:
            cli = ways.our_shell(worlds["cli"], folder / "homes" / "cli", anyforge)
            shell = ways.tea_shell(worlds["shell"], folder / "homes" / "shell", tea)
            tasks = {task.name: task for task in SETS[task_set].tasks}
            trial = Trial(folder, tasks, worlds, {"mcp": tools, "cli": cli, "shell": shell})
            async with await trial.listen() as server:
                for way in trial.ways:
                    click.echo("\n".join(map(str, trial.write_prompts(way, tasks_each))))
                click.echo("Ready. Give each prompt to a model with no other context. Ctrl-C stops Gitea.")
                await server.serve_forever()

    with suppress(KeyboardInterrupt), ThreadPoolExecutor(1) as pool:
        installing = pool.submit(install_checkout, checkout, folder / "anyforge")
        with seeded(history, list(ways.PEOPLE.values()), SETS[task_set].extras) as worlds:
            asyncio.run(run(dict(zip(ways.PEOPLE, worlds, strict=True)), installing.result() / "bin" / "anyforge"))


@main.command()
@click.argument("folder", type=EXISTING)
def report(folder: Path) -> None:
    """Print the figures of the trial in FOLDER, and write its transcripts there."""
    click.echo(results.report(folder))


def _faults(world: World, tasks: list[Task]) -> list[str]:
    """Solve the tasks in this order, and list each time that a check gives the wrong verdict."""
    answers, faults = dict[str, str](), list[str]()

    def expect(task: Task, wanted: bool, when: str) -> None:
        if bool(task.check(world, answers.get(task.name, "Done: bob, 2."))) != wanted:
            faults.append(f"{task.name} {'fails' if wanted else 'passes'} {when}")

    for task in tasks:
        expect(task, False, "on an untouched forge")
    for task in tasks:
        expect(task, False, "after only other tasks")
        try:
            answers[task.name] = str(task.solve(world))
        except BenchError as error:
            faults.append(f"{task.name} was not solved: {error}")
        expect(task, True, "after its solution")
    for task in tasks:
        expect(task, True, "after all the others")
    return faults


@main.command()
@click.argument("task_sets", type=click.Choice(list(SETS)), nargs=-1)
@history_option
def prove(task_sets: tuple[str, ...], history: Path) -> None:
    """Show that every check fails on an untouched forge, passes once solved, and is upset by no other task.

    Each set, or each that you name, is solved first to last and last to first.
    """
    for name in task_sets or SETS:
        tasks = SETS[name].tasks
        with seeded(history, ["anna", "boris"], SETS[name].extras) as worlds, ThreadPoolExecutor(2) as pool:
            forwards, backwards = pool.map(_faults, worlds, (tasks, tasks[::-1]))
        if faults := forwards + [f"{fault}, last to first" for fault in backwards]:
            raise click.ClickException("\n".join(faults))
        click.echo(f"{name}: all {len(tasks)} checks fail untouched, and pass once solved, in both orders.")
