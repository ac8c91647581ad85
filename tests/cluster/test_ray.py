"""`contest --ray` on a local cluster. `.ci/cluster` runs this; the usual test command does not."""

import shutil
from pathlib import Path

import pytest

from tests.contest import school
from tricade.cli import main
from tricade.contest import entries


@pytest.fixture
def cluster(monkeypatch):
    monkeypatch.setenv("RAY_USAGE_STATS_ENABLED", "0")
    monkeypatch.setenv("RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER", "0")  # That keeps it on loopback.
    from ray.cluster_utils import Cluster

    nodes = Cluster()
    head = {"include_dashboard": False, "node_ip_address": "127.0.0.1"}
    nodes.add_node(num_cpus=1, **head)
    nodes.add_node(num_cpus=1, node_ip_address="127.0.0.1")
    yield nodes.address
    nodes.shutdown()


def test_two_nodes_that_never_see_the_files_give_the_same_results(cluster, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    chosen = ("ada.py", "李雷.py", "ben/bot.py", "ben/brain.py")
    files = {name: school.GOOD[name] for name in chosen}
    school.write(Path("class"), files | {"pops.py": school.bot("del ways['up']"), "none.py": ""})
    marks = Path("marks").absolute()
    marks.write_text("secret")
    school.write(Path("class"), {"spy.py": f"open({str(marks)!r}).close()\n{school.bot()}"})
    command = ["contest", "snake", "class", "--games", "2", "--move-ms", "1000", "--seed", "5"]
    assert main([*command, "--out", "here", "--jobs", "1"]) == 0

    def gather_and_delete(*arguments, gather=entries.gather):
        found = gather(*arguments)
        shutil.rmtree("class")
        return found

    monkeypatch.setattr(entries, "gather", gather_and_delete)
    assert main([*command, "--out", "there", "--ray", cluster]) == 0

    names = ["results.jsonl", "index.html", *Path("here").glob("replays/*")]
    assert len(names) == 2 + 24
    for name in (Path(*Path(name).parts[-2:]) for name in names):
        assert ("there" / name).read_bytes() == ("here" / name).read_bytes(), name
    assert "PermissionError" in Path("there/entries/entry-spy.html").read_text("utf-8")
