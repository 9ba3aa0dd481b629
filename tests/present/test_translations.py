import shutil

import pytest

from kitchentable.catalog import EDITIONS
from kitchentable.core.errors import BadStep, Refusal
from kitchentable.present.options import option_label, option_line, preset_label, preset_line, value_label
from kitchentable.present.words import LANGUAGES, LOCALES, words
from scripts.translations import faults


def test_every_message_is_translated_once_with_all_its_plural_forms():
    assert list(faults()) == []


def test_a_missing_message_or_plural_form_is_found(tmp_path):
    shutil.copytree(LOCALES, tmp_path, dirs_exist_ok=True)
    (tmp_path / "ja" / "terminal.po").unlink()
    for file in (tmp_path / "ru").iterdir():
        lines = file.read_text(encoding="utf-8").splitlines(keepends=True)
        file.write_text("".join(line for line in lines if not line.startswith("msgstr[2]")), encoding="utf-8")
    report = "\n".join(faults(tmp_path))
    assert "ja: missing, for terminal/play.py" in report
    assert "is not translated in full" in report


def test_a_refusal_is_translated_with_its_cause():
    error = BadStep(3, Refusal("Only one futon fits on the line."))
    assert words("ru").refusal(error) == "Шаг 3: На верёвке помещается только один футон."


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("entry", EDITIONS.values(), ids=EDITIONS)
def test_every_option_and_preset_is_put_into_words(entry, language):
    spoken, rules = words(language), entry.game.rules(2, {})
    for option in entry.game.options:
        assert option_label(option.name, spoken) != option_line(option.name, spoken)
        assert value_label(option, rules, spoken)
    for name in entry.presets:
        assert preset_label(name, spoken) != preset_line(name, spoken)
