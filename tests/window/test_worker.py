"""The thread that saves."""

import time

from tricade.desktop.worker import ThreadWorker


def test_work_is_done_in_order_and_a_failure_is_printed(capsys):
    worker, done = ThreadWorker(), []
    worker.add(lambda: (time.sleep(0.05), done.append("slow")))
    worker.add(lambda: 1 / 0)
    worker.add(lambda: done.append("quick"))
    worker.wait()
    assert done == ["slow", "quick"]
    assert "ZeroDivisionError" in capsys.readouterr().err
