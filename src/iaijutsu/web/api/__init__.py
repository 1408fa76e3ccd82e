"""The JSON API. It uses bearer tokens and no cookies."""
