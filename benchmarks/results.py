"""Print a benchmark's figures, and keep the latest for the chart."""

import json

from benchmarks.projects import HERE

FILE = HERE / "results.json"


def load() -> dict[str, dict[str, float]]:
    return dict(json.loads(FILE.read_text(encoding="utf-8"))) if FILE.exists() else {}


def record(title: str, figures: dict[str, float], unit: str, ratio_to: tuple[str, ...] = ()) -> None:
    print(title)
    for name, value in figures.items():
        ratios = "".join(f"{value / figures[other]:8.2f} x {other}" for other in ratio_to)
        print(f"  {name:40}{value:9.1f} {unit}{ratios}")
    rounded = {name: round(value, 1) for name, value in figures.items()}
    FILE.write_text(json.dumps(load() | {title: rounded}, indent=2, sort_keys=True) + "\n", encoding="utf-8")
