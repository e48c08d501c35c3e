"""Find candidates, cheaply. A screen only saves time: with all of them off, the findings are the same."""
