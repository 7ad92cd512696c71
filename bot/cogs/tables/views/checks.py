"""What the bot lacks in a channel, and how to begin in a new server."""

import discord

from bot.ui import access, welcome
from bot.ui.frame import NEXT
from bot.ui.messages import Card, Message, Tone

GREETING = Message(
    "Hello! I referee Stuff of Legends and the Marvel Universe d10 variant, and you need to know "
    "neither. One of you taps **Be the judge**, and the others **Pick a character**.\n"
    "To play in another channel, type /start there.",
    rows=[welcome.buttons(judged=False)],
    private=False,
)
_COSTS = {
    "view_channel": ("View Channel", "Older cards are not updated, and there are no reminders."),
    "send_messages": ("Send Messages", "There are no reminders, and a very late result is lost."),
    "send_messages_in_threads": (
        "Send Messages in Threads",
        "In threads there are no reminders, and a very late result is lost.",
    ),
    "embed_links": ("Embed Links", "Cards come as plain text."),
    "attach_files": ("Attach Files", "There are no charts, portraits or exports."),
}
_MENDED_BY = (
    f"\n{NEXT} Someone with Manage Roles can mend that in the channel's settings, "
    "under Permissions."
)


def report(interaction: discord.Interaction) -> Message:
    allowed = interaction.app_permissions
    in_thread = isinstance(interaction.channel, discord.Thread)
    lacking = [
        f"- **{name}**. {cost}"
        for permission, (name, cost) in _COSTS.items()
        if interaction.guild_id and not (allowed.administrator or getattr(allowed, permission))
        if not (in_thread and permission == "send_messages")
    ]
    lines = [*lacking, _MENDED_BY] if lacking else []
    if access.lacks_bot(interaction):
        lines = [access.no_bot_user(interaction.client)]
    elif access.is_shut_out(interaction):
        lines.append(f"{access.shut_out(interaction.client)} Anyone here can do that.")
    if access.is_locked(interaction):
        lines.append("This thread is locked. Nobody can play here until it is unlocked.")
    if not lines:
        return Message(cards=[Card("The bot has all that it needs here", tone=Tone.SUCCESS)])
    return Message(cards=[Card("What the bot lacks here", lines, Tone.WAITING)])
