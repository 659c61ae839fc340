"""The clock is fair."""

from collections.abc import Iterator

from gemhex_tools.promises.promise import Change, Promise


class ClockPromise(Promise):
    words = "the clock runs only while the field can be played"

    def check_change(self, change: Change) -> Iterator[str]:
        before = change.before
        gained = change.after["round.seconds"] - before["round.seconds"]
        if change.is_step("wait") and gained and (before.dialog or not self.is_unfinished(before)):
            where = f"in the dialog {before.dialog.key}" if before.dialog else "with no game on"
            yield f"the clock has gained {gained} s {where}"
