"""Make .venv and install the project in it, unless that is up to date. An argument names a dependency group."""

import hashlib
import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def pip(*arguments: str) -> bool:
    command = [str(PYTHON), "-m", "pip", "install", "-q", "--disable-pip-version-check", "-c", "constraints.txt"]
    return subprocess.run([*command, *arguments], cwd=ROOT, stdin=subprocess.DEVNULL, check=False).returncode == 0


def main(purpose: str) -> None:
    if sys.hexversion < 0x030B0000:
        sys.exit(f"mazebot needs Python 3.11 or later, and this is {sys.version.split()[0]}.")
    import tomllib

    project = (ROOT / "pyproject.toml").read_bytes()
    wanted = hashlib.sha256(project + (ROOT / "constraints.txt").read_bytes() + bytes(ROOT)).hexdigest()
    stamp = VENV / f"installed-for-{purpose}"
    if PYTHON.exists() and stamp.exists() and stamp.read_text() == wanted:
        return
    print("Installing into .venv, which takes a minute the first time.", file=sys.stderr)
    if not (PYTHON.exists() and PYTHON.with_name("pip" + PYTHON.suffix).exists()):
        try:
            venv.create(VENV, with_pip=True, clear=True, symlinks=os.name != "nt")
        except (subprocess.CalledProcessError, SystemExit):
            sys.exit("Python cannot make a virtual environment. On Debian or a Pi: sudo apt install python3-venv")
    tools = tomllib.loads(project.decode())["dependency-groups"].get(purpose, [])
    if not pip("-e", ".", *tools):
        sys.exit("The install failed. The lines above say why.")
    for package, loss in (("numba", "very large mazes will be slower"), ("asyncpg", "only SQLite will work")):
        if not pip("--only-binary", ":all:", package):
            print(f"There is no {package} for this machine, so {loss}. All else works.", file=sys.stderr)
    stamp.write_text(wanted)


if __name__ == "__main__":
    main(sys.argv[1] if sys.argv[1:] else "run")
