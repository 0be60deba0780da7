"""Failures that cross a port, kept apart so that the worker need not import the engine."""


class WorkerFailed(Exception):
    """A job gave no result. The message says why, and quotes nothing that the job was given."""


class WorkerLimitPassed(WorkerFailed):
    """A job needed more time or memory than it may have, so a smaller one could succeed."""
