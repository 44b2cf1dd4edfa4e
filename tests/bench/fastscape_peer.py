"""Time FastScape on dh/dt = u - k A^m s^n, over a square grid with four fixed borders.

A step is uplift, D8 routing, depression handling, drainage area and implicit erosion, with no diffusion or
deposition. The one argument is the problem, as JSON (see fastscape.ts). It prints the CPU time of each step,
which covers the solver's call only, and the last step's residual. FastScape (GPL-3.0) is only called.
"""

import json
import sys
import time
from dataclasses import dataclass

import fastscapelib_fortran as fastscape
import numpy as np

ALL_BORDERS_FIXED = 1111
SINGLE_FLOW_DIRECTION = -2.0
OFF = -1.0


@dataclass(frozen=True)
class Problem:
    """Lengths are in metres and times in years."""

    path: str  # Of the first heights: little-endian float32, row by row.
    samples: int
    side: float
    uplift: float
    k: float
    m: float
    n: float
    years: float
    steps: int
    until: float  # It stops early once mean |dh| / (u dt) is below this.


def set_up(problem: Problem) -> None:
    count = problem.samples**2
    interior = np.pad(np.ones((problem.samples - 2, problem.samples - 2)), 1).ravel()
    fastscape.fastscape_init()
    fastscape.fastscape_set_nx_ny(problem.samples, problem.samples)
    fastscape.fastscape_setup()
    fastscape.fastscape_set_xl_yl(problem.side, problem.side)
    fastscape.fastscape_set_dt(problem.years)
    fastscape.fastscape_set_bc(ALL_BORDERS_FIXED)
    fastscape.fastscape_init_h(np.fromfile(problem.path, dtype="<f4").astype(np.float64))
    fastscape.fastscape_set_u(problem.uplift * interior)
    fastscape.fastscape_set_erosional_parameters(
        np.full(count, problem.k), OFF, problem.m, problem.n,
        np.zeros(count), OFF, 0.0, 0.0, SINGLE_FLOW_DIRECTION,
    )


def main() -> None:
    problem = Problem(**json.loads(sys.argv[1]))
    set_up(problem)
    heights = np.zeros(problem.samples**2)
    fastscape.fastscape_copy_h(heights)
    step_ms: list[float] = []
    residual = float("inf")
    while len(step_ms) < problem.steps and residual >= problem.until:
        previous = heights.copy()
        start = time.process_time()
        fastscape.fastscape_execute_step()
        step_ms.append(1e3 * (time.process_time() - start))
        fastscape.fastscape_copy_h(heights)
        residual = float(np.abs(heights - previous).mean() / (problem.uplift * problem.years))
    fastscape.fastscape_destroy()
    print(json.dumps({"stepMs": step_ms, "residual": residual, "meanHeight": float(heights.mean())}))


if __name__ == "__main__":
    main()
