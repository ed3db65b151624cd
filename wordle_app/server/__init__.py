"""Running the site: its Reflex set-up, its build, its guards and its process."""
