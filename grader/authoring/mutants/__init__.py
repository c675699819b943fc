"""Whether the cases notice small changes to the reference.

reach (which code is a task's) > changes (the mutants) > hunt (run them) > survivors (account)
"""
