"""Each kind of work that a model does, from its button to the members' screens."""

import json
import re

from banks.model.limits import MAX_PICTURE_BYTES
from tests.fakes.language_model import wrong_options
from tests.harness.banks import png
from tests.harness.papers import close_now, set_test, sit
from tests.scenarios.drafting.steps import (
    DEFINITIONS,
    LECTURE,
    TASKS,
    add_from_preview,
    add_kept,
    press_all,
    reopen,
    start_lecture,
    work,
)

RIVERS = "# geo\n## Rivers\n" + "\n".join(
    f"{n}. Question {name}?\nA) true {name}\nB) false {name}\nAnswer: A\n{explanation}"
    for n, (name, explanation) in enumerate(
        [("nile", ""), ("rhine", ""), ("po", "Explanation: By its author.\n")], 1
    )
)
LECTURE_WITH_QUIZ = f"{LECTURE}\n\n1. Question po?\nA) true po\nB) false po\nAnswer: A"
CARDS = "Term\tDefinition\nOsmosis\ttrue flow of water\nMitosis\ttrue cell division\n"


async def open_bank(world, title="geo"):
    return await world.press(world.admin, await world.confide(world.admin, "banks"), title)


async def test_notes_become_marked_questions_that_earn_points(world, model, give_model):
    await give_model(world)
    offer = await world.upload(world.admin, "lecture.txt", LECTURE)
    await work(world)
    assert model.requests == []
    running = await world.press(world.admin, offer, "Ask 127.0.0.1 to write 10 questions")
    assert "0 of 10" in running and running.labels == ["Refresh", "Cancel"]
    await work(world)
    towns = [int(re.search(r"town (\d+)", material)[1]) for material in model.materials]
    assert towns == list(range(2, 21, 2))
    assert "Admin" not in json.dumps(model.requests)
    draft = await world.press(world.admin, await reopen(world, "Lecture one"), "Review 10")
    assert "Draft 1 of 10 · model-written" in draft and "Question otter?" in draft
    assert "Your notes say:\n│ They came back to town 2 with salt.\n" in draft
    assert "Nobody has checked the key." in draft and "Why not" in draft
    panel = await press_all(world, draft, "Keep", "Back")
    await add_kept(world, panel)
    asked = await world.say(world.admin, "quiz")
    assert "Lecture one · model-written" in asked and asked.question == "otter"
    verdict = await world.press(world.admin, asked, asked.right)
    assert "✅ Right" in verdict and "point" in verdict and "Because of the otter." in verdict


async def test_a_draft_can_be_edited_and_stays_marked(world, give_model):
    await give_model(world, group_limit=1)
    await start_lecture(world, "write 1 question")
    await work(world)
    draft = await world.press(world.admin, await reopen(world, "Lecture one"), "Review 1")
    refused = await world.fill(world.admin, draft, "Edit", "Which?\nA) one\nB) two")
    assert "Nothing was saved" in refused
    text = "Question salt?\nA) true salt\nB) false salt\nAnswer: A"
    edited = await world.fill(world.admin, refused, "Try again", text)
    assert "model-written" in edited and "Question salt?" in edited and "town" in edited
    await add_kept(world, await world.press(world.admin, edited, "Keep"))
    assert (await world.say(world.admin, "quiz")).question == "salt"


async def test_notes_that_end_in_a_quiz_give_both(world, model, give_model):
    await give_model(world, group_limit=1)
    preview = await world.upload(world.admin, "Lecture one.txt", LECTURE_WITH_QUIZ)
    assert "1 question read" in preview and "seems to have notes" in preview
    await press_all(world, preview, "Draft with the model", "write 1 question")
    await add_from_preview(world, preview)
    await work(world)
    drafted = await press_all(world, await reopen(world, "questions"), "Review", "Keep", "Add the")
    assert "Question otter?" in drafted and "Replace" not in drafted.buttons


async def test_drafts_replace_only_their_own_earlier_batch(telegram, model, give_model):
    world = telegram
    await give_model(world)

    async def drafted_from(name):
        await world.press(world.admin, await world.upload(world.admin, name, LECTURE), "write 10")
        model.script.extend({"question": f"Question {name[:5]}{n}?"} for n in range(10))
        await work(world)
        done = world.inbox(world.admin)[-1]
        return await press_all(world, done, "Review", "Keep the rest", "Add the")

    world.escapes.allow("week")
    await add_from_preview(world, await drafted_from("week1.txt"))
    preview = await drafted_from("week2.txt")
    assert "Lecture one" in preview and "Replace" not in preview.buttons
    await add_from_preview(world, preview)
    again = await world.press(world.admin, await reopen(world, "questions"), "Add the")
    assert "unchanged" in again


async def test_stems_are_completed(world, give_model):
    await give_model(world)
    paper = (
        "Past paper\n\nWhich animal builds dams in rivers?\n\nWhich animal sleeps standing up?\n"
    )
    offer = await world.upload(world.admin, "paper.txt", paper)
    assert "2 questions with no options" in offer and "not be the paper's own" in offer
    await press_all(world, offer, "Draft with the model", "complete 2 questions")
    await work(world)
    panel = await press_all(world, await reopen(world, "completed"), "Review", "Drop", "Keep")
    await add_kept(world, panel)
    asked = await world.say(world.admin, "quiz")
    assert "sleeps standing up?" in asked and "true heron" in asked and "model-written" in asked


async def test_a_list_that_may_be_notes_or_questions_is_offered_as_both(world, model, give_model):
    await give_model(world)
    offer = await world.upload(world.admin, "list.txt", TASKS)
    assert "may be notes, or questions with no options" in offer
    as_notes = await world.press(world.admin, offer, "Draft with the model")
    assert "Ask 127.0.0.1 to write 1 question" in as_notes.buttons
    await press_all(world, offer, "Complete as questions", "complete 4 questions")
    await work(world)
    assert len(model.requests) == 4 and "reached the coast" in model.materials[0]


async def test_cards_become_multiple_choice_with_their_backs_as_keys(world, model, give_model):
    await give_model(world)
    preview = await world.upload(world.admin, "deck.txt", CARDS)
    panel = await world.press(world.admin, preview, "Cards to multiple choice")
    assert "wrong options for 2 cards" in panel
    await world.press(world.admin, panel, "convert 2 cards")
    model.script.append({"wrong_options": wrong_options("a", "b", "c")})
    await work(world)
    panel = await reopen(world, "multiple choice")
    assert "I left out 1: its answer was far longer" in panel
    await add_kept(world, await press_all(world, panel, "Review 1", "Keep"))
    asked = await world.say(world.admin, "quiz")
    assert "Mitosis" in asked and f"{asked.right}) true cell division" in asked


async def test_explanations_are_added_and_doubted_keys_are_named(world, model, give_model):
    await add_from_preview(world, await world.upload(world.admin, "geo.txt", RIVERS))
    assert "Write explanations" not in (await open_bank(world)).buttons
    await give_model(world)
    panel = await world.press(world.admin, await open_bank(world), "Write explanations")
    model.script.extend([{}, {"answer_is_right": False}])
    await world.press(world.admin, panel, "explain 2 questions")
    await work(world)
    panel = await press_all(world, await reopen(world, "explanations"), "Review", "Keep")
    assert "doubts this key: Because of the heron." in panel and "Keep" not in panel.buttons
    panel = await press_all(world, panel, "Back", "Add the 1 kept")
    assert "Added 1 explanation" in panel and "• Question rhine?" in panel
    await world.press(world.admin, await open_bank(world), "Keep for tests")
    assert "rhine" not in await reopen(world, "explanations")
    await world.press(world.admin, await open_bank(world), "Keep for tests")
    verdicts = {}
    for name in ("nile", "rhine", "po"):
        asked = await world.say(world.admin, "quiz", topic=f"question {name}", private=True)
        assert "model-written" not in asked
        verdicts[asked.question] = await world.press(world.admin, asked, asked.right)
        assert "✅ Right" in verdicts[asked.question]
    assert "Because of the otter." in verdicts["nile"]
    assert [name for name, seen in verdicts.items() if "Model-written" in seen] == ["nile"]
    assert "heron" not in verdicts["rhine"]


async def test_an_explanation_does_not_undo_a_later_change_of_key(telegram, give_model):
    world = telegram
    await give_model(world)
    await add_from_preview(world, await world.upload(world.admin, "geo.txt", RIVERS))
    await press_all(world, await open_bank(world), "Write explanations", "explain 2")
    await work(world)
    rekeyed = RIVERS.replace("false nile\nAnswer: A", "false nile\nAnswer: B")
    await world.press(world.admin, await world.upload(world.admin, "geo.txt", rekeyed), "Replace")
    panel = await reopen(world, "explanations")
    done = await press_all(world, panel, "Review", "Keep the rest", "Add the 2 kept")
    assert "Added 1 explanation. 1 question has changed" in done


async def test_a_page_is_shown_beside_what_was_read(world, model, give_model):
    await give_model(world)
    page = png()
    offer = await world.upload(world.admin, "page.png", page)
    await world.press(world.admin, offer, "read 1 page")
    await world.wait(hours=2)
    await work(world)
    assert model.pictures == [page]
    drawn = []
    paint = world.painter.paint
    world.painter.paint = lambda card, *rest: drawn.append(card) or paint(card, *rest)
    draft = await world.press(world.admin, await reopen(world, "pages"), "Review 1")
    assert "1. Question otter?\nA) true otter" in draft
    if "terminal" not in world.engine.services.platforms:
        assert list((await world.engine.pictures(drawn[0].picture_names)).values()) == [page]
    await add_from_preview(world, await press_all(world, draft, "Keep", "Import 1 page"))
    assert (await world.say(world.admin, "quiz")).question == "otter"


async def test_a_page_of_notes_with_a_quiz_gives_both(telegram, model, give_model):
    world = telegram
    await give_model(world)
    world.escapes.allow(LECTURE_WITH_QUIZ)
    await press_all(world, await world.upload(world.admin, "page.png", png()), "read 1 page")
    model.script.append({"text": LECTURE_WITH_QUIZ})
    await work(world)
    preview = await press_all(world, await reopen(world, "pages"), "Review", "Keep", "Import")
    assert "1 question read" in preview and "Draft with the model" in preview.buttons


async def test_an_album_of_photographed_notes_gives_cards(telegram, model, give_model):
    world = telegram
    await give_model(world)
    world.escapes.allow(DEFINITIONS)
    for number in (1, 2):
        world.fake.files[f"photo{number}"] = png() + bytes(number)
        sizes = [
            {"file_id": name, "file_unique_id": name, "width": side, "height": side}
            for name, side in (("thumbnail", 90), (f"photo{number}", 1280))
        ]
        offer = await world.after(world.fake.send(world.admin, photo=sizes, media_group_id="1"))
    await world.press(world.admin, offer, "read 2 pages")
    model.script.extend({"text": text} for text in DEFINITIONS.rsplit("\n\n", 1))
    await work(world)
    panel = world.inbox(world.admin)[-1]
    offer = await press_all(world, panel, "Review 2", "Keep the rest", "Import 2 pages")
    assert "Review 3 cards" in offer.buttons
    huge = await world.upload(world.admin, "page.png", png() + bytes(MAX_PICTURE_BYTES))
    assert "larger than 5 MB" in huge


async def test_drafts_about_a_bank_give_no_key_of_an_open_test_away(telegram, give_model):
    world, other = telegram, telegram.member("Other")
    world.room.admins.append(other)
    await give_model(world)
    await add_from_preview(world, await world.upload(world.admin, "geo.txt", RIVERS))
    await press_all(world, await open_bank(world), "Write explanations", "explain 2")
    await work(world)
    panel = await world.press(other, await world.confide(other, "drafts"), "explanations")
    draft = await world.press(other, panel, "Review")
    post = await set_test(world, count=1)
    assert "in a test that has not closed" in await world.press(other, draft, "Keep")
    await sit(world, other, post, "r")
    assert "Nobody sat it for a rank" in await close_now(world)
