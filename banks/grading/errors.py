class Unreadable(ValueError):
    """Input that costs no attempt. Its text is one sentence that tells the learner why.

    Raising it must never depend on whether the guess is right, or guessing would be free.
    """
