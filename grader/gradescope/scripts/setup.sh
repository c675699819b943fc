#!/usr/bin/env bash
# Gradescope runs this once, as root, to build the image. The image's own python3 is too old for
# the grader and the platform depends on it, so a second Python goes into a folder of its own.
set -euo pipefail
umask 022  # student code runs as `nobody` where the kernel lacks Landlock, and must read Python
root="${AUTOGRADER_ROOT:-/autograder}"
cd "$root/source"
chmod 700 .

if ! python3 -m pip --version || ! ldconfig -p | grep libseccomp.so.2; then
    apt-get update
    DEBIAN_FRONTEND=noninteractive apt-get install -y python3-pip libseccomp2
fi

# The Python is conda-forge's, fetched by conda's own library. Ubuntu 22.04's python3.11 is a
# release candidate with faults in the regular expressions that the judge uses.
scratch="$(mktemp -d)"
trap 'rm -rf "$scratch"' EXIT
python3 -m pip install --quiet --only-binary :all: --target "$scratch" "py-rattler>=0.30,<0.31"
PYTHONPATH="$scratch" python3 - "$root/python" "$scratch/downloads" <<'PYTHON'
import asyncio, pathlib, sys
from rattler import VirtualPackage, install, solve

async def main(prefix, downloads):
    wanted = ["python 3.12.*", "pip"]
    records = await solve(["conda-forge"], wanted, virtual_packages=VirtualPackage.detect())
    await install(records, target_prefix=prefix, cache_dir=downloads, show_progress=False)

asyncio.run(main(*map(pathlib.Path, sys.argv[1:])))
PYTHON

"$root/python/bin/python" -I -m pip install --quiet -r requirements.txt
"$root/python/bin/python" -I -c "import grader.gradescope.run"
