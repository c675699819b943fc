"""A real Dask scheduler and worker processes on loopback."""

import shutil

import psutil
import pytest
from distributed import LocalCluster

from tests.classroom.classes import SLOW, WRONG
from tests.grading import RIGHT


@pytest.fixture
def cluster():
    options = {"host": "127.0.0.1", "scheduler_port": 0, "dashboard_address": "127.0.0.1:0"}
    with LocalCluster(n_workers=2, threads_per_worker=1, **options) as running:
        yield running


def test_results_equal_the_local_runs_even_when_a_worker_is_killed(classroom, cluster):
    classroom.add_many(24, SLOW)
    secret = classroom.source / "s000.py"
    classroom.add(ben=WRONG, cho=f"def mae(a, b): return open({str(secret)!r}).read()")
    classroom.grade("--seed", "1")
    local = classroom.published()
    shutil.rmtree(classroom.out)
    with classroom.start("--seed", "1", "--scheduler", cluster.scheduler_address) as run:
        psutil.Process(cluster.workers[0].pid).kill()
        assert len(classroom.pages()) < 26
        printed, _ = run.communicate()
    assert run.returncode == 0, printed
    assert classroom.published() == local
    assert classroom.results()["cho"]["tasks"][0]["diagnosis"]["id"] == "not_permitted"


def without_landlock():
    import errno

    import pyseccomp

    rules = pyseccomp.SyscallFilter(pyseccomp.ALLOW)
    rules.add_rule(pyseccomp.ERRNO(errno.ENOSYS), "landlock_create_ruleset")
    rules.set_attr(pyseccomp.Attr.CTL_TSYNC, 1)
    rules.load()


def test_workers_that_cannot_confine_refuse(classroom, cluster):
    classroom.add(ana=RIGHT)
    with cluster.get_client() as client:
        client.run(without_landlock)
    done = classroom.run("--scheduler", cluster.scheduler_address)
    assert done.returncode == 1 and "cannot be confined" in done.stderr
    assert not (classroom.out / "results.jsonl").exists()
