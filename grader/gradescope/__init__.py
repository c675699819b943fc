"""A Gradescope autograder: `build` packs the zip; on Gradescope, scripts/ starts `run`."""

SUITE = "suite.bin"  # in the zip, which Gradescope unpacks into source/
INTERPRETER = "python"  # the folder beside source/ that setup.sh installs into
