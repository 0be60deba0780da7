"""The alphabets other than Latin in which people label options."""

ALPHABETS = (
    "АБВГДЕЖЗ",
    "АБВГҐД",
    "ΑΒΓΔΕΖ",
    "أبجد",
    "ابجد",
    "אבגדה",
    "कखगघ",
    "กขคงจ",
    "アイウエオ",
    "①②③④⑤",
)
# Cyrillic and Greek capitals that cannot be told from the Latin capital beside them.
LOOK_ALIKES = dict(zip("АВСЕНІЈΑΒΕΗΙ", "ABCEHIJABEHI", strict=True))
