"""Adventures to and from Markdown."""
