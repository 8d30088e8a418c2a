"""The model's process and files, and going without them."""

import asyncio
import shutil
import sys

import pytest

from games.language_model import client, files
from games.language_model.client import LanguageModel
from games.opponents.scores import NO_SCORES, Question

QUESTION = Question(frozenset(["pets"]), frozenset(["Cat", "Anvil"]), frozenset(["Anvil"]))


@pytest.fixture
async def open_model():
    models = []
    yield lambda folder: models.append(LanguageModel(folder)) or models[-1]
    for each in models:
        await each.close()


def reasons(caplog):
    return [each.getMessage().partition("model: ")[2] for each in caplog.records]


async def test_turned_off_it_starts_nothing_and_logs_nothing(open_model, caplog):
    model = open_model(None)
    model.prepare(pytest.fail, may_fetch=True).join()

    assert (await model.score(QUESTION), model.process, caplog.records) == (NO_SCORES, None, [])


async def test_a_named_folder_is_never_fetched_into(open_model, tmp_path, caplog, model_folder):
    model = open_model(tmp_path)
    model.prepare(pytest.fail, may_fetch=False).join()

    assert await model.score(QUESTION) == NO_SCORES
    assert reasons(caplog) == [
        f"{tmp_path / files.NETWORK} can't be read (No such file or directory)"
    ]
    assert list(tmp_path.iterdir()) == []


async def test_with_no_wheel_nothing_is_fetched(open_model, tmp_path, caplog, monkeypatch):
    monkeypatch.setitem(sys.modules, "onnxruntime", None)
    model = open_model(tmp_path)
    model.prepare(pytest.fail, may_fetch=True).join()

    assert await model.score(QUESTION) == NO_SCORES
    assert reasons(caplog) == ["onnxruntime, which runs it, has no build for this machine"]


@pytest.mark.thorough
async def test_a_file_that_is_damaged_later_is_logged_once(
    open_model, model_folder, tmp_path, caplog
):
    shutil.copytree(model_folder, tmp_path, dirs_exist_ok=True)
    model = open_model(tmp_path)
    model.prepare(pytest.fail, may_fetch=True).join()
    assert model.process is None
    with (tmp_path / files.NETWORK).open("r+b") as file:
        file.seek(10**7)
        file.write(b"rot")

    assert [await model.score(QUESTION) for _ in range(3)] == [NO_SCORES] * 3
    assert reasons(caplog) == [f"{tmp_path / files.NETWORK} is damaged, or is not the right file"]


@pytest.mark.thorough
async def test_a_process_that_is_killed_is_started_again(open_model, model_folder, caplog):
    model = open_model(model_folder)
    before = await model.score(QUESTION)

    model.process.kill()

    assert await model.score(QUESTION) == before
    assert before.readings["pets"].fits["Cat"] > 2
    assert caplog.records == []


@pytest.mark.parametrize("program", ["pass", "print('rubbish')", "import time; time.sleep(60)"])
async def test_a_process_that_never_answers_is_given_up(
    open_model, tmp_path, caplog, monkeypatch, program
):
    monkeypatch.setattr(client, "WORKER", [sys.executable, "-S", "-c", program])
    monkeypatch.setattr(client, "PATIENCE", 0.1)
    model = open_model(tmp_path)

    assert [await model.score(QUESTION) for _ in range(2)] == [NO_SCORES] * 2
    assert (len(caplog.records), model.process) == (1, None)


@pytest.mark.thorough
async def test_deaths_of_its_process_do_not_add_up(open_model, model_folder, caplog):
    model = open_model(model_folder)
    for _ in range(client.TRIES + 1):
        answers = await asyncio.gather(*(model.score(QUESTION) for _ in range(3)))
        model.process.kill()

    assert (NO_SCORES in answers, caplog.records) == (False, [])


@pytest.mark.thorough
async def test_a_question_that_fails_costs_only_its_own_answer(open_model, model_folder, caplog):
    model = open_model(model_folder)

    assert await model.score(Question(frozenset([1]), frozenset(), frozenset())) == NO_SCORES

    assert await model.score(QUESTION) != NO_SCORES
    assert caplog.messages == ["The language model failed on one question: ValidationError"]
