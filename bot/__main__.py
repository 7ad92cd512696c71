"""`python -m bot`, which is the same as `legends-bot`."""

from bot.cli import main

raise SystemExit(main())
