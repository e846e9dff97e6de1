"""Runs inside Pyodide. Compiles the wheel, and just the library modules that the engine imports."""

import json
import marshal
import sys
from collections.abc import Callable
from fnmatch import fnmatch
from importlib import import_module
from importlib.util import MAGIC_NUMBER
from pathlib import Path
from typing import Any
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile, ZipInfo

BUILD = Path("/build")
TAG = f"cp{sys.version_info.major}{sys.version_info.minor}"
STDLIB = f"/lib/python{sys.version_info.major}{sys.version_info.minor}.zip"
MICROPIP = "/tmp/micropip.whl"
NOT_FOR_THE_PAGE = (
    "*/cli/*",
    "*/__main__.py",
    "*/api/*",
    "*/app/outline.py",
    "*/console.py",
    "*/drawing.py",
    "*/text/options.py",
    "*/text/terminal.py",
    "*/baseline.py",
    "*/trials.py",
    "*.bin",  # The page loads these when they are first needed.
)
UNCHECKED_HEADER = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)


def repack(
    source: Path | str, name: str, wanted: Callable[[str], bool], method: int = ZIP_DEFLATED
) -> None:
    """Copy the wanted members of an archive, with bytecode in place of source."""
    with ZipFile(source) as old, ZipFile(BUILD / "compiled" / name, "w") as new:
        for member in filter(wanted, sorted(old.namelist())):
            data = old.read(member)
            if member.endswith(".py"):
                # Pyodide's core reads its own docstrings as it starts.
                level = 0 if member.startswith("_pyodide/") else 2
                code = compile(data, member, "exec", dont_inherit=True, optimize=level)
                member, data = f"{member}c", UNCHECKED_HEADER + marshal.dumps(code)
            elif member.endswith("/WHEEL"):
                data = data.replace(b"py3-none-any", f"{TAG}-none-any".encode())
            elif member.endswith("/RECORD"):
                kept = filter(wanted, old.namelist())
                data = "".join(f"{path}{'c' * path.endswith('.py')},,\n" for path in kept).encode()
            new.writestr(ZipInfo(member), data, method, 9)


def _is_for_the_page(member: str) -> bool:
    return not any(fnmatch(member, pattern) for pattern in NOT_FOR_THE_PAGE)


def compile_wheel(source: str) -> str:
    name = source.replace("py3", TAG)
    repack(BUILD / source, name, _is_for_the_page)
    return name


def rehearse(handle: Callable[[str], str]) -> None:
    """Use every part of the engine, so that modules imported late are seen too."""

    def call(name: str, **args: object) -> Any:
        request = json.dumps({"id": 1, "call": name, "args": args})
        while not (reply := json.loads(handle(request))["reply"]):
            request = "{}"
        if "fault" in reply:
            raise RuntimeError(f"{name}: {reply['fault']}")
        return reply.get("result")

    package = Path(import_module("pyengine").__path__[0])
    for module in package.rglob("*.pyc"):
        parts = module.relative_to(package.parent).with_suffix("").parts
        import_module(".".join(parts).removesuffix(".__init__"))

    day, unreadable = "2027-01-01", {"damaged": 1, "newer": 0}
    hint = {"do": "ask", "topic": "hint", "stop": None}
    context = {
        "now": f"{day}T09:00:00.000+00:00",
        "new_id": "a",
        "options": {"guide": True, "switches": []},
        "others": [],
    }
    arrival = {
        "wanted": None,
        "spare": None,
        "as_drawn": False,
        "agreed": False,
        "findings": None,
        "unreadable": unreadable,
    }
    for game in import_module("pyengine.games").GAMES:
        link = f"#/{game}/{day}"
        opened = call("open_link", link=link, arrival=arrival, context=context)
        record = call("complete", record=opened["reply"]["record"])
        call("act", record=record, command=hint, context=context)
        call("check_records", values=[record | {"v": 1}])
        call("new_deal", game=game, choices={}, chance=0.5)
        for text in ("\ufeffA title\n10♥\u00a0jd, 'é' jd", "Daily, 1 Jan 2027"):
            call("entry", text=text, at=None, step={"do": "check"}, game=game, today=day)
        call("named_deal", text="https://x/%23/%ff", game=game, choices={}, today=day)
    for screen in ("home", "statistics"):
        call(screen, rows={}, unreadable=unreadable, today=day)


def compile_what_was_imported(micropip_wheel: str) -> None:
    files = {getattr(module, "__file__", None) for module in list(sys.modules.values())}
    # Its members are left uncompressed, since it is packed as one stream and so imports faster.
    repack(STDLIB, "python_stdlib.zip", lambda member: f"{STDLIB}/{member}" in files, ZIP_STORED)
    repack(
        BUILD / micropip_wheel,
        micropip_wheel.replace("py3", TAG),
        lambda member: f"{MICROPIP}/{member}" in files or member.endswith(("/", "/WHEEL")),
    )
