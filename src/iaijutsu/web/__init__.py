"""The web table: pages, the JSON API and live updates."""
