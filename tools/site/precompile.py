"""Runs inside Pyodide. Compiles the wheel, and just the library modules that the engine imports."""

import ast
import json
import marshal
import sys
from collections.abc import Callable
from fnmatch import fnmatch
from importlib import import_module
from importlib.util import MAGIC_NUMBER
from pathlib import Path
from types import CodeType
from typing import Any
from zipfile import ZipFile, ZipInfo

BUILD = Path("/build")
TAG = f"cp{sys.version_info.major}{sys.version_info.minor}"
STDLIB = f"/lib/python{sys.version_info.major}{sys.version_info.minor}.zip"
MICROPIP = "/tmp/micropip.whl"
NOT_FOR_THE_PAGE = (
    "*/cli/*",
    "*/__main__.py",
    "*/api/*",
    "*/learner/*",
    "*/app/site_data.py",
    "*/baseline.py",
    "*/checker.py",
    "*/knot.py",
    "*.bin",  # The page loads these when they are first needed.
)
# The library does without these, and the site opens no socket and unpacks nothing but zip.
OPTIONAL = ("ssl.py", "_ssl.py", "bz2.py", "lzma.py", "compression/*")
# These are imported only for work that the site never asks for, so a line can stand in for each.
STAND_INS = {
    "tarfile.py": b"",
    "ipaddress.py": b"",
    "html/entities.py": b"html5 = {}",
}
UNCHECKED_HEADER = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)
# In a table of positions: so many more instructions, from 1 to 8, are on the same line.
SAME_LINE = [bytes([0b1110_1000 + count, 0]) for count in range(8)]


def bytecode(source: bytes, member: str) -> bytes:
    tree = ast.parse(source)
    if member.startswith("pyengine/"):
        _drop_types(tree, keeps_imports=member.endswith("/__init__.py"))
    # Pyodide's core reads its own docstrings as it starts.
    level = 0 if member.startswith("_pyodide/") else 2
    code = compile(tree, member, "exec", dont_inherit=True, optimize=level)
    return UNCHECKED_HEADER + marshal.dumps(_without_positions(code))


def _drop_types(tree: ast.Module, keeps_imports: bool) -> None:
    """Annotations, and the names that were imported only for them."""
    for node in ast.walk(tree):
        if isinstance(node, ast.arg):
            node.annotation = None
        elif isinstance(node, ast.FunctionDef):
            node.returns = None
        elif isinstance(node, ast.AnnAssign):
            node.annotation = ast.copy_location(ast.Constant(None), node)  # A field needs one.
    used = {node.id for node in ast.walk(tree) if isinstance(node, ast.Name)}
    for node in [] if keeps_imports else list(tree.body):
        if isinstance(node, ast.ImportFrom):
            node.names = [name for name in node.names if (name.asname or name.name) in used]
            if not node.names:
                tree.body.remove(node)


def _without_positions(code: CodeType) -> CodeType:
    """They are two fifths of the packed size. A traceback then gives each function's first line."""
    eights, rest = divmod(len(code.co_code) // 2 - 1, 8)
    inner = (
        _without_positions(one) if isinstance(one, CodeType) else one for one in code.co_consts
    )
    return code.replace(co_linetable=SAME_LINE[7] * eights + SAME_LINE[rest], co_consts=(*inner,))


def repack(source: Path | str, name: str, wanted: Callable[[str], bool]) -> None:
    """Copy the wanted members of an archive, with bytecode in place of source.

    They are left uncompressed, since the archive is packed as one stream.
    """
    with ZipFile(source) as old, ZipFile(BUILD / "compiled" / name, "w") as new:
        for member in filter(wanted, sorted(old.namelist())):
            data = STAND_INS.get(member, old.read(member))
            if member.endswith(".py"):
                member, data = f"{member}c", bytecode(data, member)
            elif member.endswith("/WHEEL"):
                data = data.replace(b"py3-none-any", f"{TAG}-none-any".encode())
            elif member.endswith("/RECORD"):
                kept = filter(wanted, old.namelist())
                data = "".join(f"{path}{'c' * path.endswith('.py')},,\n" for path in kept).encode()
            new.writestr(ZipInfo(member), data)


def _is_among(member: str, patterns: tuple[str, ...]) -> bool:
    return any(fnmatch(member, pattern) for pattern in patterns)


def compile_wheel(source: str) -> str:
    name = source.replace("py3", TAG)
    repack(BUILD / source, name, lambda member: not _is_among(member, NOT_FOR_THE_PAGE))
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
    hint = {"do": "ask", "topic": "hint", "step": None}
    context = {
        "now": f"{day}T09:00:00.000+00:00",
        "new_id": "a",
        "options": {"guide": True, "switches": []},
        "people": {"nickname": "Zoë", "hidden": [], "joined": {}},
        "others": [],
    }
    wish = {
        "attempt": None,
        "fallback_record": None,
        "agreed": False,
        "findings": None,
        "unreadable": unreadable,
    }
    for game in import_module("pyengine.games").GAMES:
        link = f"#/{game}/{day}"
        opened = call("open_link", link=link, wish=wish, context=context)
        record = call("complete", record=opened["reply"]["record"])
        call("act", record=record, command=hint, context=context)
        call("check_records", values=[record | {"v": 1}])
        call("new_deal", game=game, choices={}, chance=0.5)
        for text in ("\ufeffA title\n10♥\u00a0jd, 'é' jd", "Daily, 1 Jan 2027"):
            call("entry", text=text, at=None, step={"do": "check"}, game=game, today=day)
        call("named_deal", text="https://x/%23/%ff", game=game, choices={}, today=day)
    group = {"people": context["people"], "sets": [f"#/set/{day}"], "records": []}
    call("home", rows={}, unreadable=unreadable, group=group, today=day)
    call("statistics", rows={}, unreadable=unreadable, today=day)
    call("results_in", text="#/set/2027-w01?by=ff", people=context["people"], new_id="a", now=day)


def compile_what_was_imported(micropip_wheel: str) -> None:
    imported = [module for module in list(sys.modules.values()) if hasattr(module, "__file__")]
    # A frozen module names its file, but is inside the WebAssembly.
    files = {one.__file__ for one in imported if one.__spec__ and one.__spec__.origin != "frozen"}
    repack(
        STDLIB,
        "python_stdlib.zip",
        lambda member: f"{STDLIB}/{member}" in files and not _is_among(member, OPTIONAL),
    )
    repack(
        BUILD / micropip_wheel,
        micropip_wheel.replace("py3", TAG),
        lambda member: f"{MICROPIP}/{member}" in files or member.endswith(("/", "/WHEEL")),
    )
