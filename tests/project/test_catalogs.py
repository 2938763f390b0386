# SPDX-License-Identifier: GPL-3.0-or-later

"""Every language is complete for the sources as they are now."""

import re
import subprocess
from collections import Counter
from pathlib import Path

import polib
import pytest

ROOT = Path(__file__).parents[2]
LANGUAGES = (ROOT / "po/LINGUAS").read_text().split()
ADVICE = "run build-aux/update-catalogs"

MARKED = re.compile(r'\b(N?C?_|ngettext|g_dngettext|TALLAGE_PLURAL)\s*\(\s*"|translatable=')
DIRECTIVE = re.compile(r"%(?:\d+\$)?([-+#0'.\d]*(?:[lhz]*[a-zA-Z]|<\w+>))")
PLACEHOLDER = re.compile(r"\{\w+\}|</?\w+>")


@pytest.fixture(scope="module")
def template():
    command = [ROOT / "build-aux/update-catalogs", "--template"]
    return polib.pofile(subprocess.check_output(command, encoding="utf-8"))


@pytest.fixture(scope="module", params=LANGUAGES)
def catalog(request):
    return polib.pofile(str(ROOT / f"po/{request.param}.po"))


def key(entry):
    return entry.msgctxt, entry.msgid, entry.msgid_plural


def forms(entry):
    return list(entry.msgstr_plural.values()) if entry.msgid_plural else [entry.msgstr]


def test_the_languages_are_the_catalogs():
    assert LANGUAGES == sorted(path.stem for path in ROOT.glob("po/*.po"))
    assert {"da", "de", "fr", "it", "ru"} <= set(LANGUAGES)


def test_every_source_with_a_string_is_listed():
    marked = {
        str(path.relative_to(ROOT))
        for path in ROOT.glob("src/**/*.*")
        if MARKED.search(path.read_text(errors="replace"))
    }
    assert marked
    assert marked - set((ROOT / "po/POTFILES").read_text().split()) == set(), ADVICE


def test_strings_with_a_number_are_checked_as_formats(template):
    numbered = [entry for entry in template if "%d" in entry.msgid + entry.msgid_plural]
    assert numbered
    assert [entry.msgid for entry in numbered if "c-format" not in entry.flags] == []


def test_the_catalog_has_exactly_the_strings_of_the_sources(catalog, template):
    assert set(map(key, catalog)) == set(map(key, template)), ADVICE


def test_nothing_is_untranslated_or_fuzzy(catalog):
    assert not catalog.metadata_is_fuzzy
    assert [e.msgid for e in catalog if e.fuzzy or not all(forms(e))] == []


def test_gettext_accepts_the_formats_and_plural_forms(catalog):
    subprocess.run(["msgfmt", "--check", "--output=/dev/null", catalog.fpath], check=True)


def test_placeholders_and_markup_agree(catalog):
    """Also for the strings that gettext does not take for formats."""
    for entry in catalog:
        source = entry.msgid_plural or entry.msgid
        for form in filter(None, forms(entry)):
            assert Counter(PLACEHOLDER.findall(form)) == Counter(PLACEHOLDER.findall(source)), form
            if "c-format" not in entry.flags:
                assert DIRECTIVE.findall(form) == DIRECTIVE.findall(source), form


def test_the_header_says_how_it_was_translated(catalog):
    assert "Model-translated" in catalog.header
    assert catalog.metadata["Language"] == Path(catalog.fpath).stem
