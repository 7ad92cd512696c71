"""Two features cannot claim one name."""

import pytest

from bot.features import COGS, FEATURES
from bot.ui.cogs import Cog, Router, control


def test_a_kind_is_registered_once():
    with pytest.raises(ValueError, match=r"'.+' is registered twice"):
        next(feature for feature in FEATURES if feature.kinds).register()


def test_a_control_has_one_handler():
    class Impostor(Cog):
        @control("view")
        async def view(self, click): ...

    with pytest.raises(ValueError, match="'view' is registered twice"):
        Router(None, [cog(None) for cog in (*COGS, Impostor) if cog.__name__ != "Privacy"])
