from tests.browser.helpers import assert_accessible, assert_fits
from tests.printing.pdfs import Pdf


def test_the_front_page_leads_to_a_pdf_and_a_mistake_on_the_way_keeps_the_form(visit):
    page = visit(lang="ru", mishaps=True)
    page.click('a[href="/print/laundry"]')
    page.select_option("#paper", "letter")
    page.click("#every-rule summary")
    page.fill("#rule-days", "0")
    page.click("#make-pdf")
    assert "365" in page.locator(".problem:not(:empty)").first.inner_text()
    assert_fits(page)
    assert_accessible(page)

    page.fill("#rule-days", "30")
    with page.expect_download() as downloading:
        page.click("#make-pdf")
    assert downloading.value.suggested_filename == "laundry-ru-letter.pdf"
    assert Pdf(downloading.value.path().read_bytes()).count("за 30 дней") == 1
