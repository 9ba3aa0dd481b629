// A seat's QR code leads here with the code after the #, where no server or log ever sees it.

const code = new URLSearchParams(location.hash.slice(1)).get("code");
if (code) {
  history.replaceState(null, "", location.pathname);
  document.getElementById("claim-code").value = code;
  document.getElementById("claim").showModal();
}
