"""For each calculated question, its key worked out another way than the bank's formula does.

A solver takes the question's drawn variables by name, as floats. It returns the key, or a tuple if
the right option holds several numbers.
"""

SOLVERS = {}


def solves(question_id):
    def register(solver):
        assert SOLVERS.setdefault(question_id, solver) is solver
        return solver

    return register
