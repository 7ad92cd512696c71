"""A Discord referee for Stuff of Legends and the Marvel Universe d10 variant."""
