"""The faceup command, staged so that a test can act at an exact moment.

Arguments: a start method for workers, a stage from STAGES, and the command's own.
"""

import _thread
import multiprocessing
import os
import signal
import sys
from multiprocessing.process import BaseProcess
from threading import Timer

from pyengine.cli.commands import census, study
from pyengine.cli.main import main


def endless_job(*_, **__):
    os.write(1, b"%d\n" % os.getpid())
    while True:
        signal.pause()


def endless_jobs():
    """Each worker prints its process id once it is in the middle of a job."""
    census.verdict_on = census.measure = study.study_day = endless_job


def ctrl_c_as_a_worker_starts():
    start = BaseProcess.start

    def start_and_interrupt(worker):
        start(worker)
        os.killpg(os.getpid(), signal.SIGINT)

    BaseProcess.start = start_and_interrupt


def signal_that_wakes_nothing():
    """As one does that comes just before a wait: Python notes it, and the wait goes on."""
    endless_jobs()
    start = BaseProcess.start

    def start_and_signal_later(worker):
        start(worker)
        if len(multiprocessing.active_children()) == 2:
            Timer(0.3, _thread.interrupt_main, [signal.SIGTERM]).start()

    BaseProcess.start = start_and_signal_later


STAGES = {
    "plain": lambda: None,
    "endless": endless_jobs,
    "interrupted": ctrl_c_as_a_worker_starts,
    "unwoken": signal_that_wakes_nothing,
}

if __name__ == "__main__":
    method, stage, *arguments = sys.argv[1:]
    multiprocessing.set_start_method(method)
    STAGES[stage]()
    sys.exit(main(arguments))
