"""Tool library lending."""
