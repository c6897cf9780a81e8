"""A UGI program for the tests: `bot.py HABIT [LOG]`. A good one draws the first open line."""

import sys

habit = sys.argv[1]
for row in sys.stdin:
    if sys.argv[2:]:
        with open(sys.argv[2], "a") as heard:  # noqa: PTH123
            heard.write(row)
    match row.split():
        case ["ugi"]:
            print("option name Skill Level type spin default 1\nugiok", flush=True)
        case ["isready"]:
            print("readyok", flush=True)
        case ["position", "fen", size, *moves]:
            columns, rows = "abcdefghi"[: int(size[0])], range(1, int(size[2]) + 1)
            lines = [f"{x}{y}-{x}{y + 1}" for x in columns for y in rows[:-1]]
            lines += [f"{x}{y}-{chr(ord(x) + 1)}{y}" for x in columns[:-1] for y in rows]
        case ["go", *_] if habit == "crash":
            sys.exit("Out of cheese")
        case ["go", *_] if habit != "hang":
            while habit == "flood":
                print("info string", "x" * 5000)
            good = next(line for line in lines if line not in moves)
            print("info chance 700 score margin 3 proven pv", good, lines[-1])
            wrong = {"cheat": moves[-1:], "nonsense": ["<b>\x1bfish"]}.get(habit)
            print("bestmove", *wrong or [good], flush=True)
