"""The database: its schema, its transactions, and one module for each kind of row."""
