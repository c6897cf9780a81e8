"""Games as text: the `Record`, and one module for each file format."""
