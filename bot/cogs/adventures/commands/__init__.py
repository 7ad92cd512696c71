"""/adventure, with the controls of its panels."""
