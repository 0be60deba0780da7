import asyncio
import os
import subprocess
import sys
import threading

import pytest

from adapters.shared.worker import MAX_BYTES, Worker
from bot.api.errors import WorkerFailed

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="needs Linux's limits")


def hang():
    threading.Event().wait()


def hang_holding(fifo):
    with fifo.open("w"):
        hang()


def chatter():
    print("noise", flush=True)
    return "signal"


@pytest.fixture
async def worker():
    worker = Worker()
    yield worker
    await worker.close()


@pytest.fixture
def fifo(tmp_path):
    """Opening it waits for the job to begin, and reading it for the worker to end."""
    os.mkfifo(tmp_path / "fifo")
    return tmp_path / "fifo"


async def test_jobs_share_one_other_process_and_get_their_own_results(worker):
    pids = {await worker.run(os.getpid, secs=30) for _ in range(2)}
    assert len(pids - {os.getpid()}) == 1
    sizes = [0, 3_000_000, 5]
    results = await asyncio.gather(*(worker.run(bytes, bytes(n), secs=30) for n in sizes))
    assert list(map(len, results)) == sizes
    assert await worker.run(chatter, secs=30) == "signal"


@pytest.mark.parametrize(
    ("job", "secs", "cause"),
    [
        ((int, "x"), 30, "^ValueError$"),
        ((os._exit, 3), 30, "exit code 3"),
        ((hang,), 0.01, "more than 0.01 seconds"),
        ((threading.Lock,), 30, "^TypeError$"),
        pytest.param((bytearray, MAX_BYTES), 30, "out of memory", marks=on_linux),
    ],
)
@pytest.mark.logs_errors
async def test_a_failure_names_its_cause_and_the_process_is_replaced(worker, job, secs, cause):
    first = await worker.run(os.getpid, secs=30)
    with pytest.raises(WorkerFailed, match=cause):
        await worker.run(*job, secs=secs)
    assert await worker.run(os.getpid, secs=30) != first


@on_linux
async def test_it_has_no_tokens_and_a_lower_priority(worker, monkeypatch):
    monkeypatch.setenv("TELEGRAM_TOKEN", "made-up")
    assert await worker.run(os.getenv, "TELEGRAM_TOKEN", secs=30) is None
    assert await worker.run(os.nice, 0, secs=30) == min(os.nice(0) + 10, 19)


@on_linux
async def test_a_cancelled_job_does_not_hold_up_the_next(worker, fifo):
    job = asyncio.create_task(worker.run(hang_holding, fifo, secs=30))
    with await asyncio.to_thread(fifo.open):
        job.cancel()
        assert await worker.run(abs, -1, secs=30) == 1


@on_linux
async def test_closing_fails_running_and_later_jobs(worker, fifo):
    job = asyncio.create_task(worker.run(hang_holding, fifo, secs=30))
    with await asyncio.to_thread(fifo.open):
        await worker.close()
    for failing in (job, worker.run(abs, -1, secs=30)):
        with pytest.raises(WorkerFailed):
            await failing


@on_linux
async def test_an_idle_worker_exits_and_comes_back(fifo):
    worker = Worker(idle_secs=0)
    await asyncio.gather(
        worker.run(os.open, fifo, os.O_WRONLY, secs=30), asyncio.to_thread(fifo.read_text)
    )
    assert await worker.run(abs, -1, secs=30) == 1
    await worker.close()


@on_linux
def test_a_busy_worker_dies_with_its_parent(fifo):
    script = (
        f"import asyncio, pathlib, sys; from {__name__} import Worker, hang_holding;"
        "asyncio.run(Worker().run(hang_holding, pathlib.Path(sys.argv[1]), secs=3600))"
    )
    with subprocess.Popen([sys.executable, "-c", script, fifo]) as parent, fifo.open() as held:
        parent.kill()
        assert held.read() == ""
