"""Bots that send what drillbot sends for an answer, on the stock libraries, storing nothing."""

import os
import sys

QUESTION = "Question: which one?"
VERDICT = "✅ Right: A. +2 points.\n" + "An explanation of about the usual length. " * 8


def telegram():
    from telegram import InlineKeyboardButton, InlineKeyboardMarkup
    from telegram.ext import Application, CallbackQueryHandler, CommandHandler

    def keyboard(labels):
        return InlineKeyboardMarkup([[InlineKeyboardButton(x, callback_data=x) for x in labels]])

    async def quiz(update, _):
        await update.effective_chat.send_message(QUESTION, reply_markup=keyboard("ABCD"))

    async def tap(update, context):
        private = {"ephemeral_message_parameters": {"callback_query_id": update.callback_query.id}}
        await context.bot.send_message(
            None, VERDICT, "HTML", reply_markup=keyboard(["Next", "Flag"]), api_kwargs=private
        )
        await update.callback_query.answer(VERDICT[:190] + "…", show_alert=True)

    async def ready(_):
        print("Telegram is ready", flush=True)

    builder = Application.builder().token(os.environ["TELEGRAM_TOKEN"]).post_init(ready)
    app = builder.base_url(f"{os.environ['TELEGRAM_API_URL']}/bot").concurrent_updates(16).build()
    app.add_handlers([CommandHandler("quiz", quiz), CallbackQueryHandler(tap)])
    app.run_polling()


def discord():
    import discord
    import yarl
    from discord import ui

    discord.http.Route.BASE = os.environ["DISCORD_API_URL"]
    discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(os.environ["DISCORD_GATEWAY_URL"])
    client = discord.Client(
        intents=discord.Intents(guilds=True), max_messages=None, guild_ready_timeout=0.2
    )

    def card(text, labels):
        row = ui.ActionRow(*(ui.Button(label=x, custom_id=x) for x in labels))
        layout = ui.LayoutView(timeout=None).add_item(ui.Container(ui.TextDisplay(text), row))
        layout.stop()
        return layout

    @client.event
    async def on_ready():
        topic = {"type": 3, "name": "topic", "description": "Topic"}
        quiz = {"name": "quiz", "description": "Ask", "options": [topic]}
        await client.http.bulk_upsert_global_commands(client.application_id, [quiz])
        print("Discord is ready", flush=True)

    @client.event
    async def on_interaction(interaction):
        if interaction.type is discord.InteractionType.component:
            await interaction.response.send_message(
                view=card(VERDICT, ["Next", "Flag"]), ephemeral=True
            )
        else:
            await interaction.response.send_message(view=card(QUESTION, "ABCD"))

    client.run(os.environ["DISCORD_TOKEN"], log_handler=None)


if __name__ == "__main__":
    {"telegram": telegram, "discord": discord}[sys.argv[1]]()
