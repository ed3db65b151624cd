"""The parts of a race room. Each module is loaded only when its part is first shown."""
