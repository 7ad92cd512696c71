"""PNGs drawn with Pillow. Drawing blocks, so call these off the event loop."""
