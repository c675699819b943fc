"""How much one student may hand in. Each limit is far above real work."""

MB = 1_000_000

SCRIPT_BYTES = 1 * MB
NOTEBOOK_BYTES = 50 * MB  # saved plots make notebooks large
NOTEBOOK_VALUES = 3_000_000  # each JSON value costs memory, however short its text
ARCHIVE_BYTES = 100 * MB
ARCHIVE_MEMBERS = 50_000  # a zipped virtualenv has thousands
ARCHIVE_DEPTH = 3
PATH_CHARACTERS = 1_000
FOLDER_DEPTH = 20

# For a whole submission, with every attempt:
FILES_SEEN = 20_000
FILES_READ = 500
BYTES_READ = 200 * MB
CODE_CHARACTERS = 2 * MB
