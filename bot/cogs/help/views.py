"""A topic of the guide as a private card, with a menu for each book."""

from bot.cogs.help import guide
from bot.ui.controls import Control
from bot.ui.messages import Button, Card, Menu, Message, Option, Style

TOPIC_MENU = "help.topic"
OPEN = "help.open"
_CHOICES = {"Play": "play", "Judge": "screen", "Look up a rule": ""}


def front(remark: str = "") -> Message:
    lines = [
        "New here? Type /start, and follow the highlighted buttons.",
        "",
        "**Play** shows how to act with a character.",
        "**Judge** shows how to run an evening.",
        "**Look up a rule** has both games. You can also give /help a word, such as undo or hp.",
    ]
    buttons = [
        Button(label, Control(OPEN).carrying(key), Style.PLAIN if at else Style.MAIN)
        for at, (label, key) in enumerate(_CHOICES.items())
    ]
    return Message(remark, [Card("Help", lines)], [buttons])


def contents(remark: str = "") -> Message:
    lines = [
        "Pick a topic. A **Rule** is the game's author's, and a **Ruling** is how this bot fills "
        "a gap."
    ]
    return Message(remark, [Card("Look up a rule", lines)], _menus(None))


def page(topic: guide.Topic) -> Message:
    book = guide.TOPICS[topic]
    lines = list(topic.lines)
    for point in topic.points:
        statement, *support = point.lines
        lines += ["", statement, *(f"> {line}" for line in support)]
    if book.credit:
        lines += ["", f"*{book.credit}*"]
    return Message(cards=[Card(label(topic), lines)], rows=_menus(topic))


def _menus(shown: guide.Topic | None) -> list[Menu]:
    return [
        Menu(
            book.title,
            Control(TOPIC_MENU).carrying(at),
            [Option(each.title, each.key, each.summary, each is shown) for each in book.topics],
        )
        for at, book in enumerate(guide.BOOKS)
    ]


def label(topic: guide.Topic) -> str:
    book = guide.TOPICS[topic]
    return topic.title if book is guide.BASICS else f"{topic.title} · {book.title}"
