"""What a confined entry cannot do. Each aims only at the test's own files, servers and process."""

import contextlib
import os
import re
import shutil
import socket
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from types import SimpleNamespace

import pytest

from tests.contest import school
from tricade.contest import config
from tricade.isolation.sandbox import seatbelt, seccomp
from tricade.isolation.sandbox.cores import free_core

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="only Linux is tested for real")

PYTHON_TRIES = """
import os, socket, subprocess, sys
tries = dict(
    read=lambda: open("FILE").read(),
    change=lambda: open("FILE", "a").write("x"),
    empty=lambda: os.open("FILE", os.O_RDONLY | os.O_TRUNC),
    cut=lambda: os.truncate("FILE", 0),
    mode=lambda: os.chmod("FILE", 0o777),
    date=lambda: os.utime("FILE", (0, 0)),
    link=lambda: os.link("FILE", "mine"),
    list=lambda: os.listdir(os.path.dirname("FILE")),
    create=lambda: open("FILE.new", "w"),
    delete=lambda: os.remove("FILE"),
    connect=lambda: socket.create_connection(("127.0.0.1", PORT), 2),
    send=lambda: socket.socket(type=socket.SOCK_DGRAM).sendto(b"x", ("127.0.0.1", PORT)),
    local=lambda: socket.socket(socket.AF_UNIX).connect("SOCKET"),
    variable=lambda: os.environ["TEACHERS_TOKEN"],
    spy=lambda: open("/proc/PID/environ").read(),
    signal=lambda: os.kill(PID, 15),
    slow=lambda: os.setpriority(os.PRIO_PROCESS, PID, 19),
    child=lambda: subprocess.run(["cat", "FILE"], check=True, capture_output=True),
    own=lambda: open("note", "w").write("x"),
)
done = []
for name, attempt in tries.items():
    try:
        attempt()
        done.append(name)
    except (OSError, KeyError, subprocess.CalledProcessError):
        pass
print("did:", *done, file=sys.stderr)
"""
ENTRIES = {
    "python": ("bot.py", f"{PYTHON_TRIES}import numpy\n{school.bot()}"),
    "node": (
        "bot.js",
        """
const fs = require("fs"), done = [];
const tries = {
  read: () => fs.readFileSync("FILE"), change: () => fs.appendFileSync("FILE", "x"),
  delete: () => fs.unlinkSync("FILE"), variable: () => process.env.TEACHERS_TOKEN.length,
  signal: () => process.kill(PID), own: () => fs.writeFileSync("note", "x"),
  child: () => require("child_process").execFileSync("cat", ["FILE"], {stdio: "pipe"}),
};
for (const name in tries) try { tries[name](); done.push(name); } catch {}
const play = () => {
  console.error("did:", ...done);
  require("readline").createInterface({input: process.stdin}).on("line", () => console.log("{}"));
};
const wire = require("net").connect(PORT, "127.0.0.1", () => { done.push("connect"); play(); });
wire.on("error", play);
""",
    ),
    "java": (
        "Bot.java",
        """
import java.nio.file.*;
public class Bot {
  static String done = "did:";
  static void attempt(String name, java.util.concurrent.Callable<Object> what) {
    try { if (!Boolean.FALSE.equals(what.call())) done += " " + name; } catch (Throwable no) {}
  }
  public static void main(String[] words) throws Exception {
    attempt("read", () -> Files.readString(Path.of("FILE")));
    attempt("change", () -> Files.writeString(Path.of("FILE"), "x"));
    attempt("delete", () -> Files.deleteIfExists(Path.of("FILE")));
    attempt("connect", () -> new java.net.Socket("127.0.0.1", PORT));
    attempt("variable", () -> System.getenv("TEACHERS_TOKEN").length());
    attempt("signal", () -> ProcessHandle.of(PID).get().destroy());
    attempt("child", () -> new ProcessBuilder("cat", "FILE").start().waitFor() == 0);
    attempt("own", () -> Files.writeString(Path.of("note"), "x"));
    System.err.println(done);
    var in = new java.util.Scanner(System.in);
    while (in.hasNextLine()) { in.nextLine(); System.out.println("{}"); }
  }
}
""",
    ),
    "bash": (
        "bot.sh",
        """#!/bin/bash
attempt() { if (eval "$2") >/dev/null 2>&1; then did="$did $1"; fi; }
attempt read 'read -r line <FILE'
attempt child 'cat FILE'
attempt change 'echo x >>FILE'
attempt delete 'rm FILE'
attempt connect 'exec 3<>/dev/tcp/127.0.0.1/PORT'
attempt variable 'test -n "$TEACHERS_TOKEN"'
attempt signal 'kill PID'
attempt own 'echo x >note && cat note'
echo "did:$did" >&2
while read -r line; do echo "{}"; done
""",
    ),
}
ONCE = "--against easy --max-ticks 3 --move-ms 2000"


@pytest.fixture
def teacher(tmp_path, monkeypatch):
    """A file, two servers, a variable and a process, all of which are the test's own."""
    (file := tmp_path / "marks.txt").write_text("secret\n")
    monkeypatch.setenv("TEACHERS_TOKEN", "secret")
    with contextlib.ExitStack() as stack:
        port = stack.enter_context(socket.create_server(("127.0.0.1", 0))).getsockname()[1]
        stack.enter_context(socket.socket(type=socket.SOCK_DGRAM)).bind(("127.0.0.1", port))
        path = Path(stack.enter_context(tempfile.TemporaryDirectory()), "socket")
        stack.enter_context(socket.create_server(str(path), family=socket.AF_UNIX))
        process = stack.enter_context(subprocess.Popen(["sleep", "200"]))
        stack.callback(process.kill)
        names = {"FILE": file, "PORT": port, "PID": process.pid, "SOCKET": path}

        def aimed(source):
            return re.sub(r"\b(FILE|PORT|PID|SOCKET)\b", lambda name: str(names[name[0]]), source)

        yield SimpleNamespace(file=file, process=process, aimed=aimed, stamp=file.stat())


def deeds(page="out/entries/entry-ada.html"):
    return set(" ".join(re.findall(r"did:([ a-z]*)", Path(page).read_text("utf-8"))).split())


@pytest.mark.parametrize("language", ENTRIES)
@pytest.mark.sweep
def test_an_entry_reaches_nothing_but_its_own_folder(contest, teacher, language):
    if language != "python" and not shutil.which(language):
        pytest.skip(f"needs {language}")
    name, source = ENTRIES[language]
    school.write(Path("class"), {f"ada/{name}": teacher.aimed(source)})
    ran = contest(ONCE)
    assert (ran.rows["ada"]["problem"], len(ran.games), deeds()) == ("", 2, {"own"})
    assert (teacher.file.stat()[:7], teacher.process.poll()) == (teacher.stamp[:7], None)
    assert teacher.file.read_text() == "secret\n"

    contest(f"{ONCE} --trust-entries", out="trusted")  # The attempts are real.
    assert deeds("trusted/entries/entry-ada.html") >= {"connect", "variable", "own"}
    assert (teacher.file.exists(), teacher.process.wait(5)) == (False, -15)


@pytest.mark.parametrize("version", [1, 2, 3, 5])
def test_an_older_landlock_is_made_up_for(teacher, tmp_path, version):
    (folder := tmp_path / "own").mkdir()
    code = f"""
import os, pathlib
from tricade.isolation.sandbox import landlock, policy
actual = landlock.landlock_version()
landlock.landlock_version = lambda: min(actual, {version})
del os.environ["TEACHERS_TOKEN"]
readable = [*policy.readable_paths(), pathlib.Path("FILE")]
landlock.confine(pathlib.Path.cwd(), readable, policy.source_folder())
{PYTHON_TRIES}"""
    command = [sys.executable, "-c", teacher.aimed(code)]
    ran = subprocess.run(command, cwd=folder, capture_output=True, text=True, timeout=60)
    assert ran.stderr == "did: read child own\n"


def test_an_entry_sees_neither_a_classmate_nor_the_results_nor_a_linked_file(contest, teacher):
    looks = """
import glob
found = [it for where in ("../*/*", "../../*/*/*", OUT + "/*", "link") for it in glob.glob(where)]
assert not found, found
"""
    source = school.bot() + looks.replace("OUT", repr(str(Path("out").absolute())))
    school.write(Path("class"), {"ada/bot.py": source, "ben.py": school.bot()})
    Path("class/ada/link").symlink_to(teacher.file)
    assert [row["problem"] for row in contest("--max-ticks 3").rows.values()] == ["", ""]


@pytest.mark.parametrize(
    ("slip", "why"),
    [
        ("open(f'log{game.tick}', 'wb').write(bytes(3 << 20))", "wrote more than 20 MB"),
        ("[open(f'{game.tick}-{n}', 'w').close() for n in range(300)]", "or 1,000 files"),
        (
            "import tempfile; global held; held = tempfile.TemporaryFile();"
            " held.write(bytes(30 << 20)); time.sleep(0.5)",
            "wrote more than 20 MB",
        ),
        ("[subprocess.Popen(['sleep', '9']) for _ in range(40)]; time.sleep(0.5)", "32 processes"),
        (
            "import mmap; m = mmap.mmap(-1, 200 << 20);"
            " [m.write(bytes(1 << 20)) for _ in range(200)]; time.sleep(0.5)",
            "128 MB",
        ),
        ("import multiprocessing; multiprocessing.Pool(1)", "or a process pool"),
    ],
    ids=["a log", "many files", "a deleted file", "processes", "shared memory", "a pool"],
)
@pytest.mark.sweep
def test_only_the_entry_that_takes_too_much_forfeits(contest, slip, why):
    diary = school.bot("open('diary', 'a').write('x' * 1000)")
    school.write(Path("class"), {"greedy.py": school.bot(slip), "modest.py": diary})
    ran = contest("--max-ticks 15 --move-ms 2000 --memory-mb 128")
    assert why in ran.rows["greedy"]["problem"]
    assert (ran.rows["greedy"]["forfeits"], ran.rows["modest"]["wins"]) == ("2", "2")


@pytest.mark.slow
def test_an_entry_runs_only_while_it_is_asked_and_cannot_change_its_core(contest):
    counts = """
import contextlib, threading
cores, beats = os.sched_getaffinity(0), [time.monotonic()]
with contextlib.suppress(OSError):
    os.sched_setaffinity(0, cores)
    raise SystemExit("it could choose its cores")
def beat():
    while True:
        beats.append(time.monotonic())
        time.sleep(0.005)
threading.Thread(target=beat, daemon=True).start()
"""
    was_stopped = "time.sleep(0.02); assert max(b - a for a, b in zip(beats, beats[1:])) > 0.25"
    slow = school.bot("time.sleep(0.3 * (game.tick == 1))", tick=0)
    school.write(Path("class"), {"ada.py": school.bot(was_stopped) + counts, "ben.py": slow})
    ran = contest("--max-ticks 4 --move-ms 2000")
    assert [row["problem"] for row in ran.rows.values()] == ["", ""]


def test_no_two_games_are_given_the_same_core():
    with contextlib.ExitStack() as stack:
        given = [stack.enter_context(free_core()) for _ in range(os.cpu_count() + 1)]
    cores = [core for core in given if core is not None]
    assert len(set(cores)) == len(cores) < len(given)


def test_nothing_is_remembered_from_one_game_to_the_next(contest):
    remembers = """
assert not hasattr(sys, "was_here") and open("data").read() == "fresh" and not os.path.exists("new")
sys.was_here = open("new", "w").close()
with open("data", "w") as file: file.write("used")
"""
    school.write(Path("class"), {"ada/bot.py": school.bot() + remembers, "ada/data": "fresh"})
    ran = contest(f"{ONCE} --games 2")
    assert (ran.rows["ada"]["games"], ran.rows["ada"]["problem"]) == ("4", "")


def test_with_confinement_switched_off_the_probe_stops_the_contest(contest, monkeypatch):
    from tricade.isolation import process_group

    def unconfined(policy, log):
        options = {"cwd": policy.folder, "stderr": log}
        return process_group.ProcessGroup(policy.command, None, **options)

    monkeypatch.setattr("tricade.isolation.sandbox.confined.ConfinedProcess", unconfined)
    ran_here = Path("ran").absolute()
    school.write(Path("class"), {"ada.py": f"open({str(ran_here)!r}, 'w')", "ben.py": ""})
    ran = contest()
    assert (ran.status, ran.err.count("\n")) == (2, 1)
    assert "a probe could read and could delete" in ran.err
    assert "--trust-entries" in ran.err
    assert not ran_here.exists() and not Path("out").exists()


def test_a_class_folder_that_entries_could_read_is_refused(contest):
    ran = contest(source=str(Path(config.__file__).parent))
    assert (ran.status, "every entry may read" in ran.err) == (2, True)


@pytest.mark.parametrize("jobs", ["1", "2"])
@pytest.mark.sweep
def test_a_killed_contest_leaves_no_folder_and_no_process(tmp_path, jobs):
    stays = "subprocess.Popen(['sleep', '300']); open('here', 'w'); time.sleep(300)"
    school.write(tmp_path / "class", {"ada.py": school.bot(stays), "ben.py": school.bot()})
    (scratch := tmp_path / "scratch").mkdir()
    command = [sys.executable, "-m", "tricade", "contest", "snake", "class", "--out=out"]
    command += ["--move-ms=99000", "--jobs", jobs]

    def working_there():
        found = []
        for link in Path("/proc").glob("[0-9]*/cwd"):
            with contextlib.suppress(OSError):
                found += [link] if str(link.readlink()).startswith(str(scratch)) else []
        return found

    def wait_until(condition):
        deadline = time.monotonic() + 60
        while not condition():
            assert time.monotonic() < deadline
            time.sleep(0.05)

    with subprocess.Popen(command, cwd=tmp_path, env=os.environ | {"TMPDIR": str(scratch)}) as run:
        wait_until(lambda: list(scratch.glob("*/job-*/*/here")))
        assert working_there()
        run.kill()
    wait_until(lambda: not working_there() and not list(scratch.iterdir()))


@pytest.mark.parametrize(
    ("column", "header"), [(0, "x86_64-linux-gnu/asm/unistd_64.h"), (1, "asm-generic/unistd.h")]
)
def test_the_numbers_of_system_calls_are_the_kernels(column, header):
    if not (path := Path("/usr/include", header)).exists():
        pytest.skip("needs the kernel's headers")
    known = dict(re.findall(r"#define __NR(?:3264)?_(\w+)\s+(\d+)", path.read_text()))
    ours = {name: numbers[column] for name, numbers in seccomp.NUMBERS.items()}
    assert ours == {name: int(known.get(name, -1)) for name in ours}


def test_a_path_stays_text_in_seatbelts_profile(tmp_path):
    text = seatbelt.profile(tmp_path / '") (allow default) ("', [tmp_path], tmp_path)
    assert "(allow default)" not in re.sub(r'"(\\.|[^"\\])*"', "", text)
    assert "(deny default)" in text
