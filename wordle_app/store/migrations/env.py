"""Alembic's entry point. It runs inside the transaction that `store.schema` opened."""

from alembic import context

from wordle_app.store.tables import metadata

context.configure(
    connection=context.config.attributes["connection"],
    target_metadata=metadata,
    render_as_batch=True,
)
context.run_migrations()
