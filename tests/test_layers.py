import re

from tests.games import ROOT


def test_the_model_uses_only_qtcore():
    """import-linter sees all of PySide6 as one module, so it cannot hold this."""
    source = "".join(path.read_text("utf-8") for path in (ROOT / "dotsboxes/model").rglob("*.py"))
    assert set(re.findall(r"PySide6(?:\.| import )(\w+)", source)) == {"QtCore"}
