"""Checks the translations against the messages in the source.

    python scripts/translations.py [PATH...]

Prints what is missing as entries ready for a .po file, and names every other fault. With paths, reports only on the
messages of those files and folders, and on those .po files.
"""

import ast
import string
import sys
from collections.abc import Iterator
from pathlib import Path

from babel.messages.catalog import Message
from babel.messages.extract import extract_from_file
from babel.messages.pofile import escape, read_po

from kitchentable.present.words import LANGUAGES, LOCALES

SOURCE = LOCALES.parent.parent
PLURAL_FORMS = {"ja": 1, "ru": 3}
KEYWORDS = {"say": (1,), "phrase": (1,), "say_n": (1, 2), "say_in": ((1, "c"), 2)}
EXTRACTORS = {".py": "python", ".html": "jinja2.ext:babel_extract", ".jinja": "jinja2.ext:babel_extract"}
JINJA = {"silent": "false", "extensions": "jinja2.ext.do,jinja2.ext.loopcontrols"}

Key = tuple[str | None, str | tuple[str, ...]]


def _error_names() -> set[str]:
    """Refusal and all its subclasses, wherever they are defined."""
    classes = [
        (node.name, {base.id for base in node.bases if isinstance(base, ast.Name)})
        for path in SOURCE.rglob("*.py")
        for node in ast.walk(ast.parse(path.read_bytes()))
        if isinstance(node, ast.ClassDef)
    ]
    names = {"Refusal"}
    while found := {name for name, bases in classes if bases & names} - names:
        names |= found
    return names


def messages() -> dict[Key, list[Path]]:
    keywords = KEYWORDS | dict.fromkeys(_error_names(), (1,))
    found: dict[Key, list[Path]] = {}
    for path in sorted(SOURCE.rglob("*")):
        if method := EXTRACTORS.get(path.suffix):
            for _, text, _, context in extract_from_file(method, path, keywords, options=JINJA):
                found.setdefault((context, text), []).append(path)
    return found


def _fields(*texts: str) -> set[str]:
    return {name for text in texts for _, name, _, _ in string.Formatter().parse(text) if name}


def _wrong_with(message: Message, language: str) -> str | None:
    english = message.id if message.pluralizable else [message.id]
    forms = message.string if message.pluralizable else [message.string]
    if not all(forms) or message.fuzzy:
        return "is not translated in full"
    if message.pluralizable and len(forms) != PLURAL_FORMS[language]:
        return f"needs {PLURAL_FORMS[language]} plural forms"
    # A form may spell its number out, or show one that English leaves unsaid.
    optional = {"n"} if message.pluralizable else set()
    if any(_fields(form) - optional != _fields(*english) - optional for form in forms):
        return "has other {names} than its English"
    return None


def _entry(key: Key, language: str) -> str:
    context, text = key
    lines = [f"msgctxt {escape(context)}"] if context else []
    if isinstance(text, str):
        return "\n".join([*lines, f"msgid {escape(text)}", 'msgstr ""'])
    forms = [f'msgstr[{form}] ""' for form in range(PLURAL_FORMS[language])]
    return "\n".join([*lines, f"msgid {escape(text[0])}", f"msgid_plural {escape(text[1])}", *forms])


def faults(locales: Path = LOCALES, only: tuple[Path, ...] = ()) -> Iterator[str]:
    def asked(*paths: Path) -> bool:
        return not only or any(path.is_relative_to(wanted) for path in paths for wanted in only)

    needed = messages()
    for language in sorted(LANGUAGES.keys() - {"en"}):
        translated: dict[Key, Path] = {}
        for path in sorted((locales / language).glob("*.po")):
            with path.open("rb") as file:
                catalog = read_po(file, locale=language, abort_invalid=True)
            for message in list(catalog)[1:]:
                key = (message.context, message.id)
                wrong = _wrong_with(message, language)
                if key in translated:
                    wrong = f"is also in {translated[key].name}"
                elif key not in needed:
                    wrong = "is not in the source"
                if wrong and asked(path, translated.get(key, path), *needed.get(key, ())):
                    yield f"# {language}/{path.name}: {message.id!r} {wrong}"
                translated[key] = path
        for key, paths in needed.items():
            if key not in translated and asked(*paths):
                yield f"# {language}: missing, for {paths[0].relative_to(SOURCE)}\n{_entry(key, language)}\n"


if __name__ == "__main__":
    report = list(faults(only=tuple(Path(argument).resolve() for argument in sys.argv[1:])))
    print(*report, sep="\n")
    sys.exit(bool(report))
