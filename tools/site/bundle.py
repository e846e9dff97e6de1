"""Scripts and styles, bundled by esbuild."""

import json
import subprocess

from tools.environment import ROOT, program

OLDEST_BROWSERS = "chrome112,firefox128,safari16.4"


def bundle(entry: str, *, module: bool = True, **constants: object) -> bytes:
    """`entry` is a path under web/. Each constant replaces the global of its name."""
    constants["process.env.NODE_ENV"] = "production"
    options = {
        "entryPoints": [f"web/{entry}"],
        "bundle": True,
        "minify": True,
        "format": "esm" if module else "iife",
        "target": OLDEST_BROWSERS.split(","),
        "external": ["node:*", "ws"],
        "legalComments": "none",
        "define": {name: json.dumps(value) for name, value in constants.items()},
    }
    script = "require('esbuild').buildSync(JSON.parse(process.argv[1]))"
    command = [program("node"), "--input-type=commonjs", "-e", script, json.dumps(options)]
    return subprocess.run(command, cwd=ROOT, check=True, stdout=subprocess.PIPE).stdout
