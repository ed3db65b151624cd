"""The database: tables, migrations and one module for each kind of record."""
