"""The plain data that the other parts hand to one another."""
