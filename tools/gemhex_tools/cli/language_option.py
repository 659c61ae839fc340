"""`--language`, which goes to `Resources(overlay, language)`."""

import click

language_option = click.option(
    "--language", metavar="CODE", help="fr, de, or one that your --resources add.  [default: en]"
)
