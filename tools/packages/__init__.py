"""The steps of `tools/package.py`. docs/packages.md says what each package holds."""
