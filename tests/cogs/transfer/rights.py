"""Who may move a campaign."""

from tests.support.rights import JUDGE, STRANGER, nothing

RIGHTS = [("/table export", nothing, (JUDGE, STRANGER), "table.json", {})]
# These need a second table, which test_transfer.py has.
OWN_AFFAIRS = {
    "/table import",
    "table.import",
    "table.import.cancel",
    "table.claim",
    "table.claim.keep",
}
