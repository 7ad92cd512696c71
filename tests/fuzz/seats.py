"""Which judges a secret has been passed to, by the manual's rule and not by the bot's own terms.

A secret belongs to whoever judged its table when it was made. A sitting judge who names someone
passes on all that they have, and Manage Server passes on everything. An empty seat passes nothing.
"""

MANAGER = "Max"


def seated(world, table_id):
    """A table's judges, as a secret's `keepers` holds them."""
    return {(table_id, user_id) for user_id in world.judges(table_id)}


def named(step, result, ids, before, after, table_id):
    """Those whom a step named as judges, apart from anyone who only took an empty seat."""
    actor_id, sitting = ids[step["who"]], before.judges(table_id)
    newly = after.judges(table_id) - sitting
    found = newly if sitting else newly - {actor_id}
    options = step.get("options", {})
    naming = step.get("slash") == "table judge" and options.get("change") != "remove"
    if naming and not result.refused and ("member" in options or sitting):
        found |= {ids[options.get("member", step["who"])]} & after.judges(table_id)
    return found


def pass_on(keepers, step, ids, table_id, user_ids):
    passer_id = None if step["who"] == MANAGER else ids[step["who"]]
    if (table_id, passer_id) in keepers:
        keepers |= {(table_id, user_id) for user_id in user_ids}
