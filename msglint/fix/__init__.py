"""Apply the repairs that findings offer."""
