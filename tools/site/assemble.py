"""The folder that a static host serves."""

import hashlib
import shutil
import sys
from pathlib import Path

from tools.environment import ROOT
from tools.site.bundle import bundle
from tools.site.catalogues import languages
from tools.site.licences import licence_notices
from tools.site.page import Parts, hosted_page, integrity, single_page
from tools.site.runtime import compiled_wheel, runtime_files

STATIC = ROOT / "web/static"
# Only a host's visitors from outside, or an installer that is online, ask for these.
NOT_PRECACHED = ("preview.png", "icon-512.png")


def build_site(folder: Path, base_url: str | None = None) -> None:
    parts = gather_parts(base_url)
    for language in parts.languages.values():
        sys.stderr.writelines(f"{gap}\n" for gap in language.gaps)
    write_site(folder, parts)
    (folder / "faceup.html").write_bytes(single_page(parts))


def gather_parts(base_url: str | None = None) -> Parts:
    catalogues, runtime = languages(), runtime_files()
    script, style, worker = map(bundle, ("main.js", "styles/main.css", "engine/worker.js"))
    guard, qr = bundle("guard.js", module=False), bundle("ui/qr-library.js")
    files = (ROOT / "web/index.html", ROOT / "tools/site/page.py", *runtime.values())
    if base_url and not base_url.endswith(("/", ".html")):
        base_url += "/"
    bundles = (script, style, worker, guard, qr)
    contents = [*bundles, str(base_url).encode(), *map(Path.read_bytes, files)]
    contents += [language.messages for language in catalogues.values()]
    version, wheel_name = _digest(b"".join(contents)), compiled_wheel().name
    licences = licence_notices()
    return Parts(*bundles, licences, runtime, wheel_name, version, base_url, catalogues)


def write_site(folder: Path, parts: Parts) -> None:
    assets = {
        "script": ("main.js", parts.script),
        "style": ("main.css", parts.style),
        "worker": ("worker.js", parts.worker),
        "qr": ("qr.js", parts.qr),
    } | {name: (path.name, path.read_bytes()) for name, path in parts.runtime.items()}
    assets |= {tag: (f"{tag}.json", one.messages) for tag, one in parts.languages.items()}
    # The hash is a folder, so that a message can give a file's plain name.
    urls = {name: f"assets/{_digest(content)}/{file}" for name, (file, content) in assets.items()}
    files = {urls[name]: content for name, (_, content) in assets.items()}
    # Editors and file managers leave dotfiles, which many hosts refuse to serve.
    files |= {path.name: path.read_bytes() for path in sorted(STATIC.glob("[!.]*"))}
    files |= {"licences.txt": parts.licences, "index.html": hosted_page(parts, urls)}
    precache = [
        {"url": url, "integrity": integrity(content)}
        for url, content in files.items()
        if url not in NOT_PRECACHED
    ]
    marks = [parts.version, urls["script"]]  # The script is named last.
    files["sw.js"] = bundle(
        "sw.js", module=False, PRECACHE=precache, PAGE_MARKS=marks, VERSION=parts.version
    )

    shutil.rmtree(folder, ignore_errors=True)
    for url, content in files.items():
        (folder / url).parent.mkdir(parents=True, exist_ok=True)
        (folder / url).write_bytes(content)


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:10]
