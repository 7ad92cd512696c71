"""The odds of a Marvel attack, for each way to split the pool."""

from dataclasses import replace

from bot.cogs.odds import views as charts
from bot.games.marvel.odds.play.questions import AttackQuestion
from bot.ui.messages import Card, Message
from bot.ui.pictures.charts import MAX_GROUPS
from bot.ui.text import percent, safe
from rules.marvel import odds
from rules.marvel.combat import Declaration, health_cost


def card(question: AttackQuestion) -> Message:
    declared, diceless = question.plan.declaration, not question.settings.d10s
    splits = [replace(declared, offense=points) for points in range(declared.pool + 1)]
    names = [f"{split.offense}/{split.defense}" for split in splits]
    hits = [odds.hit(s.offense_before_dice, question.defense, diceless=diceless) for s in splits]
    chances = {"Hits": hits}
    if question.answer:
        offense = question.answer.offense_before_dice
        chances["Risk"] = [
            odds.hit(offense, split.defense_before_dice, diceless=diceless) for split in splits
        ]
    damage, health = zip(*(_harm(question, split) for split in splits), strict=True)
    points = [str(split.offense) for split in splits]
    columns = {"Off": points, "Hits": list(map(percent, hits)), "Dmg": damage, "Health": health}
    if question.answer:
        columns["Risk"] = list(map(percent, chances["Risk"]))
    lines = [
        *_parties(question),
        *charts.table(list(columns), list(zip(*columns.values(), strict=True))),
        "**Off**: points put on offense",
        "**Dmg**: mean damage, misses too",
        "**Health**: mean Health they lose",
        *["**Risk**: the chance to be hit by them"] * ("Risk" in columns),
    ]
    series = [charts.chances(name, values[-MAX_GROUPS:]) for name, values in chances.items()]
    chart = charts.chart("Chances of an attack", "Offense/defense", names[-MAX_GROUPS:], series)
    footer = "The d10s are off at this table" if diceless else "The defender wins ties"
    return Message(cards=[Card("Odds of an attack", lines, footer=footer, picture=chart)])


def _parties(question: AttackQuestion) -> list[str]:
    plan, declared = question.plan, question.plan.declaration
    means = [safe(name) for name in (plan.action, plan.weapon) if name]
    numbers = [
        f"pool {declared.pool}",
        f"offense {declared.offense_bonus:+}",
        f"defense {declared.defense_bonus:+}",
        *([f"damage x{declared.multiplier}"] if declared.multiplier > 1 else []),
    ]
    target = f"defense {question.defense:+}"
    if question.answer:
        target = f"offense {question.answer.offense_before_dice:+}, {target}, if they split evenly"
    return [
        f"**{safe(question.attacker) or 'Attacker'}** · {', '.join((*means, *numbers))}",
        f"**{safe(question.target) or 'Target'}** · {target}",
    ]


def _harm(question: AttackQuestion, split: Declaration) -> tuple[str, str]:
    """The mean damage and the mean Health that it costs, misses included."""
    totals = (split.offense_before_dice, question.defense)
    diceless, rate = not question.settings.d10s, question.settings.damage_per_health
    damage = odds.mean_damage(*totals, multiplier=split.multiplier, diceless=diceless)
    chances = odds.damages(*totals, multiplier=split.multiplier, diceless=diceless)
    health = sum(health_cost(dealt, rate) * chance for dealt, chance in chances.items())
    return f"{float(damage):.2f}", f"{float(health):.2f}"
