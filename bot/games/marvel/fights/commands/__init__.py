"""Commands and controls: read the options or the click, and call a use case."""
