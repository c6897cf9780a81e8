"""The longer measurements of `bench_engine.py`."""
