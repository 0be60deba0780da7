"""Which chats and topics the bot may read and write."""

from .errors import ApiError, Violation, refusal


def readable_chat(world, params):
    if "chat_id" not in params:
        raise Violation("chat_id is empty")
    chat = world.chats.get(params["chat_id"])
    if chat is None:
        raise Violation("chat not found")
    if chat.migrated_to:
        text = "Bad Request: group chat was upgraded to a supergroup chat"
        raise ApiError(400, text, migrate_to_chat_id=chat.migrated_to.id)
    if chat.type != "private" and chat.bot_status != "member":
        raise ApiError(403, f"Forbidden: bot was kicked from the {chat.type} chat")
    return chat


def writable_chat(world, params):
    chat = readable_chat(world, params)
    if chat.bot_status == "kicked":
        raise ApiError(403, "Forbidden: bot was blocked by the user")
    if chat.bot_status == "left":
        raise ApiError(403, "Forbidden: bot can't initiate conversation with a user")
    if chat.type == "channel" and (chat.muted or not chat.bot_admin):
        raise refusal("need administrator rights in the channel chat")
    if chat.muted:
        raise refusal("not enough rights to send text messages to the chat")
    return chat


def check_topic(chat, topic):
    if topic is None:
        return
    if topic not in chat.topics or topic in chat.deleted_topics:
        raise refusal("message thread not found", excused=topic in chat.topics)
    if topic in chat.closed_topics:
        raise refusal("TOPIC_CLOSED")
