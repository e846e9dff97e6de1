"""The notices for everything that the site ships."""

import json
from codecs import BOM_UTF8
from zipfile import ZipFile

from tools.environment import NODE_MODULES, ROOT
from tools.site.runtime import MICROPIP_VERSION, PYODIDE, micropip_wheel

BUNDLED = ("lit-html", "idb", "lean-qr", "rfc4648")
# For what comes with no licence file. A folder holds the notices of what is inside its namesake.
NOTICES = ROOT / "tools/site/notices"
CHANGES = b"""\
Their source is at https://github.com/pyodide. Face Up ships Pyodide's
WebAssembly as it is, and its scripts minified. Of micropip and Python's
library it ships only some modules, as bytecode without docstrings or line
numbers, and a few of the library's are replaced by empty stand-ins.

"""


def licence_notices() -> bytes:
    pyodide = json.loads((PYODIDE / "package.json").read_bytes())["version"]
    with ZipFile(micropip_wheel()) as micropip:

        def from_micropip(ending: str) -> bytes:
            return micropip.read(
                next(name for name in micropip.namelist() if name.endswith(ending))
            )

        notices = {
            "Face Up": (ROOT / "LICENSE").read_bytes(),
            f"Pyodide {pyodide}, and micropip {MICROPIP_VERSION}": CHANGES
            + from_micropip("licenses/LICENSE"),
            "packaging, inside micropip": from_micropip("packaging/LICENSE.BSD"),
        }
    notices |= {
        f"{path.stem}, inside {path.parent.name}": path.read_bytes()
        for path in sorted(NOTICES.glob("*/[!.]*.txt"))
    }
    notices |= {path.stem: path.read_bytes() for path in sorted(NOTICES.glob("[!.]*.txt"))}
    notices |= {name: (NODE_MODULES / name / "LICENSE").read_bytes() for name in BUNDLED}
    # Without the mark, a host that sends no charset garbles the names.
    return BOM_UTF8 + b"\n\n".join(
        f"{'=' * 72}\n{name}\n{'=' * 72}\n\n".encode() + text for name, text in notices.items()
    )
