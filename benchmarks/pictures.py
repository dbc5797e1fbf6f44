"""Reading a large picture and drawing the route on it, as a worker does."""

import json
import subprocess
import sys
import tempfile
from pathlib import Path

from PIL import Image
from pillow_heif import register_heif_opener

import solver
from benchmarks import Row
from solver.draw.picture import draw_picture
from tests.solver.read.picture.photos import random_photo

_PHONE_FORMATS = ["JPEG"] * 4 + ["HEIF"]
# The peak is read from /proc, since that of `resource` is inherited from this larger process.
_WORK = """
import json, pathlib, re, sys, time
import solver, solver.read.picture
from solver.draw.picture import draw_picture
from solver.questions.path import overlays_of
begun = time.process_time()
solution = solver.solve(solver.parse(pathlib.Path(sys.argv[1]).read_bytes()))
draw_picture(solution.maze, overlays_of(solution))
peak = int(re.search(r"VmHWM:\\s*(\\d+)", pathlib.Path("/proc/self/status").read_text())[1]) / 1024
print(json.dumps([solution.steps, time.process_time() - begun, peak]))
"""


def measured(image, kind, steps):
    with tempfile.TemporaryDirectory() as folder:
        image.save(file := Path(folder, "maze"), kind)
        found, seconds, peak = json.loads(subprocess.check_output([sys.executable, "-c", _WORK, file]))
    assert found == steps, (found, steps)
    return seconds, peak


def reading():
    register_heif_opener()
    photos = ((random_photo(seed, size=(4000, 3000)), kind) for seed, kind in enumerate(_PHONE_FORMATS, 1000))
    seconds, peak = map(max, zip(*(measured(photo.image, kind, photo.steps) for photo, kind in photos), strict=True))
    yield Row("a 12-megapixel photo, read and drawn on: CPU", f"{seconds:.1f} s", "at most 3 s", seconds <= 3)
    yield Row("its peak memory", f"{peak:.0f} MB", "at most 250 MB", peak <= 250)
    maze = solver.generate(20, 20, seed=1)
    with tempfile.TemporaryFile() as file:
        file.write(draw_picture(maze))
        drawing = Image.open(file).convert("RGB")
    for kind, side in (("PNG", 4900), ("JPEG", 14_000)):
        _, peak = measured(drawing.resize((side, side), Image.Resampling.NEAREST), kind, solver.solve(maze).steps // 2)
        yield Row(f"peak memory for a {side}² {kind}", f"{peak:.0f} MB", "under 300 MB", peak < 300)
