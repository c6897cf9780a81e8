"""Makes the sounds in assets/sounds: a few soft, bell-like notes each."""

import math
import struct
import wave
from pathlib import Path

FOLDER = Path(__file__).resolve().parent.parent / "assets" / "sounds"
RATE = 22050

# Each note: when it starts in seconds, its pitch in hertz, and how long it rings.
SOUNDS = {
    "line": [(0.0, 440.0, 0.09)],
    "box": [(0.0, 392.0, 0.12), (0.06, 523.3, 0.22)],
    "refused": [(0.0, 246.9, 0.10), (0.09, 220.0, 0.14)],
    "right": [(0.0, 784.0, 0.12), (0.09, 1174.7, 0.3)],
    "wrong": [(0.0, 392.0, 0.16), (0.14, 311.1, 0.3)],
    # A run upwards, and then a chord.
    "cheer": [
        *((0.09 * n, pitch, 0.2) for n, pitch in enumerate((392.0, 523.3, 659.3, 784.0))),
        *((0.42, pitch, 0.7) for pitch in (523.3, 784.0, 1046.5)),
    ],
    # A wink: down, and a quick sparkle up.
    "trick": [
        (0.0, 784.0, 0.12),
        (0.1, 587.3, 0.14),
        *((0.26 + 0.045 * n, pitch, 0.22) for n, pitch in enumerate((1175, 1480, 1760, 2349))),
    ],
    "end": [(0.0, 523.3, 0.25), (0.16, 440.0, 0.25), (0.32, 523.3, 0.45)],
}
# Each further box of a turn is a step up the scale. A long chain's boxes also get a high echo.
SCALE = (587.3, 659.3, 698.5, 784.0, 880.0, 987.8, 1046.5, 1174.7, 1318.5)
for boxes, pitch in enumerate(SCALE, 2):
    echo = [(0.12, pitch * 2, 0.16)] if boxes >= 3 else []
    SOUNDS[f"box-{boxes}"] = [(0.0, pitch * 0.75, 0.12), (0.06, pitch, 0.22), *echo]


def note(time: float, pitch: float, length: float) -> float:
    if not 0 <= time < length:
        return 0.0
    loudness = min(time / 0.004, 1) * (1 - time / length) ** 3
    phase = math.tau * pitch * time
    return loudness * (math.sin(phase) + 0.25 * math.sin(2 * phase))


def main() -> None:
    for name, notes in SOUNDS.items():
        count = int(RATE * max(start + length for start, _, length in notes))
        samples = (
            sum(note(index / RATE - start, pitch, length) for start, pitch, length in notes)
            for index in range(count)
        )
        with wave.open(str(FOLDER / f"{name}.wav"), "wb") as file:
            file.setparams((1, 2, RATE, count, "NONE", ""))
            file.writeframes(struct.pack(f"<{count}h", *(round(9000 * s) for s in samples)))


if __name__ == "__main__":
    main()
