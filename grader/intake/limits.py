"""How much one student may hand in. Each limit is far above real work."""

MB = 1_000_000

SCRIPT_CHARACTERS = 1 * MB  # also for a notebook's code cells together
NOTEBOOK_BYTES = 50 * MB  # saved plots make notebooks large
NOTEBOOK_VALUES = 3_000_000  # each JSON value costs memory, however short its text
ARCHIVE_BYTES = 100 * MB
ARCHIVE_MEMBERS = 50_000  # a zipped virtualenv has thousands
ARCHIVE_DEPTH = 3
PATH_CHARACTERS = 1_000
FOLDER_DEPTH = 20

# Text files and files without a suffix are usually data, so only a few are looked into.
PEEKED_FILES = 20
PEEKED_BYTES = 10 * MB

# For a whole submission, with every attempt:
FILES_SEEN = 50_000
FILES_READ = 500
BYTES_READ = 200 * MB
CODE_CHARACTERS = 2 * MB
