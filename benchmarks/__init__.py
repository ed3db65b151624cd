"""Measurements of the targets in docs/performance.md. Run them on an idle machine."""
