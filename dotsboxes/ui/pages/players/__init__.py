"""The page of this computer's players, each with their record."""
