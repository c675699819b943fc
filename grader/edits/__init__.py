"""Small changes to Python source. They spoil the reference, and mend a student's answer."""
