"""Discord's error replies, to raise in a route or to plan with `StandIn.fail`."""

import json
from dataclasses import dataclass

from aiohttp import web


@dataclass(frozen=True)
class Fault:
    status: int
    code: int
    message: str
    retry_after: float | None = None

    def response(self):
        body = {"code": self.code, "message": self.message}
        if self.retry_after is None:
            return json_response(body, self.status)
        response = json_response(body | {"retry_after": self.retry_after, "global": False}, 429)
        # Without Via, discord.py takes a 429 for a ban and does not retry.
        response.headers.update({"Via": "1.1 standin", "Retry-After": str(self.retry_after)})
        return response


class Refused(Exception):
    """Ends a request with the `Fault` that is its argument."""


def json_response(body, status=200):
    """discord.py reads JSON only under a content type with no charset."""
    data = json.dumps(body).encode()
    return web.Response(body=data, status=status, content_type="application/json")


RATE_LIMITED = Fault(429, 0, "You are being rate limited.", retry_after=0.05)
TOO_MANY_OLD_EDITS = Fault(429, 30046, "Too many edits of old messages.", retry_after=600)
"""Discord's wait is some seconds. This one outlasts a test, so that nothing may depend on it."""
SERVER_ERROR = Fault(500, 0, "500: Internal Server Error")
UNAVAILABLE = Fault(503, 0, "503: Service Unavailable")
HANG_UP = Fault(0, 0, "The connection is cut, with no reply.")
UNAUTHORIZED = Fault(401, 0, "401: Unauthorized")
UNKNOWN_CHANNEL = Fault(404, 10003, "Unknown Channel")
UNKNOWN_MESSAGE = Fault(404, 10008, "Unknown Message")
UNKNOWN_EMOJI = Fault(404, 10014, "Unknown Emoji")
UNKNOWN_WEBHOOK = Fault(404, 10015, "Unknown Webhook")
UNKNOWN_INTERACTION = Fault(404, 10062, "Unknown interaction")
ALREADY_ACKNOWLEDGED = Fault(400, 40060, "Interaction has already been acknowledged.")
MISSING_ACCESS = Fault(403, 50001, "Missing Access")
MISSING_PERMISSIONS = Fault(403, 50013, "Missing Permissions")
INVALID_FORM = Fault(400, 50035, "Invalid Form Body")
ARCHIVED_THREAD = Fault(400, 50083, "Thread is archived")
