// Opens Reflex's socket from the HTML, so that its handshake runs while the scripts load.

/** Socket.IO is handed this socket when it first asks for one to the same address. */
export function openSocket(version) {
  const token = sessionStorage.getItem("token") ?? crypto.getRandomValues(new Uint32Array(4)).join("-").padEnd(16, "0");
  sessionStorage.setItem("token", token);
  const address = `${origin.replace("http", "ws")}/_event/?token=${token}&EIO=4&transport=websocket`;
  const heard = [];
  let spare = Object.assign(new WebSocket(address, [version]), { onmessage: (message) => heard.push(message) });
  window.WebSocket = new Proxy(WebSocket, {
    construct(Native, [wanted, ...rest]) {
      const socket = spare;
      spare = null;
      if (wanted !== address || !(socket?.readyState <= Native.OPEN)) return socket?.close(), new Native(wanted, ...rest);
      // Its handlers are set by then, and have missed these.
      queueMicrotask(() => socket.readyState && (socket.onopen(), heard.forEach((message) => socket.onmessage(message))));
      return socket;
    },
  });
}
