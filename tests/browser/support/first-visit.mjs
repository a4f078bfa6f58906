/**
 * Opens `url` with an empty cache, and waits for a piece that can move.
 * @returns the bytes received by then, headers included, by address; and the time that it took
 */
export async function firstVisit(page, url, throttle) {
  const devtools = await page.context().newCDPSession(page);
  const addresses = new Map();
  const bytes = new Map();
  const count = (name, size) => bytes.set(name, (bytes.get(name) ?? 0) + size);
  devtools.on("Network.requestWillBeSent", ({ requestId, request }) =>
    addresses.set(requestId, request.url),
  );
  devtools.on("Network.loadingFinished", ({ requestId, encodedDataLength }) => {
    const address = addresses.get(requestId);
    if (!address.startsWith("data:")) count(new URL(address).pathname, encodedDataLength);
  });
  // An answer with no body is never reported as finished.
  devtools.on("Network.responseReceived", ({ response: { status, url, encodedDataLength } }) => {
    if (status === 204) count(new URL(url).pathname, encodedDataLength);
  });
  devtools.on("Network.webSocketFrameReceived", ({ response }) =>
    count("/ws", response.payloadData.length),
  );
  await devtools.send("Network.enable");
  if (throttle) {
    await devtools.send("Network.emulateNetworkConditions", {
      offline: false,
      ...throttle.network,
    });
    await devtools.send("Emulation.setCPUThrottlingRate", { rate: throttle.cpu });
  }

  await page.goto(url, { waitUntil: "commit" });
  const ms = await page.waitForFunction(
    () => document.querySelector(".movable") && performance.now(),
  );
  const total = [...bytes.values()].reduce((sum, size) => sum + size);
  return { bytes, total, ms: await ms.jsonValue() };
}
