"""Connects this feature's commands, buttons and jobs to their handlers."""

from bot.core.rounds import round_buttons
from bot.engine.registry import Registry
from bot.features.quiz import quiz, topics


def register_quiz(registry: Registry) -> None:
    registry.command(quiz.QUIZ_COMMAND, quiz.quiz)
    registry.action(quiz.ASK_TOPIC, quiz.ask_topic)
    registry.action(quiz.ASK_AREA, quiz.ask_area)
    registry.action(round_buttons.NEXT, quiz.ask_next)

    registry.command(topics.TOPICS_COMMAND, topics.topics)
    registry.action(topics.SHOW_AREAS, topics.show_areas)
    registry.action(topics.SHOW_AREA, topics.show_area)
