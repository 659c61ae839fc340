"""The failures that the command line reports without a traceback."""


class MissingTool(Exception):
    """A compiler, emulator or ROM is not there. The message says how to get it."""


class BuildError(Exception):
    """The compiler or one of our checks refused the program."""


class Crash(Exception):
    """The emulated program crashed, hung, broke a rule of its system, or left the oracle."""
