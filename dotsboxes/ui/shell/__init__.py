"""What is around the pages: the application, its frame, menus and commands."""
