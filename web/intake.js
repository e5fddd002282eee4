// Files and text that the player hands to the page, and the clipboard.

export function openIntake(mostBytes, pastedName, deliver) {
  const refuse = (name, trouble) => deliver(name, new Uint8Array(), trouble);
  async function take(file) {
    if (!file) return;
    if (file.size > mostBytes) return refuse(file.name, "too large to be opened");
    const bytes = await file.arrayBuffer().catch(() => null);
    if (!bytes) return refuse(file.name, "cannot be read; is it a folder?");
    deliver(file.name, new Uint8Array(bytes), "");
  }
  const takeText = (text) => take(new File([text], pastedName));
  function takeTransfer(event, transfer) {
    event.preventDefault();
    // Cells copied from a spreadsheet come as a picture too, and then as a table.
    const text = transfer.getData("text/plain");
    const cells = text && transfer.types.includes("text/html");
    if (transfer.files.length && !cells) take(transfer.files[0]);
    else if (text) takeText(text);
  }

  // Nameless and empty: the game may get ready for a word list meanwhile.
  const forewarn = () => deliver("", new Uint8Array(), "");
  addEventListener("dragenter", (event) => {
    if (!event.dataTransfer.items[0]?.type.startsWith("image/")) forewarn();
  });
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => takeTransfer(event, event.dataTransfer));
  addEventListener("paste", (event) => {
    if (!event.target.matches?.("input")) takeTransfer(event, event.clipboardData);
  });
  // A link that differs only in its fragment would otherwise do nothing.
  addEventListener("hashchange", () => location.reload());

  // Safari forgets a picker that is not in the document.
  const picker = Object.assign(document.createElement("input"), { type: "file", hidden: true });
  document.body.append(picker);
  picker.addEventListener("change", () => take(picker.files[0]).then(() => (picker.value = "")));

  return {
    pickFile() {
      forewarn();
      picker.click();
    },
    async paste() {
      try {
        takeText(await navigator.clipboard.readText());
      } catch {
        refuse("The clipboard", "this browser keeps it private; press Ctrl+V, or pick a file");
      }
    },
    async copy(text) {
      try {
        await navigator.clipboard.writeText(text);
        return true;
      } catch {
        prompt("Copy this:", text); // As on a plain http address, or in a frame.
        return false;
      }
    },
  };
}
