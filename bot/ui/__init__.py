"""What users see, and the one path by which it reaches Discord."""
