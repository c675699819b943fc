"""What student code may use. Seconds are CPU time plus time spent asleep."""

MB = 1 << 20

TASK_SECONDS = 1.5  # for a task's visible cases, and again for its hidden ones
STATEMENT_SECONDS = 0.5  # for one top-level statement
LOADING_SECONDS = 2.0  # for all of them
SHORT_SECONDS = 0.15  # for code that leads to a loop already found endless
SUBMISSION_SECONDS = 30.0  # past this, every remaining task gets the short limit
REPAIR_SECONDS = 0.4  # for trying changed copies of one wrong answer
ALL_REPAIRS_SECONDS = 2.0  # and of all of them

MEMORY = 512 * MB  # beyond what the interpreter and the allowed packages take
SCRATCH_BYTES = 32 * MB
SCRATCH_FILES = 256
OPEN_FILES = 16
REPLY_BYTES = 2 * MB  # for the values of one batch of cases
FAILED_STATEMENTS = 200  # that are reported
PRINTED_CHARACTERS = 1000  # kept from one call; the rest is dropped
