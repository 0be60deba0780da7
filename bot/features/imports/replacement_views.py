"""What a preview says about replacing a bank with the import."""

from collections.abc import Sequence

from banks import calculated
from banks.messages import _, join, layout, ngettext, shorten
from banks.model.serialization import question_of
from bot.api.views import bold
from bot.core.catalog.question_views import prompt_start
from bot.core.papers.key_access import HIDDEN_PROMPT
from bot.features.imports.comparing import Comparison

NAMES_SHOWN = 3
# Two lists of this many still fit in one message.
CORRECTIONS_SHOWN = 8


def replacement_lines(size: int, comparison: Comparison) -> list[str]:
    """Say what replacing a bank with an import of this size would change."""
    overlap = comparison.overlap
    new = size - overlap.common
    removed = overlap.bank.size - overlap.common
    unchanged = overlap.common - overlap.changed
    counts = []
    if new:
        counts.append(ngettext("{count} new", "{count} new", new))
    if overlap.changed:
        counts.append(ngettext("{count} changed", "{count} changed", overlap.changed))
    if removed:
        counts.append(ngettext("{count} removed", "{count} removed", removed))
    if unchanged:
        counts.append(ngettext("{count} unchanged", "{count} unchanged", unchanged))
    title = bold(_("Replacing “{title}”:", title=shorten(overlap.bank.title, 60)))
    return [
        "",
        layout("{title} {counts}.", title=title, counts=join(", ", counts)),
        *_example_lines(comparison),
        _("Everyone's history stays for the questions that remain."),
        *_consequence_lines(comparison),
    ]


def _example_lines(comparison: Comparison) -> list[str]:
    if comparison.is_kept:
        return []
    return [
        *(_("• Changed: {prompt}", prompt=_prompt(each)) for each in comparison.changed_examples),
        *(_("• Removed: {prompt}", prompt=_prompt(each)) for each in comparison.removed_examples),
    ]


def _consequence_lines(comparison: Comparison) -> list[str]:
    """Say what a replacement does to the group's corrections, drills and plan."""
    lines: list[str] = []
    if comparison.renamed_topics:
        lines.append(
            _(
                "Renamed topics keep their drills and place in the plan: {topics}",
                topics=_quoted_list(comparison.renamed_topics),
            )
        )
    if kept := comparison.corrections_kept:
        lines.append(_("Corrections made in /flags that stay: {number}.", number=kept))
    if overruled := comparison.overruled:
        lines.append(
            _(
                "⚠️ This file's own key replaces the correction made in /flags ({number}): "
                "{prompts}",
                number=len(overruled),
                prompts=_corrected_prompts(overruled),
            )
        )
    if removed := comparison.corrected_and_removed:
        lines.append(
            _(
                "⚠️ Corrections made in /flags go with questions that this file lacks ({number}): "
                "{prompts}",
                number=len(removed),
                prompts=HIDDEN_PROMPT if comparison.is_kept else _corrected_prompts(removed),
            )
        )
    if comparison.lost_by_drills:
        topics = _quoted_list(comparison.lost_by_drills)
        lines.append(_("⚠️ A drill asks topics that this file lacks: {topics}", topics=topics))
    if comparison.lost_by_plan:
        topics = _quoted_list(comparison.lost_by_plan)
        lines.append(_("⚠️ The plan has topics that this file lacks: {topics}", topics=topics))
    return lines


def _prompt(content: str) -> str:
    return prompt_start(calculated.example(question_of(content)), 60)


def _corrected_prompts(contents: Sequence[str]) -> str:
    # One more than is shown, so that the list knows whether it is cut short.
    prompts = [_prompt(content) for content in contents[: CORRECTIONS_SHOWN + 1]]
    return _quoted_list(prompts, CORRECTIONS_SHOWN)


def _quoted_list(names: Sequence[str], most: int = NAMES_SHOWN) -> str:
    shown: list[str] = [_("“{text}”", text=shorten(name, 60)) for name in names[:most]]
    if len(names) > most:
        shown.append("…")
    return join(", ", shown)
