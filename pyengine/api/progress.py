"""The progress bar of long jobs."""

from typing import TYPE_CHECKING, NoReturn

from tqdm import tqdm

if TYPE_CHECKING:
    _Base = tqdm[NoReturn]
else:
    _Base = tqdm


class ProgressBar(_Base):
    # tqdm's watchdog is a thread that outlives the bar, and would make a later fork unsafe.
    monitor_interval = 0
