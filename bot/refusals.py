"""Every way that the engine says no, with its words."""

from collections.abc import Sequence
from typing import ClassVar

from bot.views import Button, Reply, grid, shorten, view


class Refusal(Exception):
    """An expected no. Raising one rolls back the action's transaction."""

    words: ClassVar[str]

    def __init__(self, *, offer: Sequence[Button] = (), **facts: object) -> None:
        quoted = {name: shorten(str(fact), 200) for name, fact in facts.items()}
        super().__init__(self.words.format(**quoted))
        self.offer = offer

    def reply(self) -> Reply:
        return Reply(view(str(self), rows=grid(self.offer, 2)))


class Apology(Refusal):
    words = "Sorry, something went wrong on my side. Please try again."


class NotSaved(Refusal):
    words = "That was not saved. Please try again in a minute."


class UnknownCommand(Refusal):
    words = "I don't know that one. Try /quiz for a question, or /help for the rest."


class TypedText(Refusal):
    words = "To answer, use the letters or the button under the question. /quiz asks a new one."


class AnsweredAloud(Refusal):
    words = "Replies here don't count as answers. Press “Answer in private” under the question."


class TooLong(Refusal):
    words = "That is too long: I read up to {limit} characters."


class StaleButton(Refusal):
    words = "That button is out of date or from another chat. Run the command again."


class NotAdmin(Refusal):
    words = "Only an admin can do that."


class RightsUnknown(Refusal):
    words = "I couldn't check the rights in that chat: {reason}."


class CannotPost(Refusal):
    words = "I can't post drills there: {problem}. Mend that and try again."


class Anonymous(Refusal):
    words = "You are posting anonymously, so I can't tell whose that is. Send it as yourself."


class NotAMember(Refusal):
    words = "Answer one of that chat's questions first, then tap this again."


class NotAnswered(Refusal):
    words = "Answer the question first, then tap this again."


class NothingTicked(Refusal):
    words = "Tick the letters of all the right options first, then press Submit."


class UnreadableAnswer(Refusal):
    words = "{cause} That did not count: try again."


class NoneThatHard(Refusal):
    words = "No question on that is marked {difficulty}, or all such are open in a drill."


class NotTheAsker(Refusal):
    words = "Only whoever asked can reveal it early. It reveals itself soon after the first answer."


class NextIsWaiting(Refusal):
    words = "The next question is already in the chat."


class UnknownTopic(Refusal):
    words = "I have no topic called “{typed}” here. Pick one of these:"


class UnknownInSchedule(Refusal):
    words = (
        "I couldn't read “{typed}” as a time zone, days or a topic of this chat.{hint} "
        "Nothing was scheduled. Example: /schedule 9:00 berlin weekdays"
    )


class NoQuestions(Refusal):
    words = "There are no questions for that here. An admin can choose banks in /settings."


class AllInDrills(Refusal):
    words = (
        "Every question on that is open in a drill, or kept for one. Try another of the /topics."
    )


class BadPeriod(Refusal):
    words = "There is no “{typed}” leaderboard. Pick one:"


class BadDifficulty(Refusal):
    words = "A question is easy, medium or hard, not “{typed}”."


class BadTime(Refusal):
    words = "I couldn't read “{typed}” as a time of day. Write it like 9:00, 9am or 21.30."


class NoTime(Refusal):
    words = (
        "A drill needs a time, such as 9:00 or 9am. To change or remove one, send just /schedule."
    )


class BadDays(Refusal):
    words = "I couldn't read “{typed}” as days. Try daily, weekdays, mon-thu or mon,wed,fri."


class BadCount(Refusal):
    words = "A drill has from 1 to {most} questions, not “{typed}”."


class NoDays(Refusal):
    words = "A drill needs at least one day."


class TooManyDrills(Refusal):
    words = "A group can have {most} drills. Remove one in /schedule first."


class AlreadyPosted(Refusal):
    words = "This drill has posted since that button was drawn. Open /schedule to post another."


class LastBank(Refusal):
    words = "A chat needs at least one bank. Switch another on first."


class FileTooLarge(Refusal):
    words = "That file is larger than {most} MB, which is the most that I read. Split it."


class NotFetched(Refusal):
    words = "I couldn't download that file: {reason}. Please send it again."


class TooMuchWork(Refusal):
    words = "I had to give up on that: {reason}. Nothing has changed. Try a smaller part of it."


class ImportGone(Refusal):
    words = "That import has been dealt with, or is over a day old. Send the file to /import again."


class ShelfFull(Refusal):
    words = "A group can have {banks} banks and {questions} questions. Remove some in /banks first."


class BadQuestion(Refusal):
    words = "Nothing was saved. {cause}"


class BadName(Refusal):
    words = "A name has from 1 to {most} characters."


class TooLargeToSend(Refusal):
    words = "That file would be over {most} MB, which is more than I can send."


class UnknownTopics(Refusal):
    words = "I have no topic called “{typed}” here.{hint}"


class OutOfRange(Refusal):
    words = "The number of {what} goes from 1 to {most}, not “{typed}”."


class NothingGraded(Refusal):
    words = (
        "That needs questions that I can mark. Those topics have only flashcards, or questions "
        "that are kept for a drill. /quiz asks flashcards too."
    )


class MatchIsOn(Refusal):
    words = "A match is already on in this chat. Join in with the next question."


class MatchIsOver(Refusal):
    words = "That match is over. /match starts another."


class NotTheStarter(Refusal):
    words = "Only whoever started the match, or an admin, can stop it."


class BadCode(Refusal):
    words = "That code is mistyped, used up or over {minutes} minutes old. /link gives a new one."


class CannotLink(Refusal):
    words = "Nothing was linked: {cause}."


class SlowDown(Refusal):
    words = "That is a lot at once. Please try again in {secs} s."


class BadDate(Refusal):
    words = "I can't read “{typed}” as a date. Write it like 20 May or 2027-05-20."


class TermTooSoon(Refusal):
    words = "A term that starts on {start} would be over already. Pick a later date."


class NoResults(Refusal):
    words = "There are no results: nobody answered a question in that term."


class BadPlan(Refusal):
    words = "{fault} Nothing was changed."


class BadReminder(Refusal):
    words = "I can't read “{typed}” as a time. Try /remind 18:00, /remind 6pm or /remind off."


class BadBreak(Refusal):
    words = (
        "I can't read “{typed}” as dates. Try /pause 22 March to 4 April, /pause 1 week "
        "or /pause until friday."
    )


class ImpossibleBreak(Refusal):
    words = "I read that as {dates}, which {fault}."


class TooManyBreaks(Refusal):
    words = "A group can have {most} breaks ahead. Cancel one in /pause first."


class NotTaught(Refusal):
    words = "The plan has not taught any of this drill's topics yet. See /plan."


class NothingComes(Refusal):
    words = "This drill has no next post. /schedule shows why."


class DayOff(Refusal):
    words = "There are no drills today: see /pause and /plan."
