"""Marvel fights: who is in one, what they declare, its rounds, and Health."""
