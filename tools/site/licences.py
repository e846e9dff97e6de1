"""The notices for everything that the site ships."""

from zipfile import ZipFile

from tools.environment import NODE_MODULES, ROOT
from tools.site.runtime import micropip_wheel

BUNDLED = ("lit-html", "idb")
# For what comes with no licence file. A folder holds the notices of what is inside its namesake.
NOTICES = ROOT / "tools/site/notices"


def licence_notices() -> bytes:
    with ZipFile(micropip_wheel()) as micropip:

        def from_micropip(ending: str) -> bytes:
            return micropip.read(
                next(name for name in micropip.namelist() if name.endswith(ending))
            )

        notices = {
            "Face Up": (ROOT / "LICENSE").read_bytes(),
            "Pyodide and micropip, unchanged but for precompiling. Their source is at "
            "https://github.com/pyodide": from_micropip("licenses/LICENSE"),
            "packaging, inside micropip": from_micropip("packaging/LICENSE.BSD"),
        }
    notices |= {
        f"{path.stem}, inside {path.parent.name}": path.read_bytes()
        for path in sorted(NOTICES.glob("*/[!.]*.txt"))
    }
    notices |= {path.stem: path.read_bytes() for path in sorted(NOTICES.glob("[!.]*.txt"))}
    notices |= {name: (NODE_MODULES / name / "LICENSE").read_bytes() for name in BUNDLED}
    return b"\n\n".join(
        f"{'=' * 72}\n{name}\n{'=' * 72}\n\n".encode() + text for name, text in notices.items()
    )
