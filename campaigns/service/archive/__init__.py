"""A whole site as one zip file: a manifest, and a file of JSON lines for each table."""
