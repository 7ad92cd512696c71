"""Works out whom and what a question about odds means."""
