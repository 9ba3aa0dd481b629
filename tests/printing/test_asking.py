"""Asking for a PDF: by the command, and from the front page."""

from pathlib import Path

import httpx
import pytest

from tests.printing.pdfs import Pdf
from tests.support.command import run
from tests.support.server import Server

DRAFT = Path(__file__).parent.parent / "samples" / "draft-pack.toml"


def test_the_command_prints_a_pack_file_in_the_chosen_language_on_the_chosen_paper(tmp_path):
    out = tmp_path / "お正月.pdf"
    done = run("print", "new-year", "--lang", "ja", "--paper", "Letter", "--rule", f"pack={DRAFT}", "--out", out)
    assert done.returncode == 0
    pdf = Pdf(out.read_bytes())
    assert pdf.size(0) == (215.9, 279.4)
    assert pdf.count("行動カード")
    assert pdf.count("Neighbours pie") == 1


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [(["chess"], "chess"), (["laundry", "--paper", "a5"], "a5"), (["laundry", "--rule", "days=0"], "days")],
)
def test_a_refused_command_names_the_cause_and_leaves_the_old_file(tmp_path, arguments, cause):
    out = tmp_path / "game.pdf"
    out.write_text("earlier")
    done = run("print", *arguments, "--out", out)
    assert done.returncode == 1
    assert cause in done.stderr
    assert out.read_text() == "earlier"


def test_the_server_prints_an_uploaded_pack_and_refuses_what_it_cannot_print(tmp_path):
    with Server(tmp_path) as server, httpx.Client(base_url=server.url, timeout=300, trust_env=False) as client:
        answer = client.post("/print/new-year", data={"language": "ru"}, files={"pack": DRAFT.read_bytes()})
        assert answer.headers["content-disposition"] == 'attachment; filename="new-year-ru-a4.pdf"'
        assert Pdf(answer.content).count("Neighbours pie") == 1
        for form, cause in (({"paper": 'a4"\r\nx: y'}, "paper"), ({"language": "de"}, "de")):
            refused = client.post("/print/laundry", data=form)
            assert refused.status_code == 422
            assert cause in refused.json()["error"]
        assert client.post("/print/new-year", files={"pack": b"attic = ["}).status_code == 422
        assert client.get("/print/chess").status_code == 404
