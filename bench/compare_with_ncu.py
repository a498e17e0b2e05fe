#!/usr/bin/env python3
"""Holds the tracer's global requests and sectors against Nsight Compute's, for every teaching kernel.

Usage: compare_with_ncu.py WARPGLASS_CLI [EXPERIMENT...]

Needs a GPU, ncu, and the right to read performance counters. Exits with 1 if any count differs.
"""

import csv
import json
import re
import subprocess
import sys
import tempfile
from collections import Counter
from pathlib import Path
from typing import Any

COUNTERS = {
    f"global_{operation}_{count}": f"l1tex__t_{count}_pipe_lsu_mem_global_op_{short}.sum"
    for operation, short in (("load", "ld"), ("store", "st"))
    for count in ("requests", "sectors")
}


def ask(command: list[str]) -> list[dict[str, Any]]:
    """Runs a command of warpglass-cli, and gives its JSON."""
    return list(json.loads(subprocess.check_output([*command, "--format", "json"], text=True)))


def profile(run: list[str], kernels: list[str]) -> dict[str, Counter[str]]:
    """Each kernel's counters, summed over its first launch in each shape."""
    with tempfile.TemporaryDirectory() as folder:
        log = Path(folder) / "counters.csv"
        names = "|".join(kernels)
        ncu = ["ncu", "--clock-control=none", "--csv", "--page=raw", f"--log-file={log}"]
        ncu += ["--filter-mode=per-launch-config", "--launch-count=1", f"--kernel-name=regex:^({names})$"]
        ncu += ["--print-units=base", "--metrics=" + ",".join(COUNTERS.values())]
        subprocess.run([*ncu, *run], check=True, stdout=subprocess.DEVNULL)
        rows = csv.DictReader(line for line in log.read_text().splitlines() if line.startswith('"'))
        counted: dict[str, Counter[str]] = {kernel: Counter() for kernel in kernels}
        for row in rows:
            if row["ID"]:
                kernel = re.split("[<(]", row["Kernel Name"].removeprefix("void "))[0]
                counted[kernel].update(
                    {key: int(row[name].replace(",", "")) for key, name in COUNTERS.items()}
                )
        return counted


def compare(cli: str, experiment: dict[str, Any]) -> bool:
    """Prints a line for each of the experiment's teaching kernels. True if all agree."""
    teaching = [each for each in experiment["variants"] if each["role"] == "teaching" and each["kernel"]]
    variants = {each["kernel"]: each["id"] for each in reversed(teaching)}
    if not variants:
        return True
    area = any(each["id"] == "size" and each["kind"] == "area" for each in experiment["parameters"])
    options = [experiment["id"], "--size", "203x131" if area else "10007"]
    options += [f"--variant={variant}" for variant in reversed(variants.values())]
    traces = ask([cli, "warps", *options])
    profiles = profile([cli, "run", *options, "--memory", "resident"], list(variants))
    agree = True
    for trace in traces:
        counted = dict(profiles[trace["kernel"].split("<")[0]])
        traced = {key: trace["totals"][key] for key in COUNTERS}
        outcome = "equal" if traced == counted else f"DIFFERENT: ncu has {list(counted.values())}"
        print(f"{experiment['id']:12} {trace['variant']:16} {list(traced.values())} {outcome}", flush=True)
        agree = agree and traced == counted
    return agree


def main() -> int:
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    cli, wanted = sys.argv[1], sys.argv[2:]
    experiments = [each for each in ask([cli, "list"]) if not wanted or each["id"] in wanted]
    if not experiments:
        sys.exit("No experiment has any of those ids.")
    print(f"Traced {list(COUNTERS)}:")
    outcomes = [compare(cli, experiment) for experiment in experiments]
    return 0 if all(outcomes) else 1


if __name__ == "__main__":
    sys.exit(main())
