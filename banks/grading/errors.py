"""Why a typed answer gets no mark yet."""

from banks.messages import Message, _


class Unreadable(ValueError):
    """Input that costs no attempt. Its message is one sentence that tells the learner why.

    Except for `NearMiss`, raising it must never depend on whether the guess is right, or guessing
    would be free.
    """


class NearMiss(Unreadable):
    """An answer that is close to the key, as a typo is, and may yet mean something else.

    It tells the learner that the guess is close, so a person gets it once in a round. After that,
    and wherever nobody can be asked again, a near miss is wrong.
    """

    def __init__(self, advice: Message | None = None) -> None:
        super().__init__(advice or _("Check the spelling, the accents and any plural."))
