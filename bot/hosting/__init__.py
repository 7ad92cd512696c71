"""Running the bot as a process: connecting, logging, reporting its health and stopping."""

GET_A_TOKEN = (
    "To play in Discord, create an application at https://discord.com/developers/applications, "
    "press Reset Token on its Bot page, and put DISCORD_TOKEN=<the token> in a file named .env."
)


class HostError(Exception):
    """Something that whoever hosts the bot must put right. The message is one line."""
