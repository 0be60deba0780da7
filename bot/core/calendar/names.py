"""The names of weekdays and months, as messages.

Weekdays are indexed by `date.weekday()`, and months by `date.month - 1`.
"""

from banks.messages import pgettext

DAY_NAMES = (
    pgettext("weekday", "Monday"),
    pgettext("weekday", "Tuesday"),
    pgettext("weekday", "Wednesday"),
    pgettext("weekday", "Thursday"),
    pgettext("weekday", "Friday"),
    pgettext("weekday", "Saturday"),
    pgettext("weekday", "Sunday"),
)
SHORT_DAY_NAMES = (
    pgettext("short weekday", "Mon"),
    pgettext("short weekday", "Tue"),
    pgettext("short weekday", "Wed"),
    pgettext("short weekday", "Thu"),
    pgettext("short weekday", "Fri"),
    pgettext("short weekday", "Sat"),
    pgettext("short weekday", "Sun"),
)
SHORT_MONTH_NAMES = (
    pgettext("short month", "Jan"),
    pgettext("short month", "Feb"),
    pgettext("short month", "Mar"),
    pgettext("short month", "Apr"),
    pgettext("short month", "May"),
    pgettext("short month", "Jun"),
    pgettext("short month", "Jul"),
    pgettext("short month", "Aug"),
    pgettext("short month", "Sep"),
    pgettext("short month", "Oct"),
    pgettext("short month", "Nov"),
    pgettext("short month", "Dec"),
)
