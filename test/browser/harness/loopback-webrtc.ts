import { networkInterfaces } from 'node:os';

/**
 * Under the policy, WebRTC lists no interface, and a page's only candidate is what the test server's STUN saw
 * of it: loopback. That needs a default route. A machine with no network at all can list its interfaces
 * instead, which Chromium does for a page that may use the microphone, here a fake one.
 */
export function loopbackWebRtcFlags(): string[] {
  const addresses = Object.values(networkInterfaces()).flatMap((list) => list ?? []);
  return addresses.every(({ internal }) => internal)
    ? [
        '--allow-loopback-in-peer-connection',
        '--use-fake-device-for-media-stream',
        '--use-fake-ui-for-media-stream',
      ]
    : ['--webrtc-ip-handling-policy=default_public_interface_only'];
}

/** Runs in each page before its own scripts. It stops, and reports, any ICE server or candidate elsewhere. */
export function keepWebRtcOnLoopback() {
  globalThis.RTCPeerConnection = class extends RTCPeerConnection {
    constructor(config?: RTCConfiguration) {
      const iceServers = config?.iceServers?.map((server) => ({
        ...server,
        urls: [server.urls].flat().map((url) => {
          if (!/:(127\.0\.0\.1|localhost|fernwild\.test):/.test(url))
            reportError(new Error(`Foreign ICE server ${url}`));
          // WebRTC would ask the system's DNS for a name, whatever Chromium's resolver rules say.
          return url.replace(/:[^:]+/, ':127.0.0.1');
        }),
      }));
      super({ ...config, iceServers });
      this.addEventListener('icecandidate', (event) => {
        const address = event.candidate?.address;
        if (!address || address === '127.0.0.1' || address === '[::1]') return;
        event.stopImmediatePropagation();
        reportError(new Error(`Candidate off loopback: ${address}`));
      });
    }
  };
}

/** Leaves a page with no candidates at all, like one behind a firewall that stops UDP. */
export function blockDirectPaths() {
  globalThis.RTCPeerConnection = class extends RTCPeerConnection {
    constructor(config?: RTCConfiguration) {
      super({ ...config, iceTransportPolicy: 'relay' });
    }
  };
}

export function removeWebRtc() {
  for (const name of ['RTCPeerConnection', 'webkitRTCPeerConnection']) Reflect.deleteProperty(window, name);
}
