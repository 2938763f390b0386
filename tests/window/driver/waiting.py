# SPDX-License-Identifier: GPL-3.0-or-later

"""Waiting for conditions, never for fixed times."""

import os
import time
from typing import Callable, Optional, TypeVar, Union

T = TypeVar("T")

# Only a failing test waits this long, so it can be generous to a busy machine.
PATIENCE = float(os.environ.get("TALLAGE_TEST_PATIENCE", "30"))


def wait_until(
    condition: Callable[[], Optional[T]], what: Union[str, Callable[[], str]] = "a condition"
) -> T:
    """Returns the first true value of the condition. `what` words the failure."""
    deadline = time.monotonic() + PATIENCE
    pause = 0.01
    while True:
        late = time.monotonic() > deadline
        if value := condition():
            return value
        if late:
            raise AssertionError(f"Waited in vain for {what() if callable(what) else what}")
        time.sleep(pause)
        pause = min(pause * 1.5, 0.25)
