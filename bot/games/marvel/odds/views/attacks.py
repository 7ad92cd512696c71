"""The odds of a Marvel attack, for each way to split the pool."""

from dataclasses import replace
from statistics import mean

from bot.cogs.odds import views as charts
from bot.games.marvel.fights.views.chances import chance_label, span
from bot.games.marvel.odds.play.questions import AttackQuestion
from bot.ui.messages import Card, Message
from bot.ui.pictures.charts import MAX_GROUPS, Series
from bot.ui.text import safe
from rules.marvel import odds
from rules.marvel.combat import Declaration


def card(question: AttackQuestion) -> Message:
    declared, diceless = question.plan.declaration, not question.settings.d10s
    splits = [replace(declared, offense=points) for points in range(declared.pool + 1)]
    names = [f"{split.offense}/{split.defense}" for split in splits]
    forecast = question.forecast
    chances = {
        "Hits": [
            odds.hit_among([split.offense_before_dice], forecast.defenses, diceless=diceless)
            for split in splits
        ]
    }
    if forecast.offenses:
        chances["Risk"] = [
            odds.hit_among(forecast.offenses, [split.defense_before_dice], diceless=diceless)
            for split in splits
        ]
    labels = {
        name: [chance_label(forecast, each) for each in values] for name, values in chances.items()
    }
    damage, health = zip(*(_harm(question, split) for split in splits), strict=True)
    points = [str(split.offense) for split in splits]
    columns = {"Off": points, "Hits": labels["Hits"], "Dmg": damage, "Health": health} | labels
    lines = [
        *_parties(question),
        *charts.table(list(columns), list(zip(*columns.values(), strict=True))),
        "**Off**: points put on offense",
        "**Dmg**: mean damage, misses too",
        "**Health**: mean Health they lose",
        *["**Risk**: the chance that their attack hits you"] * ("Risk" in columns),
    ]
    series = [
        Series(name, list(map(float, values[-MAX_GROUPS:])), labels[name][-MAX_GROUPS:])
        for name, values in chances.items()
    ]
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
    forecast = question.forecast
    target = f"defense {span(forecast.defenses)}"
    if forecast.offenses:
        target = f"offense {span(forecast.offenses)}, {target}"
    if forecast.assumed:
        target += ", if they split evenly"
    elif len(forecast.defenses) > 1:
        target += ", as a d6 splits their pool"
    return [
        f"**{safe(question.attacker) or 'Attacker'}** · {', '.join((*means, *numbers))}",
        f"**{safe(question.target) or 'Target'}** · {target}",
    ]


def _harm(question: AttackQuestion, split: Declaration) -> tuple[str, str]:
    """The mean damage and the mean Health that it costs, misses included."""
    diceless, rate = not question.settings.d10s, question.settings.damage_per_health
    totals = [(split.offense_before_dice, defense) for defense in question.forecast.defenses]
    times = split.multiplier
    damage = mean(odds.mean_damage(*each, multiplier=times, diceless=diceless) for each in totals)
    health = mean(
        odds.mean_health_lost(
            *each, question.health, multiplier=times, rate=rate, diceless=diceless
        )
        for each in totals
    )
    return f"{float(damage):.2f}", f"{float(health):.2f}"
