import importlib
import pkgutil
import re
from random import Random

import pytest

from banks import calculated
from tests.banks.ml import solvers
from tests.harness.banks import ml_bank

DRAWS = 8
NUMBER = re.compile(r"(?:[−-] ?)?\d+(?:\.(\d+))?")

for module in pkgutil.iter_modules(solvers.__path__):
    importlib.import_module(f"{solvers.__name__}.{module.name}")


def says(text, expected):
    """Tell whether the numbers in a text are the expected ones, as rounded there."""
    found = list(NUMBER.finditer(text))
    return len(found) == len(expected) and all(
        abs(float(number[0].replace("−", "-").replace(" ", "")) - value)
        <= (0.51 * 10 ** -len(number[1]) if number[1] else 1e-3)
        for number, value in zip(found, expected, strict=True)
    )


@pytest.mark.parametrize(
    "question", [q for q in ml_bank().questions if q.calculation], ids=lambda q: q.id
)
def test_the_key_is_what_an_independent_computation_gives(question):
    rng = Random(1)
    for _ in range(DRAWS):
        values = calculated.draw(question, rng)
        asked = calculated.instance(question, values)
        expected = solvers.SOLVERS[question.id](**values)
        expected = expected if isinstance(expected, tuple) else (expected,)
        assert says(asked.keys[0], expected), (values, asked.keys[0], expected)
        assert not any(says(o.text, expected) for o in asked.options if not o.right), values
