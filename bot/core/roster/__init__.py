"""Who is in a scene or a fight. Both keep, find, add and pick their members with this."""
