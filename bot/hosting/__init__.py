"""Running the bot as a process: connecting, logging, reporting its health and stopping."""


class HostError(Exception):
    """Something that whoever hosts the bot must put right. The message is one line."""
