from tools.commands import ROOT

DROP = """([name, bytes]) => {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
  document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
}"""


def test_the_kit_is_downloaded_dropped_and_played(desktop):
    desktop.open()
    desktop.choose("Custom")
    desktop.choose("Make your own level")
    files = {"Starter dungeon.png": "dungeon", "Template town.svg": "world"}
    for name in files:
        with desktop.page.expect_download() as download:
            desktop.choose(name)
        assert download.value.path().read_bytes() == (ROOT / "levels/examples" / name).read_bytes()
    for name, scene in files.items():
        desktop.page.evaluate(DROP, [name, list((ROOT / "levels/examples" / name).read_bytes())])
        desktop.wait_text("No mistakes found")
        desktop.choose("Play")
        start = desktop.wait_scene(scene)["players"][0]["x"]
        with desktop.holding("ArrowRight"):
            desktop.wait_until(lambda state, start=start: state["players"][0]["x"] > start + 20)
    desktop.choose("neighbour")
    desktop.wait_text("standing in")


def test_a_level_is_shared_and_its_link_plays_it(desktop):
    page, file = desktop.page, ROOT / "levels/examples/Starter dungeon.png"
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    desktop.open()
    page.evaluate(DROP, [file.name, list(file.read_bytes() + bytes(range(256)) * 9)])
    desktop.choose("Share")
    desktop.follow_copied_link()
    assert desktop.wait_scene("dungeon")["monsters"] >= 8
