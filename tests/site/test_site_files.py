"""What the build puts in the site's folder."""

import json
import re
import shutil

from tools.environment import ROOT
from tools.site import assemble
from tools.site.licences import NOTICES, licence_notices
from tools.site.page import Parts

# After a new release of Pyodide, compare tools/site/notices/ with what it links, then change this.
PYODIDE_OF_THE_NOTICES = "314.0.8"


def test_dotfiles_are_neither_shipped_nor_precached(tmp_path, monkeypatch):
    static = shutil.copytree(assemble.STATIC, tmp_path / "static")
    (static / ".DS_Store").write_text("stray")
    monkeypatch.setattr(assemble, "STATIC", static)
    wheel = tmp_path / "engine.bin"
    wheel.touch()
    parts = Parts(
        b"",
        b"",
        b"",
        b"",
        b"",
        b"",
        runtime={"wheel": wheel},
        wheel_name="faceup.whl",
        version="1",
        base_url=None,
        languages={},
    )
    site = tmp_path / "site"
    assemble.write_site(site, parts)
    assert (site / "icon.svg").exists()
    assert not list(site.rglob(".*"))
    service_worker = (site / "sw.js").read_text(encoding="utf-8")
    assert "icon.svg" in service_worker
    assert "DS_Store" not in service_worker


def test_everything_shipped_has_a_notice():
    headings = re.findall(
        r"^={72}\n([^\s,]+).*\n={72}$", licence_notices().decode("utf-8-sig"), re.MULTILINE
    )
    packages = json.loads((ROOT / "package.json").read_bytes())["dependencies"]
    inside = [path.stem for path in NOTICES.rglob("[!.]*.txt")]
    wanted = {*packages, *inside, "Emscripten", "musl", "hiwire", "mousebender"}
    assert set(map(str.lower, wanted)) <= set(map(str.lower, headings))
    assert packages["pyodide"] == PYODIDE_OF_THE_NOTICES
    assert f"Pyodide {PYODIDE_OF_THE_NOTICES}".encode() in licence_notices()
