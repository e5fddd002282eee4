"""Files, the clipboard and links in a real page, with the libraries that they fetch."""

import openpyxl

DROP = """([name, text]) => {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([text], name));
  canvas.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
}"""


def test_a_list_is_picked_dropped_pasted_and_shared(desktop, tmp_path):
    page, fetched = desktop.page, []
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    page.on("request", lambda request: fetched.append(request.url))
    desktop.open()
    assert not [url for url in fetched if "/libraries/" in url or "/font/" in url]

    with page.expect_request("**/libraries/xlsx2csv*"):  # Already as it is dragged over the page.
        page.evaluate(DROP.replace('"drop"', '"dragenter"'), ["week.xlsx", ""])

    book = openpyxl.Workbook()
    book.active.append(["憂鬱", "ゆううつ", "gloom"])
    book.save(tmp_path / "week.xlsx")
    desktop.choose("Custom")
    with page.expect_file_chooser() as chooser:
        desktop.choose("Pick a file")
    chooser.value.set_files(tmp_path / "week.xlsx")
    desktop.wait_text("gloom")

    page.evaluate(DROP, ["dropped.csv", "犬,いぬ,hound"])
    desktop.wait_text("hound")
    page.evaluate("navigator.clipboard.writeText('語彙 (ごい)\\tlexis')")
    page.keyboard.press("Control+V")
    desktop.wait_text("lexis")

    desktop.choose("Class link")
    desktop.follow_copied_link()
    assert "語彙" in desktop.wait_scene("lesson")["text"]
    assert any("/font/rare-" in url for url in fetched)
    desktop.choose("To the keep")
    desktop.wait_scene("dungeon")
