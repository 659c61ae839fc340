"""The `gemhex` command."""

import os
import sys
from importlib import import_module

import click

from gemhex.core.errors import InputError, shortened
from gemhex_tools.cli.messages import tell, warnings_shown
from gemhex_tools.cli.signals import stopped_as_by_ctrl_c
from gemhex_tools.errors import BuildError, Crash, MissingTool

# Each command's module is loaded only when it is needed.
_ALONE = ("bench", "doctor", "new", "preview", "puzzles", "resources", "translate", "verify")
_MODULES = {
    **dict.fromkeys(("build", "dist"), "building"),
    "play": "playing",
    **dict.fromkeys(("replay", "solve"), "scripts"),
    **dict.fromkeys(("inspect", "extract"), "files"),
    **{name: name for name in _ALONE},
}


def _games_commands() -> dict[str, click.Command]:
    found = import_module("gemhex_tools.games").modules_named("commands")
    return {command.name: command for _, module in found for command in module.COMMANDS}


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return sorted([*_MODULES, *_games_commands()])

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _MODULES:
            return _games_commands().get(cmd_name)
        command: click.Command = getattr(
            import_module(f"{__name__}.{_MODULES[cmd_name]}"), cmd_name
        )
        return command


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="gemhex")
def gemhex() -> None:
    """Build, play and verify puzzle games for Palm OS and the Atari ST.

    \b
    Example:
      gemhex play hexmines
    """


def _fail(message: object, status: int) -> int:
    tell(f"gemhex: {message}")
    return status


def _run(arguments: list[str] | None) -> int:
    try:
        return int(gemhex.main(arguments, "gemhex", standalone_mode=False) or 0)
    except click.exceptions.NoArgsIsHelpError as error:
        error.show()
        return 2
    except click.ClickException as error:
        return _fail(shortened(" ".join(error.format_message().split())), 2)
    except (click.Abort, KeyboardInterrupt):
        return _fail("stopped", 130)
    except (InputError, MissingTool, BuildError) as error:
        return _fail(error, 2)
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    except OSError as error:
        if isinstance(error.__context__, KeyboardInterrupt):  # click wrote to a closed terminal
            return _fail("stopped", 130)
        cause = f"{error.filename}: {error.strerror}" if error.filename else str(error)
        return _fail(shortened(cause), 2)
    except Crash as error:
        return _fail(error, 1)
    except MemoryError:
        pass  # until this block is left, the traceback holds on to the memory
    return _fail("out of memory", 2)


def main(arguments: list[str] | None = None) -> int:
    with stopped_as_by_ctrl_c(), warnings_shown():
        return _run(arguments)
