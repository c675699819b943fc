"""The course's algorithms and metrics in plain numpy, a module for each unit."""
