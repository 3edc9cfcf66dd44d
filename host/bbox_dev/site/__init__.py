"""Building and serving the web page."""
