"""The state of the window, as QObjects that emit signals. Of Qt, only QtCore is used here."""
