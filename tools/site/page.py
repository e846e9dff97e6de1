"""The HTML page, for the hosted site and for the single file."""

import hashlib
import html
import json
from base64 import b64encode
from pathlib import Path
from string import Template
from typing import NamedTuple
from urllib.parse import urljoin

from pyengine.app.site_data import site_data
from pyengine.language import as_json
from tools.environment import ROOT
from tools.site.catalogues import Language

DESCRIPTION = "Fourteen Out and Poker Solitaire: daily deals, and the truth about every one."
POLICY = "default-src 'none'; base-uri 'none'; form-action 'none'; "
SCRIPT = "text/javascript"
BYTES = "application/octet-stream"


class Parts(NamedTuple):
    """What both forms of the site are made of."""

    script: bytes
    style: bytes
    worker: bytes
    guard: bytes
    qr: bytes
    licences: bytes
    runtime: dict[str, Path]
    wheel_name: str
    version: str
    base_url: str | None
    languages: dict[str, Language]


def integrity(content: bytes) -> str:
    return f"sha256-{b64encode(hashlib.sha256(content).digest()).decode()}"


def hosted_page(parts: Parts, urls: dict[str, str]) -> bytes:
    """`urls` has the address of the script, the style, the worker, and each other file."""
    policy = (
        f"script-src 'self' '{integrity(parts.guard)}' 'wasm-unsafe-eval'; style-src 'self'; "
        "img-src 'self'; connect-src 'self'; worker-src 'self'; manifest-src 'self'"
    )
    head = (
        '<link rel="icon" href="icon.svg">'
        '<link rel="apple-touch-icon" href="icon-192.png">'
        '<link rel="manifest" href="manifest.json">'
        f'<link id="style" rel="stylesheet" href="{urls["style"]}">'
    )
    files = {
        name: {"url": urls[name], "size": path.stat().st_size}
        for name, path in parts.runtime.items()
    }
    site = {"single": False, "worker": urls["worker"], "licences": "licences.txt", "files": files}
    site["qr"] = urls["qr"]
    site["languages"] = {tag: _offer(one, urls[tag]) for tag, one in parts.languages.items()}
    scripts = f'<script id="script" type="module" src="{urls["script"]}"></script>'
    return _page(parts, policy, head, f"{scripts}<script>{parts.guard.decode()}</script>", site)


def single_page(parts: Parts) -> bytes:
    """Under file:// a worker starts only from a data: address, so everything travels as one."""
    policy = (
        f"script-src '{integrity(parts.script)}' data: 'wasm-unsafe-eval'; "
        f"style-src '{integrity(parts.style)}'; img-src data:; connect-src data:; worker-src data:"
    )
    icon = _data_url("image/svg+xml", (ROOT / "web/static/icon.svg").read_bytes())
    head = f'<link rel="icon" href="{icon}"><style>{parts.style.decode()}</style>'
    files = {
        name: {
            "url": _data_url(SCRIPT if name == "glue" else BYTES, path.read_bytes()),
            "size": path.stat().st_size,
        }
        for name, path in parts.runtime.items()
    }
    site = {
        "single": True,
        "worker": _data_url(SCRIPT, parts.worker),
        "qr": _data_url(SCRIPT, parts.qr),
        "licences": _data_url("text/plain;charset=utf-8", parts.licences),
        "files": files,
        "languages": {
            tag: _offer(one, _data_url(BYTES, one.messages)) for tag, one in parts.languages.items()
        },
    }
    return _page(
        parts, policy, head, f'<script type="module">{parts.script.decode()}</script>', site
    )


def _offer(language: Language, url: str) -> dict[str, str]:
    return {"name": language.name, "direction": language.direction, "url": url}


def _data_url(media_type: str, content: bytes) -> str:
    return f"data:{media_type};base64,{b64encode(content).decode()}"


def _page(parts: Parts, policy: str, head: str, script: str, site: dict[str, object]) -> bytes:
    site |= {
        "version": parts.version,
        **site_data(),
        "baseUrl": parts.base_url,
        "wheelName": parts.wheel_name,
    }
    page = Template((ROOT / "web/index.html").read_text(encoding="utf-8")).substitute(
        policy=POLICY + policy,
        description=DESCRIPTION,
        preview=html.escape(urljoin(parts.base_url or "", "preview.png")),
        head=head,
        site=json.dumps(site, separators=(",", ":"), default=as_json).replace("<", "\\u003c"),
        script=script,
    )
    return page.encode()
