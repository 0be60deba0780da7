"""Connects this feature's commands, buttons and jobs to their handlers."""

from bot.core import shared_buttons
from bot.engine.registry import Registry
from bot.features.reports import report, results


def register_reports(registry: Registry) -> None:
    registry.task_command(report.REPORT_COMMAND, report.report)

    registry.action(shared_buttons.LIST_TERMS, results.list_terms)
    registry.task(shared_buttons.WRITE_RESULTS, results.write)
