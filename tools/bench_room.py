"""How fast a room passes on a move, and what kills and cut links cost. All of it is on loopback.

python tools/bench_room.py speed [--clients 40 400]
python tools/bench_room.py faults [--count 200]
python tools/bench_room.py answers [--children 40] [--questions 50]
python tools/bench_room.py class [--count 200]
python tools/bench_room.py browsers [--children 40] [--pause 1.5] [--seconds 120]
"""

import argparse
import asyncio
import os


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", choices=["speed", "faults", "answers", "class", "browsers"])
    parser.add_argument("--clients", type=int, nargs="+", default=[40, 100, 400])
    parser.add_argument("--pause", type=float, default=0.5, help="mean seconds before a move")
    parser.add_argument("--seconds", type=float, default=40, help="of play at each size")
    parser.add_argument("--count", type=int, default=200, help="of faults")
    parser.add_argument("--children", type=int, default=40, help="who answer, or have a browser")
    parser.add_argument("--questions", type=int, default=50)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    os.environ["DOTSBOXES_NETWORK"] = "loopback"
    from benchmarks import class_faults, room_faults, room_speed

    if options.what == "speed":
        for clients in options.clients:
            print(asyncio.run(room_speed.measure(clients, options.pause, options.seconds)))
    elif options.what == "answers":
        from benchmarks import room_answers

        print(room_answers.measure(options.children, options.questions))
    elif options.what == "browsers":
        from benchmarks import room_browsers

        print(room_browsers.measure(options.children, options.pause, options.seconds))
    else:
        faults = class_faults if options.what == "class" else room_faults
        raise SystemExit(asyncio.run(faults.measure(options.count, options.seed)))


if __name__ == "__main__":
    main()
