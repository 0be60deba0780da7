"""Connects this feature's commands, buttons and jobs to their handlers."""

from bot.engine.registry import Registry
from bot.features.exams import results, setup, sitting


def register_exams(registry: Registry) -> None:
    registry.command(setup.EXAM_COMMAND, setup.set_up)
    registry.action(setup.SHOW, setup.show)
    registry.action(setup.ASK_TOPICS, setup.ask_topics)
    registry.action(setup.SET_TOPIC, setup.set_topic)
    registry.action(setup.ASK_SIZE, setup.ask_size)
    registry.action(setup.SET_SIZE, setup.set_size)
    registry.action(setup.ASK_MINUTES, setup.ask_minutes)
    registry.action(setup.SET_MINUTES, setup.set_minutes)
    registry.action(setup.SET_MARKING, setup.set_marking)
    registry.action(setup.START, setup.start)

    registry.timer(results.TIME_UP, results.time_up)
    registry.action(results.SHOW, results.show)
    registry.action(results.SHOW_MISS, results.show_miss)

    registry.action(sitting.SHOW_QUESTION, sitting.show_question)
    registry.action(sitting.CHOOSE, sitting.choose)
    registry.action(sitting.WRITE, sitting.write)
    registry.action(sitting.CLEAR, sitting.clear)
    registry.action(sitting.OVERVIEW, sitting.overview)
    registry.action(sitting.HAND_IN, sitting.hand_in)
    registry.typed_reply(sitting.CHOOSE, sitting.WRITE)
    registry.typed_reply(sitting.WRITE, sitting.WRITE)
