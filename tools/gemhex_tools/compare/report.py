"""A failure as one self-contained HTML page."""

from base64 import b64encode
from html import escape

from PIL import Image

from gemhex_tools.compare.difference import Difference
from gemhex_tools.formats.png import write_png
from gemhex_tools.promises import BrokenPromise

_STYLE = """
body { font: 16px/1.5 system-ui, sans-serif; margin: 2em auto; max-width: 84em; padding: 0 1em }
pre { background: #f2f2f2; padding: 1em; overflow: auto }
table { border-collapse: collapse }
td, th { border: 1px solid #bbb; padding: .3em .8em; text-align: left; overflow-wrap: anywhere }
.pictures { display: grid; gap: 1em; grid-template-columns: repeat(auto-fit, minmax(20em, 1fr)) }
figure { margin: 0 }
img { width: 100%; image-rendering: pixelated; border: 1px solid #888 }
"""


def _figure(caption: str, picture: Image.Image) -> str:
    source = f"data:image/png;base64,{b64encode(write_png(picture)).decode()}"
    return (
        f'<figure><figcaption>{caption}</figcaption><img alt="{caption}" src="{source}"></figure>'
    )


def verdict(failure: Exception) -> str:
    return "breaks a promise" if isinstance(failure, BrokenPromise) else "disagrees with the oracle"


def _findings(failure: Exception) -> str:
    if isinstance(failure, BrokenPromise):
        return f"<h2>The promise</h2><pre>{escape(str(failure))}</pre>"
    if not isinstance(failure, Difference):
        return f"<h2>The crash</h2><pre>{escape(str(failure))}</pre>"
    rows = "".join(
        "<tr>" + "".join(f"<td>{escape(str(c))}</td>" for c in vars(each).values()) + "</tr>"
        for each in failure.mismatches
    )
    figures = "".join(_figure(*each) for each in failure.pictures.items())
    return (
        f"<h2>The move</h2><pre>{escape(failure.move)}</pre>"
        f"<h2>What differs</h2><table><tr><th>Field<th>Expected<th>Actual{rows}</table>"
        f'<h2>The screen</h2><div class="pictures">{figures}</div>'
    )


def report(title: str, failure: Exception, script: str, command: str) -> str:
    return (
        f'<!doctype html><html lang="en"><meta charset="utf-8"><title>{escape(title)}</title>'
        f"<style>{_STYLE}</style><h1>{escape(title)}</h1>{_findings(failure)}"
        f"<h2>To see it again</h2><pre>{escape(command)}</pre><pre>{escape(script)}</pre></html>\n"
    )
