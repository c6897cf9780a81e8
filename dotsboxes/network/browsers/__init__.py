"""The room's page: its files, the browsers' links, and the process that has their seats."""
