"""Connects this feature's commands, buttons and jobs to their handlers."""

from bot.core import hooks
from bot.core.papers import deadlines, regrading
from bot.engine.registry import Registry
from bot.features.class_tests import (
    buttons,
    closing,
    drafting,
    extra_time,
    lifecycle,
    looking,
    managing,
    scheduling,
    start_posts,
)


def register_class_tests(registry: Registry) -> None:
    registry.command(drafting.TEST_COMMAND, drafting.draft)
    registry.action(buttons.SHOW_DRAFT, drafting.show)
    registry.action(buttons.ASK_SOURCE, drafting.ask_source)
    registry.action(buttons.SET_BANK, drafting.set_bank)
    registry.action(buttons.SET_NUMBERS, drafting.set_size)
    registry.action(buttons.ASK_TOPICS, drafting.ask_topics)
    registry.action(buttons.SET_TOPIC, drafting.set_topic)
    registry.action(buttons.ASK_SIZE, drafting.ask_size)
    registry.action(buttons.SET_SIZE, drafting.set_size)
    registry.action(buttons.ASK_MINUTES, drafting.ask_minutes)
    registry.action(buttons.SET_MINUTES, drafting.set_minutes)
    registry.action(buttons.ASK_MARKING, drafting.ask_marking)
    registry.action(buttons.SET_MARKING, drafting.set_marking)
    registry.action(buttons.TYPE_MARKING, drafting.type_marking)
    registry.action(buttons.SET_NAME, drafting.set_name)
    registry.action(buttons.DRAFT_WEEKLY, drafting.set_weekly)
    registry.action(buttons.DRAFT_SHARED, drafting.set_shared)

    registry.action(buttons.ASK_OPENING, scheduling.ask_opening)
    registry.action(buttons.SET_OPENING, scheduling.set_opening)
    registry.action(buttons.ASK_CLOSING, scheduling.ask_closing)
    registry.action(buttons.SET_CLOSING, scheduling.set_closing)
    registry.action(buttons.SET_ZONE, scheduling.set_zone)
    registry.action(buttons.POST, scheduling.post)

    registry.action(buttons.LIST, managing.list_tests)
    registry.action(buttons.MANAGE, managing.manage)
    registry.action(buttons.SET_WEEKLY, managing.set_weekly)
    registry.action(buttons.SET_SHARED, managing.set_shared)
    registry.action(buttons.ASK_EXTEND, managing.ask_extend)
    registry.action(buttons.EXTEND, managing.extend)
    registry.action(buttons.ASK_CLOSE, managing.ask_close)
    registry.action(buttons.CLOSE, managing.close)
    registry.action(buttons.ASK_CANCEL, managing.ask_cancel)
    registry.action(buttons.CANCEL, managing.cancel)
    registry.action(buttons.FIND_PERSON, extra_time.find_person)
    registry.action(buttons.ASK_EXTRA_TIME, extra_time.ask_minutes)
    registry.action(buttons.GIVE_EXTRA_TIME, extra_time.give)

    registry.action(buttons.ASK_LOOK, looking.ask_look)
    registry.action(buttons.LOOK, looking.look)
    registry.action(buttons.LOOK_AT, looking.look_at)
    registry.action(buttons.LEAVE_OUT, looking.leave_out)

    registry.timer(lifecycle.OPEN_TEST, lifecycle.open_if_due)
    registry.timer(deadlines.CLOSE_TEST, closing.close_if_due)
    registry.timer(closing.RECORD, closing.record_some)
    registry.timer(regrading.REGRADE, closing.regrade_some)
    registry.timer(closing.ANNOUNCE_REGRADE, closing.announce_regrade)
    registry.hook(hooks.MESSAGE_DELIVERED, start_posts.note_delivered)
    registry.hourly(lifecycle.forget_drafts)
