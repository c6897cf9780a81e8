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
    "box": [(0.0, 659.3, 0.14), (0.07, 880.0, 0.22)],
    "refused": [(0.0, 246.9, 0.10), (0.09, 220.0, 0.14)],
    "right": [(0.0, 784.0, 0.12), (0.09, 1174.7, 0.3)],
    "wrong": [(0.0, 392.0, 0.16), (0.14, 311.1, 0.3)],
    "cheer": [(0.0, 523.3, 0.2), (0.1, 659.3, 0.2), (0.2, 784.0, 0.2), (0.3, 1046.5, 0.45)],
    "end": [(0.0, 523.3, 0.25), (0.16, 440.0, 0.25), (0.32, 523.3, 0.45)],
}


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
