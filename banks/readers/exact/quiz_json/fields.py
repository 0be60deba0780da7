"""The names under which programs keep each part of a question, the likeliest first."""

import re

from banks.readers.exact.quiz_json.tree import JsonObject

PROMPT = ("question", "questiontext", "prompt", "q", "stem", "front", "term")
OPTIONS = ("options", "choices", "answers", "answeroptions", "alternatives")
WRONG = ("incorrectanswers", "incorrect", "wrong", "wronganswers", "distractors")
KEY = (
    *("correctanswer", "correctanswers", "correct", "correctoption", "rightanswer", "answer"),
    *("correctindex", "answerindex", "correctanswerindex", "correctoptionindex", "answerkey"),
    *("ans", "back", "definition"),
)
EXPLANATION = ("explanation", "rationale", "feedback")
TOPIC = ("category", "topic", "subject")
OPTION_TEXT = ("text", "answer", "answertext", "option", "value", "content", "label")
IS_RIGHT = ("correct", "iscorrect", "isright")
# A list that may hold the answer, and is no list of options.
NOT_OPTIONS = re.compile("tags$|keywords|alias|accept|synonym|reference|gold|variations")
OPTION_KEY = re.compile(r"(?:option|choice|answer)?[a-j0-9]")
WRONG_KEY = re.compile(r"(?:incorrect|wrong|distractor)(?:answer)?\d")
PICTURE = ("image", "imageurl", "img", "picture")
# A question's id leaves these out: stored banks have ids that were hashed without them.
PICTURE_OUTSIDE_ID = ("imagepath", "imgurl", "imgpath")


def first_value(record: JsonObject, keys: tuple[str, ...]) -> object:
    """Return the value of the first of these keys that has one, or else None."""
    return next((record[key] for key in keys if record.get(key) not in (None, "")), None)
